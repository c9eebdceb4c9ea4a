"""The layout of each chart, for a template to draw."""
