"""The linked file without a browser. `tests/browser/shell/test_linked_file.py` has real handles."""

import pytest

from game.core.saves.linking import LinkedFile, LinkedFileError
from tests.saves.carrying import device, exported, imported, save_list, shelf
from tests.saves.model import KEYS
from tests.study.files import result_of


class Drive:
    name, content, writes = "inkhoard.json", b"", 0

    def before_writing(self):
        pass

    async def version(self):
        return str(hash(self.content))

    async def read(self):
        return self.content

    async def replace(self, content, version):
        self.before_writing()
        if version != await self.version():
            raise BlockingIOError
        self.content, self.writes = content, self.writes + 1


def linked(profile, drive):
    if drive.content:
        imported(profile, drive.content)
    file = LinkedFile(profile.store, KEYS, drive)
    result_of(file.adopt(result_of(drive.version()), [profile.store]))
    return lambda: result_of(file.synchronise(lambda _: None))


@pytest.fixture
def pair():
    phone, laptop, drive = device(), device(), Drive()
    return phone, laptop, drive, linked(phone, drive), linked(laptop, drive)


def test_two_devices_come_to_rest(pair):
    phone, laptop, drive, sync_phone, sync_laptop = pair
    save_list(phone, "One", "a", otter="")
    save_list(laptop, "Two", "b", newt="")
    for sync in sync_phone, sync_laptop, sync_phone:
        sync()
    writes = drive.writes
    for sync in sync_laptop, sync_phone:
        sync()
    assert (drive.writes, sorted(shelf(phone)), len(shelf(laptop))) == (
        writes,
        sorted(shelf(laptop)),
        2,
    )


def test_a_write_that_the_drive_lost_to_the_others_is_made_again(pair):
    phone, laptop, drive, sync_phone, sync_laptop = pair
    before = drive.content
    save_list(phone, "One", "a", otter="")
    sync_phone()
    drive.content = before
    save_list(laptop, "Two", "b", newt="")
    for sync in sync_laptop, sync_phone, sync_laptop:
        sync()
    assert len(shelf(laptop)) == 2


def test_a_file_that_arrives_during_a_write_is_merged_and_not_written_over(pair):
    phone, laptop, drive, sync_phone, _ = pair
    save_list(phone, "One", "a", otter="")
    save_list(laptop, "Two", "b", newt="")
    drive.before_writing = lambda: setattr(drive, "content", exported(laptop))
    with pytest.raises(BlockingIOError):
        sync_phone()
    sync_phone()
    assert b"Two" in drive.content
    assert len(shelf(phone)) == 2


def test_a_file_that_does_not_all_fit_is_not_written_over(pair):
    phone, laptop, drive, sync_phone, sync_laptop = pair
    save_list(laptop, otter="x" * 300)
    sync_laptop()
    phone.store.memory.with_room(100)
    before = drive.content
    with pytest.raises(LinkedFileError, match="Not all of it"):
        sync_phone()
    assert drive.content == before
