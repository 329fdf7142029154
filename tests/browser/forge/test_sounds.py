"""The built-in sounds, and a host's own sounds and pictures in their place."""

import re

import pytest
from playwright.sync_api import expect

from game.forge.rules.board.grid import Board
from game.forge.screens.parts.cues import CUES
from inkhoard.server import Server
from tests.browser import sounds
from tests.browser.forge.gallery import LAST_BLOW
from tests.browser.forge.helpers import restage, resumed, type_word
from tests.browser.harness import Visitor
from tests.browser.player import control, part, stored
from tests.forge.scenes import PLAIN_FOE, TILES, facing, fighting, scene
from tests.tools.site.media import picture, tone, write_files
from tools.site.build import assemble, gather
from tools.site.forge.step import forge_files


def test_all_sounds_are_audible_unclipped_and_their_own_and_muted_is_silent(visit):
    page = resumed(visit, scene(), init_script=sounds.RECORDER, reduced_motion=True)
    type_word(page, "plan")
    assert page.evaluate("window.recording") is None
    control(page, "mute").click()
    restage(page, scene(Board(TILES, charged=(0,)), PLAIN_FOE._replace(guard=5, turn=2), energy=12))
    cues = {}

    def press(key, *names):
        before = sounds.cues_played(page)
        page.keyboard.press(key)
        cues.update(zip(names, range(before, sounds.cues_played(page)), strict=True))

    press("p", "sfx_tile_click")
    press("Backspace", "sfx_tile_deselect")
    press("x", "sfx_error_buzz")
    press("1", "sfx_buff_trigger")
    page.keyboard.type("plan")
    press("Enter", "sfx_cast_spell", "sfx_guard_break", "sfx_enemy_hit")
    press("2", "sfx_scramble_grid", "sfx_enemy_attack", "sfx_player_hurt")
    restage(page, facing("gargoyle"))
    cues["sfx_keeper_roar"] = sounds.last_cue(page)
    restage(page, LAST_BLOW)
    type_word(page, "plane")
    cues["sfx_victory"] = sounds.last_cue(page)
    assert set(cues) == set(CUES)

    heard = sounds.render(page, cues)
    sounds.assert_audible_unclipped_and_distinct(heard)
    for name in ("tile_click", "tile_deselect", "error_buzz", "scramble_grid"):
        assert heard[f"sfx_{name}"].seconds < 0.3


@pytest.fixture
def visit_own_site(browser, tmp_path):
    sound, portrait = tone(seconds=0.25), picture(320, 320, "JPEG")
    files = {
        "sounds/ui/sfx_tile_click.wav": sound,
        "sounds/ui/sfx_tile_deselect.wav": sound[:12],
        "images/enemies/enemy_mimic.jpg": portrait,
        "images/enemies/enemy_kraken.jpg": portrait,
        "images/player/hero_portrait.jpg": portrait[:20],
        "images/player/stormbinder_portrait.jpg": portrait,
    }
    write_files(tmp_path, files)
    with Server(assemble(gather() | forge_files(tmp_path))).running() as server:
        visitor = Visitor(browser, server.url)
        yield visitor
        visitor.close()
    assert visitor.problems == []


def test_drop_in_files_are_used_and_broken_ones_give_way_to_the_built_in(visit_own_site):
    page = resumed(
        visit_own_site,
        scene(),
        storage=stored(settings={"sound": True, "effects_volume": 100}),
        init_script=sounds.RECORDER,
        reduced_motion=True,
        snapshot=False,
    )
    for sitter, file in [("foe", "enemies/enemy_mimic.jpg"), ("hero", "portraits/hero.svg")]:
        portrait = part(page, f"{sitter}-portrait")
        expect(portrait).to_have_attribute("src", re.compile(f"{file}$"))
        assert portrait.evaluate("(each) => each.decode().then(() => each.naturalWidth)") > 0

    cues = {}
    for name, key in [("own", "p"), ("built-in", "Backspace")]:
        cues[name] = sounds.cues_played(page)
        page.keyboard.press(key)
        while sounds.last_cue(page) < cues[name]:  # while the file is fetched and decoded
            page.clock.run_for(0)
    heard = sounds.render(page, cues)
    assert heard["own"][:2] == pytest.approx((0.5, 0.25), abs=0.02)
    assert 0.03 < heard["built-in"].seconds <= CUES["sfx_tile_deselect"][0].seconds

    restage(page, fighting("kraken"))
    for sitter, file in [("foe", "enemy_kraken.jpg"), ("hero", "stormbinder_portrait.jpg")]:
        expect(part(page, f"{sitter}-portrait")).to_have_attribute("src", re.compile(f"{file}$"))
