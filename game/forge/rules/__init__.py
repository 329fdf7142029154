"""WordForge's rules. The modules here join the rooms into a game.

`board`, `model` and `battle` know neither Classic nor Expedition. Both are registered here, so that
the catalogue of creatures and relics is whole whichever module is imported first.
"""

from game.forge.rules.battle.rulebook import register
from game.forge.rules.classic.rulebook import CLASSIC_RULEBOOK
from game.forge.rules.expedition.rulebook import EXPEDITION_RULEBOOK

register("classic", CLASSIC_RULEBOOK)
register("expedition", EXPEDITION_RULEBOOK)
