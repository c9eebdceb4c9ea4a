"""The campaign around a game: its members, disputes and corrections."""
