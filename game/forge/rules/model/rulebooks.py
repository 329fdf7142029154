"""The numbers of the rulebooks. A run names one, and plays the same under it for ever.

Classic is 1 and Expedition 2. Each of Expedition's rows says which rulebooks deal it, so a row that
is added or retired makes the next number, and changes no earlier run.
"""

CLASSIC = 1
EXPEDITION = 2
KEEPERS = 3  # gave the keepers phases, and revised the laws of battle
ALWAYS = range(EXPEDITION, 1000)


def since(rulebook: int) -> range:
    """Returns the rulebooks that deal a new row."""
    return range(rulebook, ALWAYS.stop)


def before(rulebook: int) -> range:
    """Returns the rulebooks that dealt a retired row. It stays, as saves and links may name it."""
    return range(ALWAYS.start, rulebook)
