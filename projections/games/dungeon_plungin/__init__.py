"""The views of Dungeon Plungin'."""
