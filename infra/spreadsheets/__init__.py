"""Spreadsheets: the log that a group already keeps, and CSV for it to take away."""
