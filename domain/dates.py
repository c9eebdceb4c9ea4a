"""Dates as people write them."""

from datetime import date


def written(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"
