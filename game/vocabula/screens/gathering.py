"""Words and meanings that a round has to wait for."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from game.browser import clock, network
from game.core.learning.lexicon import Spellings
from game.core.lists.entries import LONGEST_MEANING, fits_tiles
from game.core.words.stems import as_clue
from game.ui.app import App
from game.ui.words import reviews
from game.vocabula.rules import services
from game.vocabula.rules.choices import Choices
from game.vocabula.rules.matching import match
from game.vocabula.rules.round import MOST_WARM_UPS, Deal, Dealt, Shortfall

SPARES = 4  # asked after as well, in case some words turn out to have no meaning


async def pack_text(app: App) -> None:
    """A round can be played without it, with no hints but letters."""
    with suppress(OSError):
        await app.meanings.load_pack_text()


async def due_words(app: App) -> list[str]:
    while not app.due.catch_up(clock.now()):
        await asyncio.sleep(0)  # a large lexicon is read in slices, so the screen stays lively
    due = app.due.longest_overdue(clock.now())
    return [word for word in due if fits_tiles(word) and word not in app.words.denied]


async def warm_ups(app: App, deal: Deal) -> list[Dealt]:
    dealt = {each.word for each in deal.words}
    others = [word for word in await due_words(app) if word not in dealt][: MOST_WARM_UPS + SPARES]
    bare = [Dealt(word, app.lexicon.own_meaning(word)[:LONGEST_MEANING]) for word in others]
    if bare:
        await reviews.prepare()
    return _explained(app, await with_meanings(app, bare))[:MOST_WARM_UPS]


async def for_topic(app: App, choices: Choices) -> tuple[list[Dealt], Shortfall | None]:
    """Gives what the services add to a typed topic, and why that is not enough, if it is not."""
    pack = app.words.pack
    local = {entry.word for entry in match(choices, pack).exact}
    wanted = choices.count - len(local)
    if not choices.typed or wanted <= 0:
        return [], None
    if not app.settings.online_topics:
        return [], "switched off"
    (reply,) = await network.fetch_all([services.candidates_url(choices.typed)], services.STEP_MS)
    candidates = services.read_candidates(reply, choices, app.words, Spellings(app.store))
    if candidates is None:
        return [], "unreachable"
    picked = [word for word in candidates if word not in local][: wanted + SPARES]
    fetched = _explained(app, await with_meanings(app, map(Dealt, picked)))
    if len(fetched) < wanted:  # only then is it worth waiting for words that we cannot explain
        explained = {each.word for each in fetched}
        fetched += await _from_wiktionary(app, [word for word in picked if word not in explained])
    return fetched, "too few" if len(fetched) < wanted else None


async def _from_wiktionary(app: App, words: list[str]) -> list[Dealt]:
    replies = await network.fetch_all(map(services.meaning_url, words), services.STEP_MS)
    answers = zip(replies, words, strict=True)
    return _explained(app, (services.read_meaning(*answer, app.words) for answer in answers))


async def with_meanings(app: App, dealt: Iterable[Dealt]) -> tuple[Dealt, ...]:
    """A word that has no meaning yet gets the offline one, if there is one."""

    async def with_meaning(each: Dealt) -> Dealt:
        if not each.gloss(app.words.pack).definition:
            with suppress(OSError):
                if meaning := await app.meanings.look_up(each.word):
                    return Dealt(each.word, meaning.text[:LONGEST_MEANING], meaning.pos)
        return each

    await pack_text(app)
    return tuple(await asyncio.gather(*map(with_meaning, dealt)))


def _explained(app: App, dealt: Iterable[Dealt]) -> list[Dealt]:
    return [each for each in dealt if as_clue(each.word, each.gloss(app.words.pack).definition)]
