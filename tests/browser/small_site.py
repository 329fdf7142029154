"""A site with few meanings, for tests in which a service worker must store every file."""

from functools import cache

from tools.site.build import assemble, gather

LEFT_OUT = ("data/definitions/", "python/openpyxl", "python/mammoth")
KEPT_MEANINGS = "data/definitions/a.json"


def small_parts():
    parts = gather()
    kept = (path for path in parts if path == KEPT_MEANINGS or not path.startswith(LEFT_OUT))
    return {path: parts[path] for path in kept}


@cache
def small_site():
    return assemble(small_parts())
