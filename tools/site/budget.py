"""How much a first visit downloads before the games are ready, and how much it may."""

import gzip

from tools.cache import Files
from tools.errors import CommandError
from tools.site.imports import ON_DEMAND

# Just under nine tenths of what a stock PyScript page downloads (`python dev.py bench`).
BUDGET = 5_750_000

LATER = (
    "404.html",
    "art/",
    *(f"assets/{package}-" for package in ON_DEMAND),
    "credits.html",
    "data/decks/",
    "data/definitions/",
    "icons/",
    "images/",
    "sounds/",
    "sw.js",
)


def bytes_before_ready(site: Files) -> dict[str, int]:
    """Gzipped sizes. Every font counts, though no first screen uses them all."""
    return {
        path: min(len(body), len(gzip.compress(body, 6)))
        for path, body in site.items()
        if not path.startswith(LATER)
    }


def check_budget(site: Files) -> int:
    sizes = bytes_before_ready(site)
    total = sum(sizes.values())
    if total > BUDGET:
        largest = sorted(sizes, key=sizes.__getitem__, reverse=True)[:8]
        raise CommandError(
            f"A first visit would download {total:,} bytes before it is ready, and the budget "
            f"is {BUDGET:,}. The largest files:\n"
            + "\n".join(f"{sizes[path]:>11,}  {path}" for path in largest)
        )
    return total
