"""What the table shows now: sheets, cards, moves and forecasts."""
