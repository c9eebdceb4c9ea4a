"""Signing in, members and their devices, and the host's pages."""
