import pytest

from game.core.tiles.keyboard import latin_key


@pytest.mark.parametrize(
    ("typed", "code", "letter"),
    [("ф", "KeyA", "a"), ("Я", "KeyZ", "z"), ("ς", "KeyW", "w"), (";", "KeyQ", "q")],
)
def test_a_key_in_another_alphabet_gives_its_latin_letter(typed, code, letter):
    assert latin_key(typed, code) == letter


@pytest.mark.parametrize(
    ("typed", "code"),
    [("a", "KeyQ"), ("é", "KeyE"), ("?", "KeyM"), (";", "KeyZ"), ("ж", "Semicolon"), ("ж", "")],
)
def test_latin_layouts_and_keys_with_no_latin_letter_are_left_alone(typed, code):
    assert latin_key(typed, code) == typed
