"""Imports, exports and restores."""
