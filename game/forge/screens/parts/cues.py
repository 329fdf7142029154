"""The built-in sounds, under the names of the files that can replace them."""

from game.core.play.cues import Cue, Voice, note


def _knock(start: float, pitch: float, gain: float) -> Cue:
    return (
        Voice("sine", pitch, 0.11, gain, start, glide_to=pitch / 2),
        Voice("noise", pitch * 6, 0.035, gain * 0.8, start),
    )


def _heartbeat(start: float, gain: float) -> Cue:
    return (
        Voice("sine", 78, 0.22, gain, start, glide_to=38, attack=0.012),
        Voice("triangle", 120, 0.12, gain / 3, start, glide_to=60, lowpass=260),
    )


_SHARDS = ((0, 3100), (0.03, 4300), (0.07, 2650), (0.12, 5200), (0.18, 3700), (0.26, 4750))
_FANFARE = (
    (0, 0.3, (-3, 9)),
    (0.16, 0.3, (2, 14)),
    (0.32, 0.3, (6, 18)),
    (0.48, 0.9, (-2, 10, 17)),
    (0.84, 0.9, (0, 12, 19)),
    (1.2, 1.7, (-10, 2, 9, 18, 26)),
)

CUES: dict[str, Cue] = {
    "sfx_tile_click": _knock(0, 210, 0.42),
    "sfx_tile_deselect": (Voice("sine", 420, 0.07, 0.2, glide_to=760),),
    "sfx_error_buzz": (
        # Odd harmonics alone, as from an empty barrel.
        Voice("square", 190, 0.2, 0.22, glide_to=165, lowpass=700),
        Voice("square", 150, 0.17, 0.2, 0.1, glide_to=130, lowpass=520),
    ),
    "sfx_scramble_grid": (
        Voice("noise", 380, 0.26, 0.7, glide_to=900, attack=0.08),
        *_knock(0.06, 150, 0.2),
        *_knock(0.17, 185, 0.26),
    ),
    "sfx_cast_spell": (
        Voice("sawtooth", 82, 0.42, 0.16, glide_to=196, attack=0.24, lowpass=700),
        Voice("sine", 165, 0.42, 0.16, glide_to=392, attack=0.24),
        Voice("noise", 500, 0.36, 0.6, 0.12, glide_to=5200, attack=0.18),
    ),
    "sfx_enemy_hit": (
        Voice("sine", 140, 0.3, 0.6, glide_to=42),
        Voice("noise", 700, 0.12, 0.7),
        *(Voice("noise", 1900 + 500 * n, 0.05, 0.3, 0.05 + 0.04 * n) for n in range(4)),
    ),
    "sfx_guard_break": (
        Voice("noise", 5600, 0.45, 0.4, glide_to=3000),
        *(Voice("sine", pitch, 0.28, 0.08, start) for start, pitch in _SHARDS),
        *(Voice("square", 620 + 90 * n, 0.04, 0.04, 0.06 * n) for n in range(5)),
    ),
    "sfx_buff_trigger": (
        Voice("sine", note(26), 0.7, 0.14),
        Voice("sine", note(33), 0.8, 0.12, 0.07),
        Voice("sine", note(45), 0.5, 0.04, 0.07),
    ),
    "sfx_enemy_attack": (
        Voice("noise", 6000, 0.22, 0.8, glide_to=700, attack=0.04),
        Voice("sawtooth", 900, 0.14, 0.05, 0.02, glide_to=160, lowpass=2400),
    ),
    "sfx_player_hurt": (*_heartbeat(0, 0.7), *_heartbeat(0.2, 0.5)),
    "sfx_keeper_roar": (
        *(Voice("sawtooth", hz, 1.5, 0.13, 0, hz * 0.7, 0.3, lowpass=900) for hz in (98, 104, 147)),
        Voice("noise", 900, 1.3, 0.6, glide_to=220, attack=0.35),
        *_heartbeat(0, 0.45),
    ),
    "sfx_victory": tuple(
        Voice("sawtooth", note(pitch), seconds, 0.09, start, attack=0.03, lowpass=2200)
        for start, seconds, chord in _FANFARE
        for pitch in chord
    ),
}

MUSIC = "bgm_archive_ambient"
