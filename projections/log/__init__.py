"""Entries as they are listed, searched and followed."""
