"""Synthesise the game's sounds."""

import argparse
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
# Each partial is a multiple of the pitch, a level, and the seconds in which it falls by 1/e.
Timbre = tuple[tuple[float, float, float], ...]

SOUNDS = Path(__file__).resolve().parents[1] / "assets" / "sounds"
RATE = 44_100

TILE: Timbre = ((1, 1, 0.008), (1.58, 0.7, 0.006), (2.31, 0.4, 0.004), (3.4, 0.15, 0.003))
TABLE: Timbre = ((1, 1, 0.018), (2.2, 0.6, 0.012))
STICK: Timbre = ((1, 1, 0.009), (2.76, 0.25, 0.004))
WOOD: Timbre = ((1, 1, 0.08), (4, 0.15, 0.02))
STRING: Timbre = ((1, 1, 0.19), (2, 0.4, 0.12), (3, 0.18, 0.07), (4, 0.07, 0.04))
MELLOW: Timbre = ((1, 1, 0.17), (2, 0.12, 0.09))
# The second partial is a hair sharp of the first, so the two beat slowly like a real bell.
BELL: Timbre = ((1, 1, 0.42), (1.003, 0.3, 0.5), (2, 0.25, 0.25), (3.01, 0.08, 0.13), (4.2, 0.03, 0.07))

# One pentatonic scale throughout, so that sounds which overlap never clash.
D4, FS4, A4, D5, E5, FS5, A5, D6 = (440 * 2 ** (step / 12) for step in (-7, -3, 0, 5, 7, 9, 12, 17))


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def fade_in(signal: Signal, seconds: float) -> Signal:
    progress = np.minimum(np.arange(len(signal)) / (seconds * RATE), 1)
    return np.asarray(signal * np.sin(progress * np.pi / 2) ** 2)


def fade_out(signal: Signal, seconds: float) -> Signal:
    return fade_in(signal[::-1], seconds)[::-1]


def note(pitch: float, timbre: Timbre, attack: float = 0.004) -> Signal:
    seconds = 5 * max(decay for _, _, decay in timbre)
    time = clock(seconds)
    partials = [
        level * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time / decay)
        for ratio, level, decay in timbre
    ]
    return fade_out(fade_in(np.sum(partials, axis=0), attack), seconds / 3)


def scuff(seed: int) -> Signal:
    """The noise of first contact, dulled as felt would dull it."""
    time = clock(0.03)
    noise = np.random.default_rng(seed).uniform(-1, 1, len(time))
    window = np.hanning(15)
    return fade_in(np.convolve(noise, window / window.sum(), "same") * np.exp(-time / 0.004), 0.0005)


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up signals, each given with its start in seconds and its level."""
    total = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in parts))
    for start, level, signal in parts:
        total[round(start * RATE) :][: len(signal)] += level * signal
    return total


def run(pitches: list[float], timbre: Timbre, gap: float, attack: float = 0.004) -> Signal:
    return mix(*((gap * step, 1, note(pitch, timbre, attack)) for step, pitch in enumerate(pitches)))


def clack(pitch: float) -> Signal:
    return mix((0, 0.7, note(pitch, TILE, 0.0005)), (0, 0.55, note(190, TABLE, 0.001)), (0, 1.5, scuff(1)))


def tick() -> Signal:
    tap = note(2500, STICK, 0.0005)
    return mix((0, 1, tap), (0, 0.8, scuff(2)), (0.034, 0.25, tap))


def sounds() -> dict[str, tuple[Signal, float]]:
    """Each sound with its peak in dBFS. The tick repeats and the lamp is bad news, so they are quieter."""
    chord = run([FS5, A5, D6], BELL, 0.02)
    return {
        "discard": (clack(1250), -12),
        "deal": (mix(*((0.055 * n, 1 - 0.3 * (n % 2), clack(1100 + 90 * (n % 4))) for n in range(14))), -18),
        "dora": (mix((0, 1, clack(1600)), (0.03, 0.35, note(D6, MELLOW))), -15),
        "call": (mix((0, 1, clack(1400)), (0.02, 0.8, run([A4, D5], WOOD, 0.08))), -12),
        "riichi": (mix((0, 0.8, tick()), (0.05, 1, run([E5, A5], STRING, 0.09))), -12),
        "win": (run([A4, D5, FS5, A5, D6], STRING, 0.075), -12),
        "limit": (
            mix((0, 1, run([D4, A4, D5], STRING, 0.09)), (0.3, 0.8, chord)),
            -12,
        ),
        "lamp_out": (run([A4, FS4], MELLOW, 0.2, attack=0.025), -14),
        "stick": (tick(), -14),
        "nagashi": (run([D4, A4, D5, FS5, A5], BELL, 0.11, attack=0.01)[: 2 * RATE], -12),
    }


def write(path: Path, signal: Signal, peak: float) -> None:
    signal = fade_out(signal, len(signal) / RATE / 4)
    samples = signal / np.abs(signal).max() * 10 ** (peak / 20) * 32_767
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.round().astype(np.int16).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=SOUNDS, help="where to write (default: assets/sounds)")
    folder = parser.parse_args().out
    folder.mkdir(parents=True, exist_ok=True)
    for name, (signal, peak) in sounds().items():
        write(folder / f"{name}.wav", signal, peak)


if __name__ == "__main__":
    main()
