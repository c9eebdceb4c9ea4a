"""Fights, and all who take part in them."""
