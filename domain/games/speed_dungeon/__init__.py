"""Speed Dungeon, by Mike Holmes. One module for each mechanic."""
