"""A card tells the truth: a relic, an ink or an event does what it says, and reports it."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.rng import Rng
from game.forge.rules.battle import merchant
from game.forge.rules.battle.damage import longest_chain, moment_of, preview
from game.forge.rules.battle.wording import told
from game.forge.rules.board.grid import CELLS, GEMS, HEXES, tiles_for
from game.forge.rules.board.tokens import scattered
from game.forge.rules.expedition import bargains, wording
from game.forge.rules.expedition.encounters import ENCOUNTERS
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.model.moves import IllegalMoveError, Move, Verb, cast
from game.forge.rules.model.rulebooks import EXPEDITION
from game.forge.rules.model.state import Battle, Cast
from game.forge.rules.run import play
from tests.forge.expedition.cards import ON_A_WORD, ON_THE_RULES, Facts
from tests.forge.scenes import (
    DEALER,
    END_TURN,
    NEWEST,
    NOT_A_WORD,
    after,
    fighting,
    in_room,
    spell,
)

PLANTED = ("jesting", "walked", "allowed", "quickest", "outside", "handwriting", "ox", "end")
FORMS = [(name, improved) for name in FINDS for improved in ((), (name,))]


def numbers(text):
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", text)]


def holding(run, relic, improved=(), grown=()):
    return replace(run, hero=run.hero._replace(relics=(relic,), improved=improved, grown=grown))


def nonzero(figures):
    return {name: figure for name, figure in figures.items() if figure}


def any_battle(rng, planted=""):
    """A battle with anything on its board and in its hero's hands, at any turn."""
    tokens = [rng.choice(["charge", "charge", *GEMS, *HEXES]) for _ in range(rng.below(8))]
    run = fighting(
        "gargoyle",
        scattered(DEALER.deal(rng, planted), tokens, rng),
        health=20 + rng.below(40),
        energy=5 + rng.below(8),
        ward=rng.below(80),
        gold=rng.below(300),
        keys=rng.below(3),
        inks=("lemon",) * rng.below(3),
    )
    words = list(DEALER.suggestions(run.board).values())
    earlier = [Cast(moment_of(run), rng.choice(words), rng.below(2) == 0, False, 9) for _ in "ab"]
    battle = Battle(1, 1, casts=tuple(earlier[: rng.below(3)]), wounds=rng.below(2))
    foe = run.foe._replace(turn=rng.choice([1, 1, 3, 4]), health=rng.choice([1, 500]))
    return replace(run, battle=battle, foe=foe)


@cache
def casts():
    rng, found = Rng(1), []
    for planted in PLANTED * 4:
        run = any_battle(rng, planted)
        words = DEALER.suggestions(run.board)
        linked = [word for word in words if word[0] == Facts(run, cast((0,))).last[-1:]]
        for word in [planted, rng.choice(linked or list(words)), rng.choice(list(words))]:
            for path in [*run.board.paths_through(tiles_for(word))][:1] if len(word) > 2 else ():
                move = cast(path, ward=rng.below(3) == 0)
                found.append((run, move, preview(run, move)))
    return found


def added_to_a_word(run, move, plain):
    """Measures what the hero's one relic adds to a cast, and checks that the working names it."""
    [name], shown = run.hero.relics, preview(run, move)
    relic, (bonuses, percentages, *_) = run.hero.relic(name), shown.worth
    assert [term for term in bonuses if term.name != relic.name] == plain.worth.bonuses
    assert [term for term in percentages if term.name != relic.name] == plain.worth.percentages
    left = Counter(shown.leaves)
    left.subtract(plain.leaves)
    grown = holding(run, name, run.hero.improved, ((name, 1),)).hero.relic(name)
    strike = preview(run, cast(move.picks)).damage
    return {
        "plus": sum(amount for term, amount in bonuses if term == relic.name),
        "times": prod(amount / 100 for term, amount in percentages if term == relic.name),
        "ward": shown.ward - (shown.worth.power if move.is_ward else 0),
        **{gift: getattr(shown, gift) - getattr(plain, gift) for gift in ("heal", "gold", "hurt")},
        **{token: left[token] for token in ("charge", "ruby", "diamond")},
        "lesser_gem": left["topaz"] + left["emerald"],
        "energy": shown.refund,
        "drops": shown.drops,
        "grows": shown.grows and numbers(grown.text)[0] - numbers(relic.text)[0],
        "thorns": move.is_ward and (shown.damage, strike),
    }


