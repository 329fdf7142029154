from pathlib import Path

import pytest

from game.forge.rules.gallery import LOOKS
from game.forge.rules.model.catalogue import ALL_CREATURES
from game.forge.screens.parts.cues import CUES, MUSIC
from tests.tools.site.media import picture, tone, write_files
from tools.site.forge.drop_ins import PATHS, gather

HERO, CLICK = "images/player/hero_portrait.jpg", "sounds/ui/sfx_tile_click.wav"
SQUARE = picture(300, 300, "JPEG")


def test_every_sound_and_creature_can_be_replaced_and_has_a_built_in():
    names = {Path(path).stem for path in PATHS}
    assert names >= {*CUES, MUSIC, *(f"enemy_{name}" for name in ALL_CREATURES)}
    assert set(LOOKS) >= set(ALL_CREATURES)


def test_right_files_pass_in_silence_and_so_do_missing_folders_and_clutter(tmp_path):
    assert gather(tmp_path) == ({}, [])
    files = {HERO: SQUARE, CLICK: tone(0.2)}
    write_files(tmp_path, files | {"images/.DS_Store": b""})
    assert gather(tmp_path) == (files, [])


@pytest.mark.parametrize(
    ("path", "body", "is_served", "warning"),
    [
        ("images/player/Hero_Portrait.JPEG", SQUARE, False, f"the nearest is {HERO}"),
        ("sounds/sfx_tile_click.wav", tone(0.1), False, f"the nearest is {CLICK}"),
        (HERO, picture(300, 300, "PNG"), False, "what it holds is not JPG"),
        (CLICK, b"", False, "what it holds is not WAV"),
        (HERO, picture(200, 200, "JPEG"), True, "should be at least 300×300"),
        (HERO, picture(400, 300, "JPEG"), True, "will be cropped to a square"),
        (HERO, SQUARE[:200], True, "could not be read"),
        (CLICK, tone(1), True, "lasts 1.0 s"),
        (CLICK, tone(0.1) + bytes(6_000_000), True, "is 6.0 MB"),
    ],
    ids=range(9),
)
def test_a_wrong_name_format_or_size_is_named(tmp_path, path, body, is_served, warning):
    write_files(tmp_path, {path: body})
    found, [told] = gather(tmp_path)
    assert (path in found) == is_served
    assert told.startswith(path)
    assert warning in told


def test_of_two_formats_one_is_served(tmp_path):
    write_files(tmp_path, {HERO: SQUARE, HERO.replace("jpg", "webp"): picture(300, 300, "WEBP")})
    found, [told] = gather(tmp_path)
    assert (list(found), told.endswith(f"{HERO} is used instead.")) == ([HERO], True)


@pytest.mark.parametrize(("suffix", "body"), [("mp3", b"ID3\x04"), ("ogg", b"OggS\x00")])
def test_the_music_may_be_mp3_or_ogg(tmp_path, suffix, body):
    files = {f"sounds/music/{MUSIC}.{suffix}": body}
    write_files(tmp_path, files)
    assert gather(tmp_path) == (files, [])
