"""The rules: pure functions from state and commands to events. No I/O, clock or chance."""
