"""The screen of each stop between battles."""

from game.forge.rules.model.state import Phase
from game.forge.screens.classic.camp import CampScreen
from game.forge.screens.expedition.event import EventScreen
from game.forge.screens.expedition.map import MapScreen
from game.forge.screens.expedition.rooms import Chest, Rest, Shop, Vault
from game.forge.screens.parts.room import RoomScreen

_ROOMS: tuple[type[RoomScreen], ...] = (CampScreen, Chest, Shop, Rest, Vault, EventScreen)
STOPS: dict[Phase, type[RoomScreen | MapScreen]] = {
    "map": MapScreen,
    **{phase: room for room in _ROOMS for phase in room.phases},
}
