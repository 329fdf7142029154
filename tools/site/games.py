"""Writes what the games' manifests say into the shell's markup and styles."""

import html
import re
from collections.abc import Mapping

from game.core.play.manifest import DailyPuzzle, Manifest, dailies_of, daily_path
from game.main import GAMES
from tools.cache import Files

LOOP = re.compile(r"\{\{ for (game|daily)(?: with (\w+))? \}\}(.*?)\{\{ end \}\}", re.DOTALL)
FIELD = re.compile(r"\{\{ (?:game|daily)\.([\w-]+) \}\}")


def for_each_game(markup: str, templates: Mapping[str, str]) -> str:
    """Repeats `{{ for game }}…{{ end }}` for each game, and `{{ for daily }}` for each daily.

    `for game with list` is only for the games that have that page.
    """

    def written(body: str, each: Manifest | DailyPuzzle) -> str:
        """A field is a text from the manifest, or else the game's part of that name, if any."""
        texts = {"name": each.name, "title": each.title, "initial": each.title[0]}
        if isinstance(each, Manifest):
            texts["tagline"] = each.tagline
        else:
            texts["address"] = f"#{daily_path(each.name)}"

        def value(field: re.Match[str]) -> str:
            part = templates.get(f"{each.name}/{field[1]}.part", "")
            return html.escape(texts[field[1]]) if field[1] in texts else part

        return FIELD.sub(value, body)

    def repeated(loop: re.Match[str]) -> str:
        kind, page, body = loop.groups()
        games = [game for game in GAMES if not page or page in game.screens]
        if kind == "daily":
            return "".join(written(body, daily) for daily in dailies_of(games))
        return "".join(written(body, game) for game in games)

    return LOOP.sub(repeated, markup)


def game_styles() -> Files:
    """Gives plain covers, which a game's own styles may better, and the calendar's marks."""
    dailies = dailies_of(GAMES)
    marks = ",".join(
        f"linear-gradient(var(--mark-{daily.name},#0000 0) 100%) "
        f"{100 * at / max(1, len(dailies) - 1):g}% 0/7px 100% no-repeat"
        for at, daily in enumerate(dailies)
    )
    rules = [f":root{{--dailies:{len(dailies)}}}", f".hub .day{{--marks:{marks}}}"]
    colours = {game.name: game.colour for game in GAMES} | {it.name: it.colour for it in dailies}
    for name, colour in colours.items():
        rules += [
            f":where(.cover-{name}){{background:{colour};color:#1d1a2f}}",
            f".mark-{name}{{--mark:{colour}}}",
            f".done-{name}{{--mark-{name}:{colour} 0}}",
            f".late-{name}{{--mark-{name}:#0000 60%,{colour} 60%}}",
            f".begun-{name}{{--mark-{name}:{colour} 0 30%,#0000 30% 70%,{colour} 70%}}",
        ]
    return {"styles/shell/games.css": "".join(rules).encode()}
