"""A delve: the stack, light, doors, encounters and the way out."""
