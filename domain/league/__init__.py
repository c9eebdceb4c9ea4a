"""A league: its campaigns, seasons, adjustments and appeals. It is a stream of its own."""
