"""A campaign's side of its dealings with a league on another server."""
