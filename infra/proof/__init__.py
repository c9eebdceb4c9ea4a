"""Merkle trees, signed checkpoints, and the exports that carry them."""
