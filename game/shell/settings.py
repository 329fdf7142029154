"""Settings, and the player's data: export, import and erase."""

from game.browser import clock, files, storage, window
from game.browser.dom import Element
from game.browser.files import File
from game.core.dailies.dates import long_date
from game.core.saves import backup
from game.core.saves.sections import BackupError, check_size
from game.core.saves.settings import DEVICE, Settings
from game.core.words.languages import LANGUAGES
from game.ui.parts import dialog, forms
from game.ui.screen import Screen
from game.ui.services import exports
from game.ui.words.language import LanguageOffer, choose_language

USUAL_ROOM = 5_000_000  # characters of `localStorage`; no browser tells a page its own limit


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
        self._draw()

    def _draw(self) -> None:
        self.app.apply_settings()
        self._offer.draw()
        forms.choose(self.root, **vars(self.app.settings))
        self.root.control("download-damaged").show(bool(exports.damaged_values(self.app.store)))
        self.root.part("vibration").show(window.can_vibrate())
        self._draw_room()

    on_storage = _draw

    def on_input(self, field: Element) -> None:
        if field.attribute("name") == "language":
            choose_language(self, field.value)
            self._offer.draw()
        elif field.attribute("type") != "file":
            name = field.attribute("name")  # Another tab may have just changed the others.
            self.app.change_settings(**{name: vars(forms.read(self.root, Settings))[name]})
        elif chosen := files.take_chosen(field):
            self.spawn(self._import(chosen))

    def do_erase(self, _: Element) -> None:
        dialog.show(self, "erase")

    def do_export_first(self, control: Element) -> None:
        self.app.do_export(control)
        self.do_erase(control)

    def do_confirm(self, _: Element) -> None:
        self.app.store.erase()
        self.app.due.erase()
        self._draw()
        self._report("Everything has been erased.")

    def _draw_room(self) -> None:
        store = self.app.store
        used = sum(len(name) + len(store.texts.get(name) or "") for name in store.names())
        exported = store.read(DEVICE).exported
        when = long_date(clock.local_date(min(exported, clock.now()))) if exported else "never"
        share = max(1, round(100 * used / USUAL_ROOM)) if used else 0
        self.root.fill(room=f"{-(-used // 1000):,} KB, about {share}% of the room", exported=when)
        self.root.find("meter").value = str(used / USUAL_ROOM)
        self.root.control("install-steps").show(storage.is_evictable())

    async def _import(self, file: File) -> None:
        try:
            check_size(file.size)
            report = backup.restore(self.app.store, self.app.save_keys(), await file.read())
        except (BackupError, OSError) as error:
            self._report(f"{error} Nothing was changed.", failed=True)
        else:
            self._draw()
            self._report(report.summary(), failed=bool(report.unfit))

    def _report(self, text: str, *, failed: bool = False) -> None:
        self.root.fill(report=text)
        self.root.part("report").set_class("failed", failed)
