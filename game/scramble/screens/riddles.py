"""Fetches the riddles, which no first tile waits for."""

from game.scramble.rules.punchline.riddles import FILE, Riddles
from game.ui.app import App


async def fetch_riddles(app: App) -> Riddles | None:
    """A round is played on without them, and asks again later."""
    try:
        return await app.meanings.parsed(FILE, Riddles.from_json)
    except OSError:
        return None
