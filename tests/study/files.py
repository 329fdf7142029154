"""These stand in for the files that the page fetches."""

from tools.study.files import BuiltFiles, result_of

__all__ = ["BuiltFiles", "NoFiles", "result_of"]


class NoFiles:
    async def fetch(self, name=""):
        raise OSError(name)

    deck_text = translations = american_spellings = pack_sense = senses = find = fetch
