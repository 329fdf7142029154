import json

import pytest

from game.core.dailies.log import DailyLog, log_key
from game.core.learning.lexicon import BUCKETS, Lexicon
from game.core.saves import backup
from game.core.saves.sections import LARGEST_FILE, BackupError
from game.core.saves.settings import SETTINGS, Settings
from tests.storage import Memory, open_store

KEYS = [*BUCKETS, log_key("scramble"), SETTINGS]


def played(*learned, score=100):
    memory = Memory()
    store = open_store(memory)
    for word in learned:
        Lexicon(store).learn(word, "scramble", 1000)
    DailyLog(store, "scramble").finish(3, score)
    return memory


def exported(memory):
    return backup.export(open_store(memory), KEYS)


def restore(memory, file):
    return backup.restore(open_store(memory), KEYS, file)


def values_in(memory):
    return {name: json.loads(text)["data"] for name, text in memory.items()}


def test_export_erase_import_and_import_again():
    memory = played("otter", "heron")
    open_store(memory).write(SETTINGS, Settings(sound=True))
    before, file = values_in(memory), exported(memory).encode()
    open_store(memory).erase()
    assert memory == {}
    assert restore(memory, file).summary() == (
        "Imported: lexicon (2 new), daily history (1 new), settings."
    )
    assert values_in(restored := dict(memory)) == before
    assert restore(memory, file).summary().startswith("Nothing new")
    assert memory == restored


def test_an_import_adds_and_never_lowers():
    memory = played("otter", "otter", score=150)
    report = restore(memory, exported(played("otter", "heron")).encode())
    assert report.summary() == "Imported: lexicon (1 new)."
    store = open_store(memory)
    assert Lexicon(store).get("otter").times == 2
    assert DailyLog(store, "scramble").get(3).score == 150


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encoding_and_layout_make_no_difference(encoding, line_end):
    original, memory = played("otter"), Memory()
    text = json.dumps(json.loads(exported(original)), indent=4, sort_keys=True)
    restore(memory, text.replace("\n", line_end).encode(encoding))
    assert values_in(memory) == values_in(original)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b" " * (LARGEST_FILE + 1), "over 64 MB"),
        (b"[" * 100_000, "nested too deep"),
        (b'{"a":' * 2000 + b"1" + b"}" * 2000, "nested too deep"),
        (b"", "is empty"),
        (b'{"app": "inkh', "cut short or is not JSON"),
        (b'{"app":"inkhoard","v":2,"versions":{"settings":9},"saved":{"settings":{}}}', "newer"),
        (b'{"app":"inkhoard","v":1,"saved":{"settings":{"later":1}}}', "newer Inkhoard"),
        (b"%PDF-1.7", "is not JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not an Inkhoard export"),
        (b'{"name": "left-pad"}', "not an Inkhoard export"),
        (b'{"app": "inkhoard", "v": 4, "saved": {}}', "newer Inkhoard"),
    ],
    ids=range(11),
)
def test_a_file_of_another_kind_is_refused_with_the_cause(file, cause):
    with pytest.raises(BackupError, match=cause):
        restore(Memory(), file)


def test_nothing_is_written_unless_the_whole_file_is_sound():
    document, memory = json.loads(exported(played("otter"))), Memory()
    document["saved"]["settings"] = {"sound": "loud"}
    with pytest.raises(BackupError, match="settings: sound is not true or false"):
        restore(memory, json.dumps(document).encode())
    assert memory == {}


def test_what_cannot_be_read_is_exported_apart_and_the_rest_imports():
    memory, fresh = played("otter"), Memory()
    unsound, newer = '{"v":1,"data":{"sound":true,"motion":7}}', '{"v":9,"data":0}'
    memory.update({"inkhoard:settings": unsound, "inkhoard:scramble:days": newer})
    file = exported(memory)
    assert set(json.loads(file)["unread"].values()) == {unsound, newer}
    assert restore(fresh, file.encode()).summary() == (
        "Imported: lexicon (1 new), settings. "
        "Left out, as it is damaged or newer: settings, daily history."
    )
