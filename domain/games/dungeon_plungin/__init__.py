"""Dungeon Plungin', house rules for Troika!, with the base game that they lean on."""
