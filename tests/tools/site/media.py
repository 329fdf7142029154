"""Small sounds and pictures, as a host might drop them in."""

import io
import wave
from array import array
from math import sin, tau

from PIL import Image

RATE = 16_000


def tone(seconds):
    """A WAV file of 1 kHz at half of full scale."""
    samples = (round(16_384 * sin(tau * 1000 * at / RATE)) for at in range(int(RATE * seconds)))
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes(array("h", samples))
    return file.getvalue()


def picture(width, height, kind):
    file = io.BytesIO()
    Image.new("RGB", (width, height), "teal").save(file, kind)
    return file.getvalue()


def write_files(root, files):
    for path, body in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(body)
