"""The shape of the imports, beyond the layers that import-linter checks."""

import pkgutil
from graphlib import CycleError, TopologicalSorter

import grimp
import pytest

from game.main import GAME_NAMES

# Every Python name that the docs of the first release give by its dotted path.
RELEASED_NAMES = [
    "game.core.words.Words",
    "game.core.stems.mask",
    "game.core.settings.Settings",
    "game.core.lexicon.Record",
    "game.core.wordlists.WordList",
    "game.core.wordlists.Draft",
    "game.core.dailies.Attempt",
    "game.core.sitting.Sitting",
    "game.scramble.rules.scores.HighScore",
    "game.forge.rules.records.Records",
    "tools.words.data.load_words",
    "tools.words.data.data_files",
]


@pytest.fixture(scope="module")
def imports():
    """What each module imports, inside functions and for type checking too."""
    graph = grimp.build_graph("game", "tools", "inkhoard", cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def test_no_modules_import_each_other_in_a_circle(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" is imported by ".join(error.args[1]))


def test_nothing_in_the_page_imports_a_game_but_that_game_and_no_game_imports_the_shell(imports):
    def area(module):
        return [*module.split("."), ""][1]

    crossings = [
        (module, imported)
        for module, all_imported in imports.items()
        for imported in all_imported
        if module.startswith("game.") and area(module) != area(imported)
        if area(imported) in GAME_NAMES
        or (area(module) in GAME_NAMES and area(imported) == "shell")
    ]
    assert crossings == []


@pytest.mark.parametrize("name", RELEASED_NAMES)
def test_a_name_that_released_docs_give_still_imports(name):
    module, _, attribute = name.rpartition(".")
    assert pkgutil.resolve_name(f"{module}:{attribute}").__name__ == attribute


# What the released docs offer of WordForge's rules, by the module that held it then.
RELEASED_FORGE_NAMES = {
    "creatures": "CREATURES Creature Haunt Trait attack hide",
    "dealer": "dealer_for",
    "floors": "FLOORS",
    "looks": "Look",
    "moves": "Verb",
    "records": "MILESTONES Records",
    "relics": "RELICS Perk Relic _on_words",
    "rulebooks": "before since",
    "spell": "Effect Letters Spell Tiles diagonals",
    "tuning": "LENGTH_BONUSES",
    "expedition.creatures": "CREATURES",
    "expedition.daily": "daily_expedition",
    "expedition.encounters": "ENCOUNTERS Choice Encounter Trade",
    "expedition.heroes": "HEROES Calling",
    "expedition.progress": "Progress",
    "expedition.relics": "FINDS find",
}


@pytest.mark.parametrize(("module", "names"), RELEASED_FORGE_NAMES.items())
def test_what_released_docs_offer_of_wordforge_still_imports(module, names):
    assert set(names.split()) <= set(dir(pkgutil.resolve_name(f"game.forge.rules.{module}:")))
