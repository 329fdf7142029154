"""A player picks the language of the translations, or accepts the one that the browser suggests."""

from game.browser import dom, window
from game.browser.dom import Element
from game.core.saves.settings import TAUGHT
from game.core.words.languages import LANGUAGES, suggested_language
from game.ui.parts import effects, forms
from game.ui.screen import Screen

OFFER = "translations"  # Like a first-run card, the offer is made until it has been answered.
NOT_LOADED = "The translations could not be loaded. They will be here once you are back online."


class LanguageOffer:
    """This helper fills a screen's part `language-offer`, if there is a language to suggest."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._code = suggested_language(window.languages())
        screen.helpers.append(self)

    def draw(self) -> None:
        app, place = self._screen.app, self._screen.root.part("language-offer")
        can_offer = self._code and app.settings.language not in LANGUAGES
        place.set_children()
        if can_offer and OFFER not in app.store.read(TAUGHT):
            offer = dom.clone("language-offer", language=LANGUAGES[self._code].name)
            offer.part("language").set_attribute("lang", self._code)
            place.append(offer)

    def do_accept_language(self, _: Element) -> None:
        choose_language(self._screen, self._code)
        effects.toast("Word cards now have translations")
        self._close()

    def do_decline_language(self, _: Element) -> None:
        self._screen.app.mark_taught(OFFER)
        self._close()

    def _close(self) -> None:
        self._screen.on_storage()
        self._screen.root.focus()


def offer_languages(screen: Screen) -> None:
    """Fills the screen's field `language`, whose first option stands for none."""
    field, names = forms.field_named(screen.root, "language"), LANGUAGES.items()
    field.set_children(field.find("option"), *forms.options({code: it.name for code, it in names}))
    forms.choose(screen.root, language=screen.app.settings.language)


def choose_language(screen: Screen, code: str) -> None:
    """The translations are fetched at once, so that a player who is offline hears of it now."""

    async def load() -> None:
        try:
            await screen.app.meanings.translations(code)
        except OSError:
            screen.app.notices.tell(NOT_LOADED)

    screen.app.notices.withdraw("passing")  # It may say that the last choice failed.
    screen.app.change_settings(language=code)
    screen.app.mark_taught(OFFER)
    screen.spawn(load())
