"""Write the clock's chimes to resources/sounds: python packaging/sounds.py"""

import io
import wave
from collections.abc import Sequence
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
RATE = 24_000
PEAK = 0.89  # a decibel of room for the system's resampling

# Talk masks what lies below 500 Hz, and a laptop cannot play it. The overtones reach 2 to 4 kHz, where ears are best.
C5, E5, G5, A5, C6, D6, E6, G6 = 523.25, 659.26, 783.99, 880.0, 1046.5, 1174.66, 1318.51, 1567.98
BELL = ((1, 1.0), (2, 0.55), (3, 0.3), (4, 0.14))  # multiple of the pitch, and its strength
HORN = ((1, 1.0), (2, 0.7), (3, 0.55), (4, 0.3), (5, 0.15))

# Each has a shape of its own: two pings, a climb, a slow fall, a call. A note is start, pitch and seconds to fade.
CHIMES: dict[str, tuple[Sequence[tuple[int, float]], float, Sequence[tuple[float, float, float]]]] = {
    "minute": (BELL, 1.5, [(0, E6, 0.2), (0.3, E6, 0.4)]),
    "level": (
        BELL,
        3.0,
        [(0, C5, 0.4), (0.18, E5, 0.4), (0.36, G5, 0.4), (0.54, C6, 0.5)]
        + [(0.95, pitch, 0.7) for pitch in (G5, C6, E6, G6)],
    ),
    "break": (BELL, 3.4, [(0, E6, 0.5), (0.5, C6, 0.5), (1.0, G5, 0.5), (1.5, C5, 0.8)]),
    "break-over": (
        HORN,
        3.0,
        [
            (start + after, pitch, fade)
            for start in (0, 1.1)
            for after, pitch, fade in ((0, A5, 0.09), (0.15, A5, 0.09), (0.3, A5, 0.09), (0.45, D6, 0.45))
        ],
    ),
    # Struck one to four times after a chime, they tell several events apart.
    "stroke-middle": (HORN, 0.6, [(0, G5, 0.25)]),
    "stroke-high": (HORN, 0.6, [(0, E6, 0.25)]),
    "stroke-low": (HORN, 0.6, [(0, C5, 0.25)]),
}


def samples(name: str) -> np.ndarray:
    overtones, seconds, notes = CHIMES[name]
    time = np.arange(round(seconds * RATE)) / RATE
    sound = np.zeros_like(time)
    for start, pitch, fade in notes:
        age = np.maximum(time - start, 0)
        attack = np.minimum(age / 0.006, 1)  # any faster would click
        for multiple, strength in overtones:
            sound += (
                strength * attack * np.exp(-age * multiple**0.5 / fade) * np.sin(2 * np.pi * pitch * multiple * age)
            )
    # Rounding off the peaks makes the whole louder at the same height.
    sound = np.tanh(1.6 * sound / np.abs(sound).max()) * np.minimum((time[-1] - time) / 0.3, 1)
    return np.asarray(np.round(sound / np.abs(sound).max() * PEAK * 32767).astype("<i2"))


def wav(name: str) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples(name).tobytes())
    return content.getvalue()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in CHIMES:
        (FOLDER / f"{name}.wav").write_bytes(wav(name))
