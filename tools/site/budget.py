"""Counts what a first visit downloads before a game is ready, and holds it to a budget."""

import gzip

from tools.cache import Files
from tools.errors import CommandError
from tools.site.facts import facts_in

# This allows for the fonts, which are all counted though no first screen uses them all.
BUDGET = 5_200_000

# Every start fetches these.
ALWAYS = (
    "index.html",
    "assets/boot-",
    "assets/pyodide-",
    "assets/pyscript-",
    "assets/stdlib-",
    "fonts/",
)


def bytes_before_ready(site: Files) -> dict[str, int]:
    """Gives each file's gzipped size, for the area with the largest starter."""
    facts = facts_in(site)
    starter = max(facts["starters"].values(), key=facts["sizes"].get)
    paths = [path for path in site if path.startswith(ALWAYS)]
    paths += [facts["urls"][path] for path in (starter, *facts["data"])]
    return {path: min(len(site[path]), len(gzip.compress(site[path], 6))) for path in paths}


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
