"""Settings, and the player's data: export, import and erase."""

from game.browser import files
from game.browser.dom import Element
from game.browser.files import File
from game.core.saves import backup
from game.core.saves.backup import BackupError, Gain
from game.ui import dialog, exports
from game.ui.screen import Screen
from game.ui.widgets import choose


class SettingsScreen(Screen):
    """Each field is named after the setting that it holds."""

    template = "settings"
    title = "Settings"

    def enter(self) -> None:
        # Whatever the player changed while Python loaded is saved, not overwritten.
        for field in self.root.find_all("[data-touched] :checked, input[data-touched][name]"):
            self._save(field)
        for touched in self.root.find_all("[data-touched]"):
            touched.set_attribute("data-touched", None)
        self._draw()
        self.on_input(self.root.control("import"))

    def on_storage(self) -> None:
        self._draw()

    def on_input(self, field: Element) -> None:
        if field.attribute("type") != "file":
            self._save(field)
        elif chosen := files.take_chosen(field):
            self.spawn(self._import(chosen))

    def do_erase(self, _: Element) -> None:
        dialog.show(self, "erase")

    def do_export_first(self, control: Element) -> None:
        self.app.do_export(control)
        self.do_erase(control)

    def do_confirm(self, _: Element) -> None:
        self.app.store.erase()
        self._draw()
        self._report("Everything has been erased.")

    def _save(self, field: Element) -> None:
        values = {"checkbox": field.checked, "radio": field.value}
        kind = field.attribute("type")
        value = int(field.value) if kind == "range" else values[kind]
        self.app.change_settings(**{field.attribute("name"): value})

    def _draw(self) -> None:
        self.app.apply_settings()
        for name, value in vars(self.app.settings).items():
            field = self.root.find(f'input[name="{name}"]')
            if isinstance(value, bool):
                field.checked = value
            elif isinstance(value, int):
                field.value = str(value)
            else:
                choose(self.root, name, value)
        self.root.control("download-damaged").show(bool(exports.damaged_values(self.app.store)))

    async def _import(self, file: File) -> None:
        try:
            backup.check_size(file.size)
            slots = exports.every_slot(self.app.games)
            gains = backup.restore(self.app.store, slots, await file.read())
        except (BackupError, OSError) as error:
            self._report(f"{error} Nothing was changed.", failed=True)
        else:
            self._draw()
            self._report(_summary(gains))

    def _report(self, text: str, *, failed: bool = False) -> None:
        self.root.fill(report=text)
        self.root.part("report").set_class("failed", failed)


def _summary(gains: list[Gain]) -> str:
    if not gains:
        return "Nothing new: everything in that file is already here."
    parts = (f"{label} ({added:,} new)" if added else label for label, added in gains)
    return f"Imported: {', '.join(parts)}."
