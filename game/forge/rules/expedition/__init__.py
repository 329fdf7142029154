"""Expedition: three acts on branching maps, with heroes, builds, gems and inks.

Its creatures, relics, heroes, inks, events and depths are tables of rows. `rulebook` joins them to
the battle that it shares with Classic.
"""
