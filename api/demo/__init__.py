"""The demo: believable campaigns, played through the real write path."""
