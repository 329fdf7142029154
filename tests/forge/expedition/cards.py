"""What each relic's card says, written again from its text alone.

A claim is given the numbers on the card in their order, so it holds an improved card to its word
too. It returns what the relic adds, and whatever it leaves out must be as it is without the relic.
"""

from itertools import pairwise

CORNERS, MIDDLE = (0, 3, 12, 15), (5, 6, 9, 10)


class Facts:
    """These are what a player can see of a cast."""

    def __init__(self, run, move):
        board, path, words = run.board, move.picks, [c for c in run.battle.casts if c.power]
        marks = [mark for cell, mark in board.marks if cell in path]
        self.hero, self.turn, self.is_unhurt = run.hero, run.foe.turn, not run.battle.wounds
        self.word, self.path = board.word(path), path
        self.length, self.ward, self.strike = len(self.word), move.is_ward, not move.is_ward
        self.last = words[-1].word if words else ""
        self.after_ward = bool(words) and words[-1].is_ward
        self.earlier = len([cast for cast in words if cast.moment.turn == run.foe.turn])
        self.charged = self.among(board.charged)
        self.hexes = len([mark for mark in marks if mark in ("fire", "fog", "poison")])
        self.gems = len(marks) - self.hexes
        self.diagonals = len([a for a, b in pairwise(path) if a % 4 != b % 4 and a // 4 != b // 4])
        self.rows, self.columns = {cell // 4 for cell in path}, {cell % 4 for cell in path}
        self.kills = self.strike and run.foe.health == 1
        self.loops = all(
            abs(a - b) <= 1 for a, b in zip(divmod(path[0], 4), divmod(path[-1], 4), strict=True)
        )

    def among(self, cells):
        return len([cell for cell in self.path if cell in cells])

    def count(self, letters):
        return len([letter for letter in self.word if letter in letters])


def when(condition, **gives):
    return gives if condition else {}


def each(count, **gives):
    return {name: amount * count for name, amount in gives.items()}


def percent_each(count, percent):
    return {"times": 1 + count * percent / 100}


# fmt: off
ON_A_WORD = {
    "ribbon": lambda c, n: when(c.length >= 5, plus=n[0]),
    "stepladder": lambda c, n: when(c.last and c.length > len(c.last), plus=n[0]),
    "inkwell": lambda c, n: each(c.hero.energy // 2, plus=n[0]),
    "folio": lambda c, n: when(c.length >= 6, times=n[0]),
    "commonplace": lambda c, n: when(c.length >= 5, plus=n[0])
        | when(c.strike and c.length >= 6, grows=n[1]),
    "lectern": lambda c, n: when(c.length >= 5, plus=n[0], energy=n[1]),
    "gerund": lambda c, n: when(c.word.endswith("ing"), times=n[0]),
    "doorstop": lambda c, n: {"times": n[0] if c.length >= 5 else n[1]},
    "opus": lambda c, n: when(c.length >= 5, times=n[0], grows=n[1] if c.kills else 0),
    "paper_knife": lambda c, n: when(c.length <= 4, plus=n[0]),
    "drum": lambda c, n: each(c.earlier, plus=n[0]),
    "dog_ear": lambda c, n: when(c.length == 3, plus=n[0]),
    "quatrain": lambda c, n: when(c.length == 4, times=n[0]),
    "tally_stick": lambda c, n: when(c.length <= 4, plus=n[0])
        | when(c.strike and c.earlier, grows=n[1]),
    "spurs": lambda c, n: {"times": n[0]} | when(c.kills and c.turn <= 3, grows=n[1]),
    "catchword": lambda c, n: when(c.word[0] == c.last[-1:], times=n[0], energy=n[1]),
    "leyden": lambda c, n: each(c.charged, plus=n[0]),
    "rod": lambda c, n: when(c.strike, plus=n[0], charge=2),
    "copper_cage": lambda c, n: each(c.charged, ward=n[0]),
    "errata": lambda c, n: each(c.charged, plus=n[0]),
    "cat_fur": lambda c, n: when(not c.earlier, plus=n[0], charge=3),
    "dynamo": lambda c, n: each(c.charged, plus=n[0], energy=n[1]),
    "fulgurite": lambda c, n: each(c.charged, plus=n[0])
        | when(c.strike and c.charged >= 2, grows=n[1]),
    "coil": lambda c, n: percent_each(c.charged, n[0]),
    "live_wire": lambda c, n: {"plus": n[0], "charge": 3} | when(not c.charged, hurt=n[1]),
    "signet": lambda c, n: {"wards_times": n[0]},
    "pavise": lambda c, n: when(c.strike, ward=n[0]),
    "dust_jacket": lambda c, n: when(c.ward, plus=n[1]),
    "earth_wire": lambda c, n: when(c.ward, plus=n[0], charge=2),
    "bramble": lambda c, n: when(c.ward, thorns=n[0]),
    "resin": lambda c, n: when(c.ward, plus=n[1]),
    "riposte": lambda c, n: when(c.after_ward, times=n[0]),
    "patina": lambda c, n: {"plus": n[0]} | when(c.kills and c.is_unhurt, grows=n[1]),
    "bookend": lambda c, n: when(c.strike, plus=n[0] * (min(c.hero.ward, n[1]) // 2)),
    "iron_boards": lambda c, n: {"wards_times": n[0], "times": n[2]} | when(c.ward, thorns=n[1]),
    "eyeglass": lambda c, n: each(c.gems, plus=n[0]),
    "ruby_ring": lambda c, n: each(c.gems, plus=n[0]),
    "brooch": lambda c, n: each(c.gems, ward=n[0]),
    "tablet": lambda c, n: each(c.gems, plus=n[0]),
    "pick": lambda c, n: each(c.gems, plus=n[0]) | when(c.strike, **{
        4: {"lesser_gem": 1}, 5: {"lesser_gem": -1, "ruby": 1}, 6: {"diamond": 1},
    }.get(c.length, {})),
    "hatpin": lambda c, n: each(c.gems, plus=n[0]),
    "geode": lambda c, n: when(c.gems, plus=n[0], grows=n[1] if c.strike else 0),
    "prism": lambda c, n: percent_each(c.gems, n[0]),
    "crucible": lambda c, n: when(c.strike and c.gems, plus=n[0], ruby=1),
    "diadem": lambda c, n: {"times": n[0] if c.gems else n[1]},
    "lost_e": lambda c, n: when(not c.count("e"), plus=n[0]),
    "versal": lambda c, n: when(c.word[0] in "aeiou", times=n[0]),
    "dry_nib": lambda c, n: when(c.count("aeiou") == 1, plus=n[0]),
    "hymnal": lambda c, n: each(c.count("aiou"), plus=n[0]),
    "hellbox": lambda c, n: each(c.count("bfhkvwy"), plus=n[0]),
    "ligature": lambda c, n: when(any(a == b for a, b in pairwise(c.word)), times=n[0]),
    "adder": lambda c, n: each(c.count("s"), plus=n[0]) | when(not c.count("s"), drops="s"),
    "past_master": lambda c, n: when(c.word.endswith("ed"), times=n[0])
        | when(not c.count("d"), drops="d"),
    "album": lambda c, n: {"plus": n[0]} | when(c.strike and c.count("jkqvxz"), grows=n[1]),
    "hornbook": lambda c, n: when(c.word[0] <= "m", times=n[0], grows=n[1] if c.kills else 0),
    "vow": lambda c, n: {"hurt": n[1]} if c.count("e") else {"times": n[0]},
    "brass_corners": lambda c, n: each(c.among(CORNERS), plus=n[0]),
    "mitre": lambda c, n: each(c.diagonals, plus=n[0]),
    "bullseye": lambda c, n: each(c.among(MIDDLE), plus=n[0]),
    "lasso": lambda c, n: when(c.loops, times=n[0]),
    "straightedge": lambda c, n: when(c.diagonals <= 1, times=n[0]),
    "sextant": lambda c, n: when(4 in (len(c.rows), len(c.columns)), times=n[0]),
    "cornerstone": lambda c, n: when(c.path[0] in CORNERS, plus=n[0], charge=1, ruby=1),
    "atlas": lambda c, n: when(c.strike, plus=n[0])
        | when(c.strike and {0, 3} <= c.rows & c.columns, grows=n[1]),
    "marginalia": lambda c, n: when(c.among(MIDDLE) <= 1, times=n[0])
        | when(c.among(MIDDLE) >= 3, times=n[1]),
    "gold_leaf": lambda c, n: when(c.strike and c.length >= 5, plus=n[0], gold=n[1]),
    "key_ring": lambda c, n: each(c.hero.keys, plus=n[0]),
    "lorgnette": lambda c, n: {"plus": n[0]},
    "fat_purse": lambda c, n: each(min(c.hero.gold, n[2]) // n[1], plus=n[0]),
    "inkstand": lambda c, n: percent_each(len(c.hero.inks), n[0]),
    "annuity": lambda c, n: {"times": n[0]} | when(c.kills, grows=n[1]),
    "debt": lambda c, n: {"times": n[0]},
    "incipit": lambda c, n: when(not c.last, times=n[0]),
    "lancet": lambda c, n: when(c.strike and c.length >= 5, plus=n[0], heal=n[1]),
    "last_candle": lambda c, n: when(c.hero.health * 2 <= c.hero.most_health, times=n[0]),
    "scar": lambda c, n: {"plus": n[0]} | when(c.kills and not c.is_unhurt, grows=n[1]),
    "tinderbox": lambda c, n: each(c.hexes, plus=n[0]),
    "deadline": lambda c, n: when(c.turn <= 3, times=n[0]),
    "blood_quill": lambda c, n: when(c.strike, times=n[0], hurt=n[1]),
    "glass_pen": lambda c, n: {"times": n[0]},
}

# What a relic does to a battle's opening, a turn, the chain, a surge, the spoils and the shop.
ON_THE_RULES = {
    "great_bellows": lambda n: {"surge_cost": -n[0], "surge": n[1]},
    "gerund": lambda n: {"ing": 1},
    "dog_ear": lambda n: {"short_word_keeps_chain": 1},
    "preface": lambda n: {"opening_chain": n[0], "chain_limit": n[1]},
    "anchor_chain": lambda n: {"chain_step": n[0], "chain_limit": n[1]},
    "coffee": lambda n: {"turn_energy": n[0], "foe_attack": n[1]},
    "glass_chain": lambda n: {"chain_step": n[0], "chain_limit": n[1], "wound_keeps_chain": -1},
    "leyden": lambda n: {"charge": 3},
    "copper_cage": lambda n: {"charge": 3},
    "errata": lambda n: {"charge": 2, "failure_keeps_chain": 1},
    "dynamo": lambda n: {"charge": 3},
    "fulgurite": lambda n: {"charge": 3},
    "coil": lambda n: {"charge": 2},
    "live_wire": lambda n: {"charge": 3},
    "dust_jacket": lambda n: {"opening_ward": n[0]},
    "resin": lambda n: {"ward_kept": n[0]},
    "ruby_ring": lambda n: {"ruby": 2},
    "tablet": lambda n: {"emerald": 2},
    "hatpin": lambda n: {"diamond": 1},
    "diadem": lambda n: {"topaz": 1},
    "ligature": lambda n: {"ll": 1},
    "trade_card": lambda n: {"price": -n[0], "spoils": n[1]},
    "debt": lambda n: {"spoils": -n[1]},
    "samovar": lambda n: {"healed_after": n[0]},
    "tinderbox": lambda n: {"fire": 2},
    "deadline": lambda n: {"rages_from": -n[1]},
    "glass_pen": lambda n: {"foe_attack": n[1]},
}
# fmt: on
