"""The log: its index, its states, and the follower that brings every view up to date with it."""
