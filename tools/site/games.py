"""Writes what the games' manifests say into the shell's markup and styles."""

import html
import re
from collections.abc import Mapping

from game.core.play.manifest import Manifest
from game.main import GAMES
from tools.cache import Files

LOOP = re.compile(r"\{\{ for game(?: with (\w+))? \}\}(.*?)\{\{ end \}\}", re.DOTALL)


def for_each_game(markup: str, templates: Mapping[str, str]) -> str:
    """Repeats `{{ for game }}…{{ end }}`. With `with daily`, only for games that have that page."""

    def written(body: str, game: Manifest) -> str:
        """A field is a text from the manifest, or else the game's part of that name, if any."""
        texts = {"name": game.name, "title": game.title, "tagline": game.tagline}
        texts["initial"] = game.title[0]

        def value(field: re.Match[str]) -> str:
            part = templates.get(f"{game.name}/{field[1]}.part", "")
            return html.escape(texts[field[1]]) if field[1] in texts else part

        return re.sub(r"\{\{ game\.([\w-]+) \}\}", value, body)

    return LOOP.sub(
        lambda loop: "".join(
            written(loop[2], game) for game in GAMES if not loop[1] or loop[1] in game.screens
        ),
        markup,
    )


def game_styles() -> Files:
    """For each game, a plain cover that its own styles may better, and a mark on the calendar."""
    dailies = [game for game in GAMES if game.has_daily]
    marks = ",".join(
        f"linear-gradient(var(--mark-{game.name},#0000 0) 100%) "
        f"{100 * at / max(1, len(dailies) - 1):g}% 0/7px 100% no-repeat"
        for at, game in enumerate(dailies)
    )
    rules = [f":root{{--dailies:{len(dailies)}}}", f".hub .day{{--marks:{marks}}}"]
    for game in GAMES:
        name, colour = game.name, game.colour
        rules += [
            f":where(.cover-{name}){{background:{colour};color:#1d1a2f}}",
            f".mark-{name}{{--mark:{colour}}}",
            f".done-{name}{{--mark-{name}:{colour} 0}}",
            f".late-{name}{{--mark-{name}:#0000 60%,{colour} 60%}}",
            f".begun-{name}{{--mark-{name}:{colour} 0 30%,#0000 30% 70%,{colour} 70%}}",
        ]
    return {"styles/shell/games.css": "".join(rules).encode()}
