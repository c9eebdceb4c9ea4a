"""Views: pure functions from entries and state. Prose in them is still a reference."""
