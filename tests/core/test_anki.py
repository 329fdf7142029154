"""Run by `python dev.py test --anki`: Anki's own library reads our export, and we read its own."""

from datetime import date

import pytest
from anki.collection import Collection, ExportAnkiPackageOptions, ImportCsvRequest

from game.core.lists.reader.reading import read_list
from game.shell.lexicon.files import Exported, as_anki
from tools.list_files import open_named


@pytest.fixture
def collection(tmp_path):
    opened = Collection(str(tmp_path / "collection.anki2"))
    yield opened
    opened.close()


def import_meanings(collection, path, **meanings):
    """As File, then Import does, with nothing changed in its dialog."""
    rest = ("common", ["animals"], date(2026, 12, 1), ["scramble"], 1, False, None)
    path.write_bytes(as_anki(Exported(word, text, *rest) for word, text in meanings.items()))
    metadata = collection.get_csv_metadata(str(path), delimiter=None)
    collection.import_csv(ImportCsvRequest(path=str(path), metadata=metadata))


def notes_in(collection, deck):
    return sorted(collection.get_note(id_).fields for id_ in collection.find_notes(f"deck:{deck}"))


def test_importing_twice_updates_our_notes_and_leaves_the_players_own_alone(collection, tmp_path):
    own = collection.new_note(collection.models.by_name("Basic"))
    own.fields = ["otter", "die Otter"]
    collection.add_note(own, collection.decks.id("German"))

    import_meanings(collection, tmp_path / "first.txt", otter="A swimmer.", owl="A bird.")
    import_meanings(collection, tmp_path / "second.txt", otter="A river animal.", owl="A bird.")

    assert notes_in(collection, "German") == [["otter", "die Otter"]]
    assert collection.get_note(own.id).tags == []
    assert notes_in(collection, "Inkhoard") == [["otter", "A river animal."], ["owl", "A bird."]]
    assert collection.note_count() == 3


@pytest.fixture(params=[False, True], ids=["zstd", "for older versions"])
def package(request, collection, tmp_path):
    """A package as File, then Export writes it."""
    notes = [
        ("Basic", ["quay", "where ships <b>tie&nbsp;up</b>"]),
        ("Basic (and reversed card)", ["keel", "a boat’s spine"]),
        ("Cloze", ["The storm {{c1::abated}} by morning.", "grew weaker"]),
    ]
    for note_type, fields in notes:
        note = collection.new_note(collection.models.by_name(note_type))
        note.fields = fields
        collection.add_note(note, collection.decks.id("English::Sea"))
    options = ExportAnkiPackageOptions(with_media=True, legacy=request.param)
    path = tmp_path / "Sea.apkg"
    collection.export_anki_package(out_path=str(path), options=options, limit=None)
    return path


def test_a_package_that_anki_wrote_is_read(package, words):
    assert [entry[:3] for entry in read_list(open_named(str(package)).text, words).words] == [
        ("quay", "where ships tie up", ""),
        ("keel", "a boat’s spine", ""),
        ("abated", "grew weaker", "The storm abated by morning."),
    ]
