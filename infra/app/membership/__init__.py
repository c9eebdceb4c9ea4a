"""Founding a campaign or a league, and who belongs to it."""
