"""The table, the log, the chronicle, replays, search and feeds."""
