"""Events, members and options in words."""
