"""The write path: lock, decide, commit, wake. It knows no particular view."""
