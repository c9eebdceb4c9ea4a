"""A character: their sheet, their rolls, and what wears them down."""
