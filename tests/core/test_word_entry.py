from game.core.words.definitions import FullSense, Sense
from game.core.words.word_entry import WordEntry

PAINT = Sense("verb", "To add colour to.", "Paint it grey.", "peɪnt")
LIQUID = Sense("noun", "A liquid for walls.", "", "peɪnt")
ENTRY = WordEntry(
    [
        FullSense(PAINT, [PAINT.example, "We painted the door."], "own"),
        FullSense(LIQUID, [], "own"),
    ],
    translations=["", "pintura"],
)


def test_the_sense_that_was_met_leads_and_each_keeps_its_own_translation():
    first, (other,) = ENTRY.led_by(Sense("", "A liquid"))
    assert first == (LIQUID, [], "pintura")
    assert other == (PAINT, ["We painted the door."], "")


def test_a_players_own_meaning_is_never_respelled_or_translated():
    entry = ENTRY._replace(respellings={"colour": "color"})
    first, others = entry.led_by(Sense("", "Wet colour"))
    assert first == (Sense("", "Wet colour", ipa="peɪnt"), (), "")
    assert len(others) == 2


def test_our_sentence_is_shown_once_though_a_lists_meaning_has_borrowed_it():
    first, others = ENTRY.led_by(Sense("verb", "pintar", PAINT.example))
    assert [each.sense.example for each in (first, *others)].count(PAINT.example) == 1


def test_a_sense_is_known_in_either_spelling_and_is_shown_in_the_players():
    entry = ENTRY._replace(respellings={"colour": "color", "grey": "gray"})
    american = PAINT._replace(definition="To add color to.", example="Paint it gray.")
    for met in (PAINT, american):
        first, others = entry.led_by(met)
        assert (first.sense, len(others)) == (american, 1)
