"""How a table of any game is read."""
