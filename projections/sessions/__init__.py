"""Sessions as they are reread, watched and retold."""
