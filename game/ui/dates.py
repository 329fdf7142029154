"""Dates and durations as words. `strftime` would bring locale modules that the page lacks."""

from datetime import date

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def long_date(when: date) -> str:
    return f"{when.day} {MONTHS[when.month - 1]} {when.year}"


def short_date(when: date) -> str:
    return f"{when.day} {MONTHS[when.month - 1][:3]} {when.year}"


def whole_seconds(ms: int) -> int:
    """Rounded up, so that a countdown shows 0 only when it is over."""
    return -(-ms // 1000)


def hours_minutes_seconds(seconds: int) -> str:
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