@pytest.mark.parametrize(("name", "improved"), FORMS)
def test_a_relic_does_to_a_word_what_its_card_says_and_is_named_for_it(name, improved):
    said, claims = numbers(holding(fighting(), name, improved).hero.relic(name).text), []
    for run, move, plain in casts():
        added = added_to_a_word(holding(run, name, improved), move, plain)
        claims.append(claim := ON_A_WORD.get(name, lambda *_: {})(Facts(run, move), said))
        claim = dict(claim)
        factors = claim.pop("times", 1), claim.pop("wards_times", 1)
        claim["times"] = factors[1] if move.is_ward else factors[0]
        claim["energy"] = min(claim.get("energy", 0), plain.cost - 2)
        damage, strike = added.pop("thorns") or (0, 0)
        assert damage == strike * claim.pop("thorns", 0) // 100
        assert nonzero(added) == pytest.approx(nonzero(claim)), (move, run.board)
    assert name not in ON_A_WORD or any(map(nonzero, claims))
    assert "adds" not in FINDS[name].relic.text or any(claim.get("grows") for claim in claims)


def bent_rules(hero):
    """Measures the rules as they stand for a hero, by playing."""

    def battle(**changes):
        return replace(fighting(), hero=hero._replace(**{"energy": 12, **changes}))

    opened = entered(battle())
    # One board may hold a planted run of letters by chance.
    boards = (opened.board, entered(replace(fighting(seed=8), hero=hero)).board)
    chained, surged = battle(chain=150), preview(battle(), spell(battle(), "plan", surge=True))
    dying = replace(battle(health=30), foe=battle().foe._replace(health=1, most_health=10**6))
    won, shown = after(dying, "plan"), preview(dying, spell(dying, "plan"))
    biting = replace(chained, foe=chained.foe._replace(turn=2))
    return {
        **Counter(mark for _, mark in opened.board.marks),
        "charge": len(opened.board.charged),
        **{run: int(all(any(b.paths_through(run)) for b in boards)) for run in ("ing", "ll")},
        "opening_chain": opened.hero.chain / 100,
        "opening_ward": opened.hero.ward,
        "foe_attack": round(100 * opened.foe.attack / entered(fighting()).foe.attack),
        "rages_from": opened.foe.rages_from,
        "turn_energy": after(battle(energy=3), END_TURN).hero.energy,
        "ward_kept": after(battle(ward=100), END_TURN).hero.ward,
        "chain_step": after(battle(), "plan").hero.chain / 100,
        "chain_limit": after(battle(chain=900), "plan").hero.chain / 100,
        "short_word_keeps_chain": after(chained, "ate").hero.chain >= 150,
        "failure_keeps_chain": after(chained, cast(NOT_A_WORD)).hero.chain == 150,
        "wound_keeps_chain": after(biting, END_TURN).hero.chain == 150,
        "surge_cost": surged.cost,
        "surge": dict(surged.worth.percentages)["surge"] / 100,
        "spoils": won.battle.gold_won,
        "healed_after": won.hero.health + shown.hurt,
        "price": merchant.price_for(hero, 100),
    }


def entered(run):
    """Opens a battle in an act so deep that a per cent of the foe's attack shows."""
    door = replace(run, phase="map", battle=Battle(20, 1), trail=run.trail._replace(lanes=()))
    return after(door, Move(Verb.ENTER, (0,)))


@pytest.fixture(scope="module")
def plain_rules():
    return bent_rules(fighting().hero)


@pytest.mark.parametrize(("name", "improved"), FORMS)
def test_a_relic_bends_the_rules_that_its_card_says_and_no_others(plain_rules, name, improved):
    hero = holding(fighting(), name, improved).hero
    bent = {rule: now - plain_rules.get(rule, 0) for rule, now in bent_rules(hero).items()}
    claim = ON_THE_RULES.get(name, lambda _: {})(numbers(hero.relic(name).text))
    assert nonzero(bent) == pytest.approx(claim)
    assert name in ON_A_WORD or claim


def tokens_at(board, cell):
    return board.tiles[cell], cell in board.charged, dict(board.marks).get(cell)


