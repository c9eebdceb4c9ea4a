"""What every game shares: characters, sessions, rulings, free rolls, and the `GameRules` seam."""
