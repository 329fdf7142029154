"""An import finds out whose each section of a file is, and only then merges them."""

from game.core.saves import players
from game.core.saves.backup import Keys, merge_section
from game.core.saves.players import IDENTITY, MOST_PLAYERS, Player
from game.core.saves.reports import Report
from game.core.saves.sections import Section, read_sections
from game.core.saves.settings import SETTINGS, TAUGHT
from game.core.saves.store import Store


class Import:
    """While there is a `stranger`, the screen asks about them and calls `place`."""

    def __init__(self, store: Store, keys: Keys, file: bytes) -> None:
        self._store, self._keys = store, keys
        self.sections = read_sections(file, keys)
        self._places: dict[int, Store | None] = {}  # by section. None adds a player.
        self._here = players.players_of(store)
        for number, section in enumerate(self.sections):
            if known := self._known(section):
                self._places[number] = known.store
        self.knows_everybody = len(self._places) == len(self.sections)
        if len(self._here) == 1 and not self._places:
            self._place_without_asking(self._here[0].store)

    @property
    def stranger(self) -> Section | None:
        """Gives the next section whose player is unknown on this device."""
        unplaced = (each for number, each in enumerate(self.sections) if number not in self._places)
        return next(unplaced, None)

    @property
    def owners(self) -> list[Store]:
        """Gives the players of this device whom the file holds, as far as that is known."""
        return [store for _, store in sorted(self._places.items()) if store]

    @property
    def candidates(self) -> list[Player]:
        """Gives those to whom the stranger may be joined."""
        taken = {store.prefix for store in self.owners}
        return [player for player in self._here if player.store.prefix not in taken]

    @property
    def namesake(self) -> Player | None:
        """Gives the candidate who is probably the stranger: they have one name, or both none."""
        by_name = {it.store.read(IDENTITY).name.casefold(): it for it in reversed(self.candidates)}
        return by_name.get(self.stranger.identity.name.casefold()) if self.stranger else None

    @property
    def can_add(self) -> bool:
        return len(self._here) + [*self._places.values()].count(None) < MOST_PLAYERS

    def place(self, store: Store | None) -> None:
        """Joins the stranger to the player of this store, or with None adds them."""
        self._places[min(set(range(len(self.sections))) - self._places.keys())] = store

    def merge(self) -> Report:
        """Raises `PlayerError`, before it merges anything, if a player cannot be added."""
        for number, store in sorted(self._places.items()):
            self._places[number] = store or players.add_unnamed(self._store)
        report = Report()
        for section, store in zip(self.sections, self.owners, strict=True):
            merge_section(store, self._keys, section, report)
        return report

    def _known(self, section: Section) -> Player | None:
        ids = set(section.identity.ids)
        return next((it for it in self._here if ids & set(it.store.read(IDENTITY).ids)), None)

    def _place_without_asking(self, only: Store) -> None:
        """An unused device takes everybody, and someone who plays alone is not asked who they are.

        They play alone if neither side has ever named a player.
        """
        first, *others = self.sections
        if only.read(IDENTITY).name:
            return
        if not (first.identity.name or others) or not self._is_used(only):
            self._places = {0: only} | dict.fromkeys(range(1, len(self.sections)))

    def _is_used(self, store: Store) -> bool:
        earned = (key for key in self._keys if key not in (IDENTITY, SETTINGS, TAUGHT))
        return any(key.owner == "player" and store.read(key) != key.empty for key in earned)
