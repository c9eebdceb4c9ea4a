"""Seasons, standings, the organiser's desk, and appeals."""
