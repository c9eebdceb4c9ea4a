"""Recording commands, from a program or from a form."""
