"""Expedition's relics, in nine families that feed one another.

Bonuses are added before any factor, so a good build holds some of each, and something that puts
its charges or gems on the board.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from game.forge.rules.expedition.tuning import Rarity
from game.forge.rules.grid import CENTRE, CORNERS, HEXES, NEIGHBOURS
from game.forge.rules.relics import Growth, Perk, Relic
from game.forge.rules.rulebooks import ALWAYS
from game.forge.rules.spell import (
    Effect,
    Letters,
    Spell,
    charges,
    diagonals,
    gems,
    growth,
    has_double_letter,
    picks_up_last_letter,
    spans_columns,
    spans_rows,
    strikes,
    tiles_among,
    tiles_marked,
    tiles_showing,
    vowels,
)

Family = Literal["length", "tempo", "storm", "ward", "gem", "letter", "path", "gold", "blood"]


class Find(NamedTuple):
    """A relic, and how it is come by."""

    relic: Relic
    family: Family
    rarity: Rarity
    level: int  # at which it is unlocked
    rulebooks: range


def find(
    family: Family,
    rarity: Rarity,
    name: str,
    icon: str,
    wording: str,
    effect: Effect | None = None,
    *,
    level: int = 0,
    rulebooks: range = ALWAYS,
    **more: Any,
) -> Find:
    return Find(Relic(name, icon, wording, effect, **more), family, rarity, level, rulebooks)


def _from(letters: int) -> Callable[[Spell], int]:
    return lambda spell: len(spell.word) >= letters


def _up_to(letters: int) -> Callable[[Spell], int]:
    return lambda spell: len(spell.word) <= letters


def _any(_: Spell) -> int:
    return 1


def _ward(spell: Spell) -> int:
    return spell.is_ward


def _spans(spell: Spell) -> int:
    return spans_rows(spell) or spans_columns(spell)


_strike = strikes(_any)
_hexes = tiles_marked(*HEXES)

# fmt: off
FINDS: dict[str, Find] = {
    # Long words, and the energy that they need
    "ribbon": find("length", "common", "Long Ribbon", "ribbon",
        "+{plus} with five letters or more.", Effect(_from(5), plus=7)),
    "stepladder": find("length", "common", "Stepladder", "ladder",
        "+{plus} if longer than your last word.",
        Effect(lambda s: (growth(s) or 0) > 0, plus=12)),
    "inkwell": find("length", "common", "Deep Inkwell", "ink-swirl",
        "+{plus} for every two energy you hold.", Effect(lambda s: s.moment.energy // 2, plus=2)),
    "folio": find("length", "uncommon", "Elephant Folio", "elephant",
        "{times} with six letters or more.", Effect(_from(6), percent=220)),
    "commonplace": find("length", "uncommon", "Commonplace Book", "notebook",
        "+{plus} with five letters or more. Each strike of six adds {step}.",
        Effect(_from(5), plus=5), growth=Growth(_from(6), plus=1)),
    "great_bellows": find("length", "uncommon", "Great Bellows", "bellows",
        "A surge costs {0} less, and is {1:step} stronger.",
        perks={Perk.CHEAPER_SURGE: 2, Perk.STRONGER_SURGE: 50}, level=2),
    "lectern": find("length", "uncommon", "Lectern", "book-aura",
        "Five letters or more: +{plus}, and {energy} energy back.",
        Effect(_from(5), plus=3, energy=1), level=4),
    "gerund": find("length", "uncommon", "Gerund Grinder", "gears",
        "Battles open with ING on the board. {times} if it ends in ING.",
        Effect(lambda s: s.word.endswith("ing"), percent=350), plants="ing", level=6),
    "doorstop": find("length", "rare", "Doorstop", "book-pile",
        "{times} with five letters or more. Shorter words are {flaw_times}.",
        Effect(_from(5), percent=200), flaw=Effect(_up_to(4), percent=75)),
    "opus": find("length", "rare", "Magnum Opus", "spell-book",
        "{times} with five letters or more. Each foe felled by one adds {step:step}.",
        Effect(_from(5), percent=130), growth=Growth(_from(5), percent=10, needs_kill=True),
        level=8),
    # Short words, and the chain
    "paper_knife": find("tempo", "common", "Paper Knife", "stiletto",
        "+{plus} with four letters or fewer.", Effect(_up_to(4), plus=7)),
    "drum": find("tempo", "common", "Tin Drum", "drum",
        "+{plus} for each earlier word this turn.",
        Effect(lambda s: s.moment.casts_this_turn, plus=10)),
    "dog_ear": find("tempo", "common", "Dog-ear", "bookmark",
        "Three-letter words keep the chain, and gain {plus}.",
        Effect(_up_to(3), plus=11), perks={Perk.SHORT_WORDS_KEEP_CHAIN: 1}),
    "preface": find("tempo", "common", "Preface", "sprint",
        "Battles open with the chain {0:step} higher.", perks={Perk.OPENING_CHAIN: 100}),
    "anchor_chain": find("tempo", "uncommon", "Anchor Chain", "crossed-chains",
        "The chain rises {0:step} faster, and {1:step} higher.",
        perks={Perk.QUICKER_CHAIN: 10, Perk.LONGER_CHAIN: 100}),
    "quatrain": find("tempo", "uncommon", "Quatrain", "dice-six-faces-four",
        "{times} with exactly four letters.", Effect(lambda s: len(s.word) == 4, percent=180)),
    "tally_stick": find("tempo", "uncommon", "Tally Stick", "abacus",
        "+{plus} with four letters or fewer. Each strike after a turn’s first word adds {step}.",
        Effect(_up_to(4), plus=2), growth=Growth(lambda s: s.moment.casts_this_turn, plus=1),
        level=1),
    "spurs": find("tempo", "uncommon", "Silver Spurs", "cowboy-boot",
        "{times} for strikes. Each foe felled within three turns adds {step:step}.",
        Effect(_strike, percent=120),
        growth=Growth(lambda s: s.moment.turn <= 3, percent=5, needs_kill=True), level=2),
    "coffee": find("tempo", "rare", "Black Coffee", "coffee-cup",
        "{0} more energy each turn. Foes hit {1}% harder.",
        perks={Perk.TURN_ENERGY: 2}, burdens={Perk.FOE_ATTACK_PERCENT: 10}),
    "catchword": find("tempo", "rare", "Catchword", "linked-rings",
        "Begins with your last word’s last letter: {times}, and {energy} energy back.",
        Effect(picks_up_last_letter, percent=350, energy=2), level=5),
    "glass_chain": find("tempo", "rare", "Glass Chain", "breaking-chain",
        "The chain rises {0:step} faster and {1:step} higher, but a wound ends it.",
        perks={Perk.QUICKER_CHAIN: 50, Perk.LONGER_CHAIN: 200},
        burdens={Perk.WOUNDS_END_CHAIN: 1}, level=9),
    # Charged tiles
    "leyden": find("storm", "common", "Leyden Jar", "bottled-bolt",
        "Battles open with three tiles charged. +{plus} more for each.",
        Effect(charges, plus=6), opens_with=("charge",) * 3),
    "rod": find("storm", "common", "Lightning Rod", "lightning-branches",
        "A strike gains {plus}, and charges two tiles.",
        Effect(_strike, plus=2, leaves=("charge",) * 2)),
    "copper_cage": find("storm", "common", "Copper Cage", "bird-cage",
        "Battles open with three tiles charged. {ward} ward for each one cast.",
        Effect(charges, ward=6), opens_with=("charge",) * 3, level=3),
    "errata": find("storm", "common", "Errata Slip", "papers",
        "A failure keeps the chain. +{plus} more for each charged tile.",
        Effect(charges, plus=4), perks={Perk.FAILURES_KEEP_CHAIN: 1},
        opens_with=("charge",) * 2, level=7),
    "cat_fur": find("storm", "uncommon", "Cat’s Fur", "cat",
        "A turn’s first word gains {plus}, and charges three tiles.",
        Effect(lambda s: not s.moment.casts_this_turn, plus=3, leaves=("charge",) * 3)),
    "dynamo": find("storm", "uncommon", "Dynamo", "electrical-resistance",
        "For each charged tile: +{plus}, and {energy} energy back. Battles open with three.",
        Effect(charges, plus=2, energy=1), opens_with=("charge",) * 3, level=3),
    "fulgurite": find("storm", "uncommon", "Fulgurite", "crystal-growth",
        "+{plus} for each charged tile. A strike with two adds {step}. Battles open with three.",
        Effect(charges, plus=4), growth=Growth(lambda s: charges(s) >= 2, plus=1),
        opens_with=("charge",) * 3),
    "coil": find("storm", "rare", "Induction Coil", "tesla-coil",
        "+{percent_each}% for each charged tile. Battles open with four.",
        Effect(charges, percent_each=50), opens_with=("charge",) * 4),
    "live_wire": find("storm", "rare", "Live Wire", "wire-coil",
        "Every word gains {plus} and charges three tiles. One with none costs {flaw_hurt} health.",
        Effect(_any, plus=7, leaves=("charge",) * 3),
        flaw=Effect(lambda s: not charges(s), hurt=2), opens_with=("charge",) * 3, level=10),
    # Wards
    "signet": find("ward", "common", "Signet", "wax-seal",
        "{times} for wards.", Effect(_ward, percent=180)),
    "pavise": find("ward", "common", "Pavise", "round-shield",
        "A strike also gives {ward} ward.", Effect(_strike, ward=6)),
    "dust_jacket": find("ward", "common", "Dust Jacket", "cape",
        "Battles open with {0} ward. Wards gain {plus}.",
        Effect(_ward, plus=4), perks={Perk.OPENING_WARD: 16}),
    "earth_wire": find("ward", "common", "Earthing Strap", "plug",
        "A ward gains {plus}, and charges two tiles.",
        Effect(_ward, plus=5, leaves=("charge",) * 2), level=4),
    "bramble": find("ward", "uncommon", "Bramble", "crown-of-thorns",
        "Wards also strike for {0}%.", perks={Perk.THORNS_PERCENT: 40}),
    "resin": find("ward", "uncommon", "Resin", "amber-mosquito",
        "{0}% of unspent ward lasts another turn. Wards gain {plus}.",
        Effect(_ward, plus=5), perks={Perk.WARD_KEPT_PERCENT: 60}, level=1),
    "riposte": find("ward", "uncommon", "Riposte", "sword-clash",
        "{times} for a strike that follows a ward.",
        Effect(strikes(lambda s: s.moment.follows_ward), percent=180)),
    "patina": find("ward", "uncommon", "Patina", "shield-reflect",
        "+{plus} for every word. Each foe felled without a wound adds {step}.",
        Effect(_any, plus=3), growth=Growth(lambda s: s.moment.is_unhurt, plus=1, needs_kill=True),
        level=5),
    "bookend": find("ward", "rare", "Lead Bookend", "anvil",
        "Strikes gain {plus} for every five ward you hold, up to 100.",
        Effect(strikes(lambda s: min(s.moment.ward, 100) // 5), plus=3), level=7),
    "iron_boards": find("ward", "rare", "Iron Boards", "spiked-armor",
        "Wards are {times}, and also strike for {0}%. Strikes are {flaw_times}.",
        Effect(_ward, percent=140), perks={Perk.THORNS_PERCENT: 60},
        flaw=Effect(_strike, percent=80)),
    # Gems
    "eyeglass": find("gem", "common", "Jeweller’s Glass", "magnifying-glass",
        "+{plus} for each gem.", Effect(gems, plus=8)),
    "ruby_ring": find("gem", "common", "Ruby Ring", "ring",
        "Battles open with two rubies. +{plus} for each gem.",
        Effect(gems, plus=1), opens_with=("ruby", "ruby")),
    "brooch": find("gem", "common", "Jet Brooch", "gem-pendant",
        "{ward} ward for each gem.", Effect(gems, ward=8), level=2),
    "tablet": find("gem", "common", "Emerald Tablet", "stone-tablet",
        "Battles open with two emeralds. +{plus} for each gem.",
        Effect(gems, plus=3), opens_with=("emerald", "emerald"), level=6),
    "pick": find("gem", "uncommon", "Miner’s Pick", "mining",
        "Gems come as though a word were a letter longer. +{plus} for each.",
        Effect(gems, plus=2), perks={Perk.SOONER_GEMS: 1}),
    "hatpin": find("gem", "uncommon", "Diamond Hatpin", "cut-diamond",
        "Battles open with a diamond. +{plus} for each gem.",
        Effect(gems, plus=7), opens_with=("diamond",), level=1),
    "geode": find("gem", "uncommon", "Geode", "ore",
        "+{plus} if it has a gem. Each strike with one adds {step}.",
        Effect(lambda s: gems(s) > 0, plus=4), growth=Growth(gems, plus=1)),
    "prism": find("gem", "rare", "Prism", "prism",
        "+{percent_each}% for each gem.", Effect(gems, percent_each=70)),
    "crucible": find("gem", "rare", "Crucible", "cauldron",
        "A strike with a gem gains {plus}, and leaves a ruby.",
        Effect(strikes(lambda s: gems(s) > 0), plus=5, leaves=("ruby",)), level=8),
    "diadem": find("gem", "rare", "Cursed Diadem", "jewel-crown",
        "{times} with a gem, and {flaw_times} without. Battles open with a topaz.",
        Effect(lambda s: gems(s) > 0, percent=210),
        flaw=Effect(lambda s: not gems(s), percent=75), opens_with=("topaz",), level=10),
    # Letters
    "lost_e": find("letter", "common", "Broken E", "keyboard",
        "+{plus} with no E.", Effect(lambda s: "e" not in s.word, plus=8)),
    "versal": find("letter", "common", "Versal", "bowl-spiral",
        "{times} if it begins with a vowel.", Effect(tiles_showing("aeiou").first(), percent=220)),
    "dry_nib": find("letter", "common", "Dry Nib", "fountain-pen",
        "+{plus} with a single vowel.", Effect(lambda s: vowels(s) == 1, plus=8)),
    "hymnal": find("letter", "common", "Hymnal", "ringing-bell",
        "+{plus} for each A, I, O or U.", Effect(Letters("aiou"), plus=4)),
    "hellbox": find("letter", "common", "Hellbox", "wooden-crate",
        "+{plus} for each B, F, H, K, V, W or Y.", Effect(Letters("bfhkvwy"), plus=9), level=2),
    "ligature": find("letter", "uncommon", "Ligature", "knot",
        "Battles open with LL on the board. {times} with a double letter.",
        Effect(has_double_letter, percent=220), plants="ll"),
    "adder": find("letter", "uncommon", "Adder", "snake",
        "+{plus} for each S. A word with none drops one in.",
        Effect(Letters("s"), plus=7), flaw=Effect(lambda s: "s" not in s.word, drops="s")),
    "past_master": find("letter", "uncommon", "Past Master", "hourglass",
        "{times} if it ends in ED. A word with no D drops one in.",
        Effect(lambda s: s.word.endswith("ed"), percent=240),
        flaw=Effect(lambda s: "d" not in s.word, drops="d"), level=5),
    "album": find("letter", "uncommon", "Stamp Album", "post-stamp",
        "+{plus} for every word. Each strike with a J, K, Qu, V, X or Z adds {step}.",
        Effect(_any, plus=3), growth=Growth(Letters("jkqvxz"), plus=2)),
    "hornbook": find("letter", "rare", "Hornbook", "bookshelf",
        "{times} if it begins with A to M. Each foe felled by such a word adds {step:step}.",
        Effect(tiles_showing("abcdefghijklm").first(), percent=140),
        growth=Growth(lambda s: s.word[0] <= "m", percent=10, needs_kill=True), level=9),
    "vow": find("letter", "rare", "Lipogrammist’s Vow", "scroll-unfurled",
        "{times} with no E. A word with one costs {flaw_hurt} health.",
        Effect(lambda s: "e" not in s.word, percent=230),
        flaw=Effect(lambda s: "e" in s.word, hurt=1)),
    # Paths
    "brass_corners": find("path", "common", "Brass Corners", "pencil-ruler",
        "+{plus} for each corner tile.", Effect(tiles_among(CORNERS), plus=7)),
    "mitre": find("path", "common", "Mitre", "chess-bishop",
        "+{plus} for each diagonal step.", Effect(diagonals, plus=3)),
    "bullseye": find("path", "common", "Bullseye", "archery-target",
        "+{plus} for each of the four middle tiles.", Effect(tiles_among(CENTRE), plus=3)),
    "lasso": find("path", "common", "Lasso", "lasso",
        "{times} if it ends beside its first tile.",
        Effect(lambda s: s.path[-1] in NEIGHBOURS[s.path[0]], percent=170), level=3),
    "straightedge": find("path", "uncommon", "Straightedge", "chess-rook",
        "{times} with at most one diagonal step.",
        Effect(lambda s: diagonals(s) <= 1, percent=170)),
    "sextant": find("path", "uncommon", "Sextant", "sextant",
        "{times} across all four rows, or all four columns.", Effect(_spans, percent=190)),
    "cornerstone": find("path", "uncommon", "Cornerstone", "stone-block",
        "Begins in a corner: +{plus}, and it leaves a charge and a ruby.",
        Effect(tiles_among(CORNERS).first(), plus=12, leaves=("charge", "ruby")), level=6),
    "atlas": find("path", "rare", "Atlas", "treasure-map",
        "+{plus} for every word. Each strike across the whole board adds {step}.",
        Effect(_any, plus=2), growth=Growth(_spans, plus=1)),
    "marginalia": find("path", "rare", "Marginalia", "maze",
        "{times} with at most one middle tile, and {flaw_times} with three or more.",
        Effect(lambda s: tiles_among(CENTRE)(s) <= 1, percent=250),
        flaw=Effect(lambda s: tiles_among(CENTRE)(s) >= 3, percent=70), level=8),
    # Gold, and what else is carried
    "gold_leaf": find("gold", "common", "Gold Leaf", "gold-nuggets",
        "A strike of five letters or more gains {plus}, and {gold} gold.",
        Effect(strikes(_from(5)), plus=3, gold=3)),
    "trade_card": find("gold", "common", "Trade Card", "ticket",
        "The bookseller asks {0}% less. Every win pays {1} more gold.",
        perks={Perk.DISCOUNT_PERCENT: 20, Perk.SPOILS_GOLD: 6}),
    "key_ring": find("gold", "common", "Key Ring", "keyring",
        "+{plus} for each key you hold.", Effect(lambda s: s.moment.keys, plus=4), level=4),
    "lorgnette": find("gold", "common", "Lorgnette", "spectacles",
        "Shows whether the traced letters are a word. +{plus} for every word.",
        Effect(_any, plus=2), perks={Perk.SEES_WORDS: 1}),
    "fat_purse": find("gold", "uncommon", "Fat Purse", "shiny-purse",
        "+{plus} for every 20 gold you hold, up to 200.",
        Effect(lambda s: min(s.moment.gold, 200) // 20, plus=2)),
    "inkstand": find("gold", "uncommon", "Inkstand", "round-bottom-flask",
        "+{percent_each}% for each ink you carry.",
        Effect(lambda s: s.moment.inks, percent_each=30), level=7),
    "annuity": find("gold", "rare", "Annuity", "piggy-bank",
        "{times} for every word. Each foe felled adds {step:step}.",
        Effect(_any, percent=120), growth=Growth(_any, percent=5, needs_kill=True)),
    "debt": find("gold", "rare", "Promissory Note", "contract",
        "{times} for every word. Every win pays {0} less gold.",
        Effect(_any, percent=160), burdens={Perk.SPOILS_GOLD: -15}, level=9),
    # Health, and the risking of it
    "samovar": find("blood", "common", "Samovar", "teapot",
        "Heal {0} after each battle.", perks={Perk.HEALS_AFTER_BATTLE: 7}),
    "incipit": find("blood", "common", "Incipit", "book-cover",
        "{times} for a battle’s first word.", Effect(lambda s: not s.moment.previous, percent=300)),
    "lancet": find("blood", "common", "Lancet", "scalpel",
        "A strike of five letters or more gains {plus}, and heals {heal}.",
        Effect(strikes(_from(5)), plus=2, heal=2)),
    "last_candle": find("blood", "uncommon", "Last Candle", "candle-holder",
        "{times} while at half health or less.", Effect(lambda s: s.moment.wounded, percent=200)),
    "scar": find("blood", "uncommon", "Old Scar", "scar-wound",
        "+{plus} for every word. Each foe felled after it has wounded you adds {step}.",
        Effect(_any, plus=3),
        growth=Growth(lambda s: not s.moment.is_unhurt, plus=1, needs_kill=True)),
    "tinderbox": find("blood", "uncommon", "Tinderbox", "match-head",
        "+{plus} for each burning, hidden or poisoned tile. Battles open with two burning.",
        Effect(_hexes, plus=18), opens_with=("fire", "fire"), level=10),
    "deadline": find("blood", "uncommon", "Deadline", "stopwatch",
        "{times} in the first three turns. Foes are enraged {0} turns sooner.",
        Effect(lambda s: s.moment.turn <= 3, percent=160), burdens={Perk.SOONER_RAGE: 2}),
    "blood_quill": find("blood", "rare", "Blood Quill", "bleeding-heart",
        "{times} for strikes, and each costs {flaw_hurt} health.",
        Effect(_strike, percent=200), flaw=Effect(_strike, hurt=1)),
    "glass_pen": find("blood", "rare", "Glass Pen", "shattered-glass",
        "{times} for every word. Foes hit {0}% harder.",
        Effect(_any, percent=180), burdens={Perk.FOE_ATTACK_PERCENT: 35}),
}
# fmt: on
