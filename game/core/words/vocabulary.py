"""English as a reader comes to know it: families of words, the most used first.

The file has a line for each family. Commas divide its base words, and each is followed by its
inflections. One that is mostly met as a name has a capital:

    gloomy gloomier gloomiest,gloomily,gloominess
    bate bated Bates bating
"""

from functools import cached_property
from typing import NamedTuple

VOCABULARY_FILE = "usage/vocabulary.txt"


class Usage(NamedTuple):
    base: str
    rank: int  # The most used family has 1.
    is_also_name: bool


class Vocabulary:
    """It holds every single word that has a meaning, apart from the denied ones.

    >>> Vocabulary(b"be was\\nbate bated Bates").usage("bates")
    Usage(base='bate', rank=2, is_also_name=True)
    """

    def __init__(self, data: bytes) -> None:
        self._families = data.decode().split("\n")

    @cached_property
    def _ranks(self) -> dict[str, int]:
        lines = (family.lower().replace(",", " ") for family in self._families)
        return {form: rank for rank, line in enumerate(lines, 1) for form in line.split()}

    def __contains__(self, form: str) -> bool:
        return form in self._ranks

    def usage(self, form: str) -> Usage | None:
        if rank := self._ranks.get(form):
            for forms in map(str.split, self._families[rank - 1].split(",")):
                if form in forms or form.title() in forms:
                    return Usage(forms[0].lower(), rank, form not in forms)
        return None
