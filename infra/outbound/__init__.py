"""Calling other servers: which addresses may be called, and one bounded call."""
