"""A zip from which only the members that are asked for are unpacked, up to a limit."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from game.core.lists.sheets import SheetError

MOST_MEMBERS = 30_000  # Each takes memory as soon as the zip is opened.


class Archive:
    def __init__(self, data: bytes, room: int, advice: str) -> None:
        self._room = room
        self.too_large = SheetError(f"This unpacks to over {room // 2**20} MB. {advice}")
        if data.count(b"PK\x01\x02") > MOST_MEMBERS:
            raise SheetError(f"This holds over {MOST_MEMBERS:,} files. {advice}")
        self._zip = ZipFile(BytesIO(data))
        self._names = set(self._zip.namelist())

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def read(self, *names: str) -> list[bytes]:
        """No more is unpacked than a member declares. If that was false, its checksum fails."""
        members = [self._zip.getinfo(name) for name in names]
        self._room -= sum(member.file_size for member in members)
        if self._room < 0:
            raise self.too_large
        contents = []
        for member in members:
            if member.compress_type > ZIP_DEFLATED:  # The others cannot be unpacked in parts.
                raise ValueError(member.compress_type)
            with self._zip.open(member) as file:
                contents.append(file.read(member.file_size + 1))
        return contents