def inks_claim(name, run, inked, cells):
    """Says whether an ink did as its card says."""
    said, hero, board = numbers(INKS[name].text), run.hero, run.board
    word = cast(next(iter(DEALER.suggestions(board).values())))
    return {
        "vermilion": lambda: inked.board == board.with_tile(cells[0], "e"),
        "quicksilver": lambda: (
            [tokens_at(inked.board, cell) for cell in cells]
            == [tokens_at(board, cell) for cell in reversed(cells)]
        ),
        "moonlight": lambda: (
            preview(run, cast(inked.battle.hint)).damage >= preview(run, word).damage
        ),
        "saffron": lambda: inked.hero.energy == min(hero.most_energy, hero.energy + said[0]),
        "iron_gall": lambda: dict(preview(inked, word).worth.percentages)["ink"] == said[0] * 100,
        "indigo": lambda: after(inked, END_TURN).hero.health == hero.health,
        "lemon": lambda: (
            (inked.board.marked(*HEXES), inked.hero.chain) == ((), longest_chain(hero))
        ),
        "carmine": lambda: (
            [mark for _, mark in inked.board.marks][-int(said[0]) :] == ["ruby"] * int(said[0])
        ),
    }[name]()


@pytest.mark.parametrize("name", INKS)
def test_an_ink_does_what_its_card_says_and_tells_of_it_or_is_refused(name):
    rng, ink, used = Rng(2), INKS[name], 0
    for run, _, _ in casts()[::4]:
        run = replace(run, hero=run.hero._replace(inks=(name,), ward=0))
        cells = tuple(rng.shuffled(CELLS)[: ink.tiles])
        move = Move(Verb.USE_INK, (0, *cells), "e" if ink.takes_letter else "")
        try:
            inked, caused = play(run, move, DEALER)
        except IllegalMoveError:
            continue
        used += 1
        assert inks_claim(name, run, inked, cells)
        assert told(caused).startswith(f"{ink.name} ink.")
    assert used > 5


def reported(text):
    """Reads the figures in "lose 8 health, and gain 10 gold"."""
    figures = {}
    for verb, clause in re.findall(r"(lose|gain) ([^,.]*)", text.lower()):
        for amount, what in re.findall(
            r"(\d+) (maximum health|health|gold|key|base|relic slot)", clause
        ):
            figures[what] = int(amount) if verb == "gain" else -int(amount)
    return figures


@given(st.data())
@pytest.mark.parametrize("rulebook", [EXPEDITION, NEWEST])
def test_an_event_does_what_its_terms_say_and_reports_what_it_did(rulebook, data):
    relics = tuple(data.draw(st.lists(st.sampled_from(list(FINDS)), max_size=3, unique=True)))
    hero = fighting(rulebook=rulebook).hero._replace(
        health=data.draw(st.sampled_from([1, 9, 30, 55, 60])),
        gold=data.draw(st.sampled_from([0, 10, 60])),
        inks=("lemon",) * data.draw(st.integers(0, 2)),
        relics=relics,
    )
    room = replace(in_room("event", "overdue", rulebook=rulebook), hero=hero)
    for event, encounter in ENCOUNTERS.items():
        run = replace(room, trail=room.trail._replace(room=room.trail.room._replace(holds=event)))
        number = data.draw(st.integers(0, len(encounter.choices) - 1))
        move, choice = Move(Verb.CHOOSE, (number,)), encounter.choices[number]
        if riddle := bargains.riddle_of(run):
            move = Move(
                Verb.ANSWER, letters=data.draw(st.sampled_from([riddle.answers.split()[0], "no"]))
            )
        if not bargains.obstacle(choice, hero):
            check_report(hero, after(run, move), wording.terms(choice, hero))


def check_report(hero, run, terms):
    report, now = wording.outcome(run), run.hero
    grown = now.most_health - hero.most_health
    # Health rises with full health, and cannot stand above it.
    carried = min(hero.health + max(0, grown), now.most_health)
    changes = {
        "health": now.health - carried,
        "maximum health": grown,
        "gold": now.gold - hero.gold,
        "key": now.keys - hero.keys,
        "base": now.base_damage - hero.base_damage,
        "relic slot": now.slots - hero.slots,
    }
    assert reported(report) == nonzero(changes)
    assert nonzero(changes) in map(reported, terms.split(", or "))
    assert re.findall(r"(?:gain|and) ([A-Z][\w ]*?) ink", report) == [
        INKS[ink].name for ink in now.inks[len(hero.inks) :]
    ]
    changed = {*now.improved, *hero.relics} - ({*now.relics} - {*now.improved})
    for text in (report, terms):
        assert {relic for relic in hero.relics if hero.relic(relic).name in text} == changed
    assert (" relic." in report or " relic," in report) == bool(run.visit.in_chest)


def test_rulebook_2s_cards_own_up_to_what_they_cannot_do():
    hero = fighting(rulebook=EXPEDITION).hero
    assert "up to its limit" in hero.relic("preface").text
    assert "unless a long bounty" in hero.relic("gerund").text
    assert hero.ink("quicksilver").text == "Swap the letters of any two tiles."
