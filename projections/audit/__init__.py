"""Why each number is what it is, and how the dice fell."""
