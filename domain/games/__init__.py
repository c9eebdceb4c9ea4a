"""The rules of each game. Shared code imports nothing from here."""
