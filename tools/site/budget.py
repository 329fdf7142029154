"""How much a first visit downloads before a game is ready, and how much it may."""

import gzip

from tools.cache import Files
from tools.errors import CommandError
from tools.site.facts import WHOLE, facts_in

# The target of `python dev.py bench`, and the fonts that are counted here and not fetched.
BUDGET = 5_200_000

# What every start fetches. Every font counts, though no first screen uses them all.
ALWAYS = (
    "index.html",
    "assets/boot-",
    "assets/pyodide-",
    "assets/pyscript-",
    "assets/stdlib-",
    "fonts/",
)


def bytes_before_ready(site: Files) -> dict[str, int]:
    """Gzipped sizes, for the area that needs the most."""
    facts = facts_in(site)

    def sizes(paths: list[str]) -> dict[str, int]:
        return {path: min(len(site[path]), len(gzip.compress(site[path], 6))) for path in paths}

    def of_starter(name: str) -> dict[str, int]:
        starter = facts["bundles"][name]
        look, _ = facts["looks"][facts["areas"][starter["routes"][0]]]
        return sizes([look, *(facts["urls"][path] for path in (name, *starter["data"]))])

    areas = map(of_starter, facts["bundles"].keys() - {WHOLE})
    heaviest = max(areas, key=lambda area: sum(area.values()))
    return sizes([path for path in site if path.startswith(ALWAYS)]) | heaviest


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
