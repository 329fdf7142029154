"""This ships as `sitecustomize`, so it runs before Pyodide or the game imports anything.

`zipimport` reads and unmarshals each module twice, after a search of every place on the path. Our
archives are stored and hold only bytecode, so one read of the right bytes will do. Each
archive is searched by the full name, as `encodings` and `xml` are spread over several.
"""

import marshal
import os
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import PathFinder

TYPE_CHECKING = False  # Importing `typing` is one of the things that this is to make quick.
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

ZIP_HEADER_BYTES, PYC_HEADER_BYTES = 30, 16


class QuickImporter:
    def find_spec(self: "Any", name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for archive in (entry for entry in sys.path if entry.endswith(".zip")):
            importer = PathFinder._path_importer_cache(archive)  # type: ignore[attr-defined]
            index = importer._get_files() if importer else {}
            for member in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
                if member in index:
                    _, _, size, _, offset, *_ = index[member]
                    start = offset + ZIP_HEADER_BYTES + len(member) + PYC_HEADER_BYTES
                    place = archive, start, size - PYC_HEADER_BYTES
                    spec = ModuleSpec(name, self, origin=f"{archive}/{member}", loader_state=place)
                    spec.has_location = True
                    if member.endswith("/__init__.pyc"):
                        spec.submodule_search_locations = [f"{archive}/{stem}"]
                    return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        assert module.__spec__
        archive, start, size = module.__spec__.loader_state
        file = os.open(archive, os.O_RDONLY)
        os.lseek(file, start, os.SEEK_SET)
        bytecode = os.read(file, size)
        os.close(file)
        exec(marshal.loads(bytecode), vars(module))


sys.meta_path.insert(sys.meta_path.index(PathFinder), QuickImporter())
