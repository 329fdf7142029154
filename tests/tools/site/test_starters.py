from tools.paths import ROOT
from tools.site.starters import in_snapshot, starters


def test_neither_the_snapshot_nor_a_starter_holds_the_list_reader_or_the_classroom():
    files = (ROOT / "game").rglob("*.py")
    sources = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in files}
    held = [name for name in in_snapshot(sources) if ".lists." in name]
    assert "game.shell.lists.view" in held
    assert not [name for name in held if "reader" in name or "editor" in name]
    assert not [it for each in starters(sources).values() for it in each.paths if "reader" in it]
    assert not [name for name in in_snapshot(sources) if ".classroom.screens" in name]
