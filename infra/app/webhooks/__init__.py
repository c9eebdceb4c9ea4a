"""Webhooks: what is sent to programs and to Discord, and how a GM or an organiser manages them."""
