"""Storage, the write path, keys and files."""
