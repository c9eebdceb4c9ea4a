"""Speed Dungeon, as people read it."""
