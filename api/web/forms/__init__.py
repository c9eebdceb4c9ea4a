"""Drawing a command's form from its schema, and reading it back."""
