"""These load what a search or an export needs of many words. Each may raise `OSError`."""

from contextlib import suppress

from game.core.learning.lexicon import own_meaning
from game.core.lists.meanings import listed_meanings
from game.core.lists.wordlists import LISTS
from game.core.words.capitals import as_in_a_sentence
from game.shell.lexicon.catalogue import Item
from game.ui.app import App


async def meanings(app: App, items: list[Item]) -> dict[str, str]:
    """Gives the player's own meaning of each word, and then the dictionary's."""
    ours = await app.meanings.complete({word: "" for word, _ in items})
    listed = listed_meanings(app.store)

    def both(word: str, own: str) -> str:
        return " — ".join(filter(None, dict.fromkeys((own, ours[word]))))

    return {word: both(word, own_meaning(listed.get(word, ()), record)) for word, record in items}


async def searchable(app: App, items: list[Item]) -> dict[str, str]:
    """A search also looks in the translations, if they can be had."""
    texts = await meanings(app, items)
    with suppress(OSError):
        translations = await app.meanings.translations(app.settings.language)
        texts |= {
            it: " ".join([texts[it], *translations[it]]) for it in translations if it in texts
        }
    return texts


async def written_forms(app: App, items: list[Item]) -> dict[str, str]:
    """The lexicon holds "cafe" and "february". A list, or our example, knows how to write them."""
    lists = app.store.read(LISTS).values()
    written = {entry.word: entry.written for each in lists for entry in reversed(each.words)}
    for word in sorted({word for word, _ in items} - written.keys()):
        usual = await app.meanings.pack_sense(word) or next(
            iter(await app.meanings.senses(word)), None
        )
        written[word] = as_in_a_sentence(word, usual.example) if usual else word
    return written
