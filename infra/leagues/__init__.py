"""Leagues: writes that span streams, and standings kept current in the same transaction."""
