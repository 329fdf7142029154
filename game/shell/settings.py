"""Settings holds the player's choices, beside the panels for their data and other devices."""

from game.browser import files, window
from game.browser.dom import Element
from game.browser.files import File
from game.core.saves.settings import Settings
from game.core.words.languages import LANGUAGES
from game.shell.devices.data_panel import DataPanel
from game.shell.devices.link_panel import LinkPanel
from game.ui.parts import forms
from game.ui.screen import Screen
from game.ui.words.language import LanguageOffer, choose_language


class SettingsScreen(Screen):
    """Each field is named after the setting that it holds."""

    template = "settings"
    title = "Settings"

    def enter(self) -> None:
        options = forms.options({code: language.name for code, language in LANGUAGES.items()})
        for option in options:
            option.set_attribute("lang", option.value)
        forms.field_named(self.root, "language").append(*options)
        self._offer = LanguageOffer(self)
        self._data = DataPanel(self)
        self._link = LinkPanel(self, self._data)
        self.helpers += [self._data, self._link]
        self._draw()
        if file := self.app.dropped:
            self.app.dropped = None
            self.on_drop(file)

    def _draw(self) -> None:
        self.app.apply_settings()
        self._offer.draw()
        forms.choose(self.root, **vars(self.app.settings))
        self.root.part("vibration").show(window.can_vibrate())
        self._data.draw()
        self._link.draw()

    on_storage = _draw

    def on_input(self, field: Element) -> None:
        if field.attribute("name") == "language":
            choose_language(self, field.value)
            self._offer.draw()
        elif field.attribute("type") != "file":
            name = field.attribute("name")  # Another tab may have just changed the others.
            self.app.change_settings(**{name: vars(forms.read(self.root, Settings))[name]})
        elif chosen := files.take_chosen(field):
            self.on_drop(chosen)

    def on_drop(self, file: File) -> bool:
        self.spawn(self._data.take_in(file))
        return True
