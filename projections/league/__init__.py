"""A league, as people read it."""
