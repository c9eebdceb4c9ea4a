"""Any game: the table names what it counts."""
