"""A teacher's lists and a pupil's tests, with no browser."""

from game.classroom.rules.conditions import Conditions
from game.classroom.rules.game import TRAY
from game.classroom.rules.papers import PATH, SpellingPaper
from game.core.lists import hand_ins
from game.core.lists.entries import ListWord
from game.core.lists.hand_ins import HandIn
from game.core.lists.named import link_route
from game.core.lists.wordlists import WordList
from game.core.rng import stable_hash
from game.core.saves.routes import Route
from game.core.words.definitions import Shard, shard_of
from game.core.words.phrases import bare_phrase
from game.study.rules.moves import Enter
from tests.study.files import BuiltFiles, result_of
from tools.study.data import study_files
from tools.study.sentences import sentence_files
from tools.words.data import data_files

SITE = "https://example.github.io/inkhoard/"
SPELLINGS = ("their", "they’re", "February", "café")


class Files(BuiltFiles):
    """Those whose names begin as `failing` does cannot be loaded."""

    def __init__(self, failing=()):
        self._failing = failing

    async def fetch(self, name):
        if name.startswith(self._failing):
            raise OSError(name)
        return (data_files() | study_files() | sentence_files())[name]

    async def find(self, word):
        return Shard(await self.fetch(shard_of(bare_phrase(word)))), bare_phrase(word)


def listed(*entries, name="Week 3"):
    return WordList(name, tuple(ListWord(it) if isinstance(it, str) else it for it in entries))


WEEK = listed(*SPELLINGS)


def handed_in(name, *answers, week=WEEK, **fields):
    tries = tuple(zip((entry.written for entry in week.words), answers, strict=False))
    return HandIn(week.name, tries, name, stable_hash(f"{name}{fields}") % 10**6, **fields)


def link_to(profile, word_list, language="", conditions=None):
    route = link_route(PATH, word_list, language, profile.words)
    return route.with_query(**(conditions or Conditions()).query).fragment


def paper_at(profile, fragment, files=None):
    paper = SpellingPaper.at(Route.parse(fragment), profile, files or Files())
    result_of(paper.library.gather())
    return paper


def take(paper, seed, *moves, pupil="", on_step=lambda _: None):
    """Begins an attempt, and types each text or plays each move."""
    runner = paper.attempt(seed).begin(paper.plan(seed, pupil))
    runner.on_step = on_step
    runner.resume()
    for move in moves:
        runner.play(Enter(move) if isinstance(move, str) else move)
    return runner


def tray(profile):
    return hand_ins.held(profile.store, TRAY)
