"""Stored read models. Each can be dropped, and made again from the log."""
