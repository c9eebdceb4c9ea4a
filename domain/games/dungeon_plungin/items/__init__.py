"""What characters carry, and the treasure that scores."""
