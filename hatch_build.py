"""Puts the built site into the wheel, so that the installed command needs no Node."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        lock = Path(self.root, "requirements", "build.txt").read_text("utf-8")
        return [line for line in lock.splitlines() if not line.startswith("#")]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        import dev

        try:
            dev.check_node()
            dev.install_npm_packages()
        except dev.SetupError as error:
            sys.exit(f"{error} It is needed to build the wheel, not to run it.")

        from inkhoard.folder import RECORD, write_site
        from tools.site.build import site_files

        self._folder = tempfile.TemporaryDirectory()
        write_site(site_files(), Path(self._folder.name))
        Path(self._folder.name, RECORD).unlink()
        build_data["force_include"][self._folder.name] = "inkhoard/site"
