"""The host's own sounds and pictures, as the build listed them."""

from functools import cache

from game.browser import dom


@cache
def drop_ins() -> dict[str, str]:
    """Gives each path by its bare name, such as `sfx_tile_click`. One that fails is taken out."""
    paths = dom.clone("forge-drop-ins").attribute("data-paths").split()
    return {path.rpartition("/")[2].partition(".")[0]: path for path in paths}
