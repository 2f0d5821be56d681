"""Synthesises the game's sounds into assets/sounds."""

import argparse
import wave

import numpy as np
import numpy.typing as npt

from game.rules.size import LARGEST
from tools import ROOT

RATE = 22_050
Samples = npt.NDArray[np.float64]
noise = np.random.default_rng(4)


def ring(hertz: float, fade_seconds: float, seconds: float) -> Samples:
    time = np.arange(int(RATE * seconds)) / RATE
    attack = np.minimum(time / 0.001, 1)
    return np.sin(2 * np.pi * hertz * time) * np.exp(-time / fade_seconds) * attack


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part is a start, in seconds, and a sound."""
    track = np.zeros(max(int(start * RATE) + len(sound) for start, sound in parts))
    for start, sound in parts:
        track[int(start * RATE) :][: len(sound)] += sound
    return track


def clack(hertz: float) -> Samples:
    """Plastic on plastic: a few unrelated overtones, a thud, and a very short hiss."""
    modes = (
        (1, 0.028, 1),
        (1.73, 0.018, 0.7),
        (2.91, 0.011, 0.5),
        (4.4, 0.006, 0.3),
        (0.31, 0.04, 0.6),
    )
    tone = sum(level * ring(hertz * ratio, fade, 0.22) for ratio, fade, level in modes)
    hiss = noise.uniform(-1, 1, int(RATE * 0.22)) * np.exp(-np.arange(int(RATE * 0.22)) / 45)
    return tone + 0.6 * hiss


def landing(rows_fallen: int) -> Samples:
    """A longer fall is lower, and bounces for longer."""
    hertz = 980 - 85 * rows_fallen
    return mix((0, clack(hertz)), (0.08 * rows_fallen**0.5, 0.25 * clack(hertz * 1.06)))


def tune(semitones: list[int], beat: float) -> Samples:
    def bell(step: int) -> Samples:
        hertz = 523.25 * 2 ** (step / 12)
        return ring(hertz, 0.16, 0.9) + 0.3 * ring(2 * hertz, 0.08, 0.9)

    return mix(*((index * beat, bell(step)) for index, step in enumerate(semitones)))


def sounds() -> dict[str, tuple[Samples, float]]:
    """Each with its peak level."""
    rattle = [(start, clack(noise.uniform(450, 950))) for start in noise.uniform(0, 0.45, 14)]
    return {
        **{
            f"land-{rows}": (landing(rows), 0.35 + 0.09 * rows)
            for rows in range(1, LARGEST.height + 1)
        },
        "win": (tune([0, 4, 7, 12, 7, 12, 16], 0.09), 0.6),
        "loss": (tune([-5, -8, -12], 0.17), 0.45),
        "draw": (tune([-5, 0, -5], 0.15), 0.4),
        "refuse": (mix((0, ring(190, 0.03, 0.15)), (0.08, ring(160, 0.04, 0.2))), 0.4),
        "press": (ring(1250, 0.008, 0.06), 0.2),
        "award": (tune([12, 16, 19, 24], 0.06), 0.45),
        "spill": (mix(*rattle), 0.45),
    }


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name, (samples, peak) in sounds().items():
        with wave.open(str(ROOT / "assets" / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples / abs(samples).max() * peak * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
