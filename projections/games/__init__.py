"""The views of each game. Shared code imports nothing from here."""
