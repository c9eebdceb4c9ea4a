"""A league's side of its dealings with campaigns that play on servers of their own."""
