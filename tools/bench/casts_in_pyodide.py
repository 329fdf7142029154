"""The half of casts.py that runs inside Pyodide."""

import json
from time import perf_counter

from game.browser import host
from game.core.saves import codec
from game.core.words import Words
from game.forge.rules.board.dealer import dealer_for
from game.forge.rules.board.solver import everyday_words
from game.forge.rules.challenge import SentRun
from game.forge.rules.model.moves import read_moves
from game.forge.rules.run import play, start

WORDS = Words(host.read_data)


def time_casts(challenge: str, least_relics: int) -> str:
    """For each word of a run, the milliseconds to cast it and to solve the board that it left."""
    setup, moves = codec.loads(SentRun, challenge)
    dealer, times = dealer_for(setup, WORDS), []
    run = start(setup, dealer)
    for move in read_moves(moves):
        before, began = run, perf_counter()
        run, _ = play(run, move, dealer)
        landed = perf_counter()
        everyday_words(run.board, WORDS.dictionary)
        solved = perf_counter()
        if run.tally.words != before.tally.words and len(before.hero.relics) >= least_relics:
            times.append(((landed - began) * 1000, (solved - landed) * 1000))
    return json.dumps(times)
