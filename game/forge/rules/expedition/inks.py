"""Expedition's inks. `inking` says what each one does."""

from game.forge.rules.model.relics import Ink

ENERGY = 4
BOOST_PERCENT = 200
RUBIES = 3


# fmt: off
INKS: dict[str, Ink] = {
    "vermilion": Ink("Vermilion", "quill", "#ff7a5c", "Change one tile to any letter.",
        tiles=1, takes_letter=True),
    "quicksilver": Ink("Quicksilver", "body-swapping", "#d5dde8",
        "Swap any two tiles, with all that is on them.", tiles=2),
    "moonlight": Ink("Moonlight", "moon", "#b9c8ff",
        "Show the best word’s first tile and its length."),
    "saffron": Ink("Saffron", "focused-lightning", "#ffd24d",
        f"Gain {ENERGY} energy, up to your limit."),
    "iron_gall": Ink("Iron Gall", "fist", "#c79bff",
        f"Your next word is ×{BOOST_PERCENT / 100:g}."),
    "indigo": Ink("Indigo", "shield-echoes", "#6fb4ff", "Ward all of the coming blow."),
    "lemon": Ink("Lemon Juice", "cut-lemon", "#e4f57a",
        "Clear every lock and hex, and the foe’s guard. Raise the chain in full."),
    "carmine": Ink("Carmine", "fire-gem", "#ff6b8e", f"Put {RUBIES} rubies on the board."),
}
# fmt: on
