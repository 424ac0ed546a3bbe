"""Synthesise the game's sounds: python scripts/make_sounds.py [FOLDER]

Cards are filtered noise, tunes are a balalaika and a music box, and all of it is in A, so that
sounds which overlap agree.
"""

import random
import struct
import sys
import wave
from collections.abc import Callable, Iterator
from itertools import accumulate
from math import cos, exp, pi, sin, sqrt, tau
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).parents[1] / "src" / "zhopa" / "art" / "sounds"
CEILING = 0.7

Samples = list[float]
Instrument = Callable[[float, float], Samples]


def times(seconds: float) -> list[float]:
    return [i / RATE for i in range(round(seconds * RATE))]


def hertz(note: str) -> float:
    semitone = "C.D.EF.G.A.B".index(note[0]) + ("#" in note)
    return 440 * 2 ** (int(note[-1]) - 4 + (semitone - 9) / 12)


def fade(samples: Samples, rise: float, fall: float) -> Samples:
    def ease(position: float) -> float:
        return 1 if position >= 1 else (1 - cos(pi * position)) / 2

    last = len(samples) - 1
    return [
        value * ease(i / RATE / rise) * ease((last - i) / RATE / fall)
        for i, value in enumerate(samples)
    ]


def mix(*layers: tuple[float, float, Samples]) -> Samples:
    """Add up layers, each given as (start, gain, samples)."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in layers)
    for start, gain, samples in layers:
        for i, value in enumerate(samples, round(start * RATE)):
            mixed[i] += gain * value
    return mixed


def ring(partials: list[tuple[float, float, float]], seconds: float) -> Samples:
    """Something struck: partials of (frequency, gain, decay per second)."""
    audible = [partial for partial in partials if partial[0] < RATE * 0.42]
    samples = [
        sum(gain * exp(-decay * t) * sin(tau * pitch * t) for pitch, gain, decay in audible)
        for t in times(seconds)
    ]
    return fade(samples, 0.002, seconds / 3)


def balalaika(pitch: float, seconds: float) -> Samples:
    # Two strings, never quite in unison, plucked a fifth of the way along.
    partials = [
        (pitch * n * tuning, gain * sin(pi * n * 0.19) / n**1.2, 4.0 + 3 * n)
        for n in range(1, 10)
        for tuning, gain in ((1, 1), (1.003, 0.5))
    ]
    return ring(partials, seconds)


def music_box(pitch: float, seconds: float) -> Samples:
    return ring([(pitch, 1, 6), (pitch * 2, 0.16, 10), (pitch * 5.4, 0.07, 38)], seconds)


def wood(pitch: float, seconds: float) -> Samples:
    return ring([(pitch, 1, 48), (pitch * 2.4, 0.4, 85), (pitch * 4.1, 0.15, 140)], seconds)


def trombone(note: str, seconds: float, sag: float = 0) -> Samples:
    """One "wah": the mute opens and shuts, and a long note wobbles and sinks by `sag`."""
    samples, phase, pitch = [], 0.0, hertz(note)
    for t in times(seconds):
        bend = 1 - 0.04 * exp(-t * 35) - sag * (t / seconds) ** 2
        phase += tau * pitch * (bend + 0.4 * sag * t / seconds * sin(tau * 6 * t)) / RATE
        mouth = 350 + 900 * sin(pi * (t / seconds) ** 0.6) ** 2
        samples.append(
            sum(sin(n * phase) / n**0.6 / (1 + (n * pitch / mouth) ** 4) for n in range(1, 14))
        )
    return fade(samples, 0.03, seconds / 3)


def paper(seconds: float, start: float, end: float, rise: float, seed: int = 0) -> Samples:
    """A rustle: noise through a band that slides from `start` to `end` hertz."""
    chance = random.Random(seed)
    samples, low, band, soft = [], 0.0, 0.0, 0.0
    for t in times(seconds):
        step = 2 * sin(pi * start * (end / start) ** (t / seconds) / RATE)
        low += step * band
        band += step * (chance.random() * 2 - 1 - low - band)
        soft += 0.6 * (band - soft)
        samples.append(soft * exp(-3 * max(0, t - rise) / seconds))
    return fade(samples, rise, (seconds - rise) * 0.8)


def slap(seed: int = 0) -> Samples:
    """A card landing on cloth."""
    return mix((0, 1, paper(0.06, 2400, 1100, 0.002, seed)), (0.002, 0.22, wood(165, 0.09)))


def tune(instrument: Instrument, notes: str, beat: float, seconds: float = 0.45) -> Samples:
    """Notes a beat apart. A dot is a rest, and a plus joins the strings of a strummed chord."""
    return mix(
        *(
            (place * beat + string * 0.013, 1, instrument(hertz(note), seconds))
            for place, chord in enumerate(notes.split())
            if chord != "."
            for string, note in enumerate(chord.split("+"))
        )
    )


def room(samples: Samples) -> Samples:
    """A few faint echoes, so that a tune is not bone dry."""
    echoes = ((0, 1), (0.023, 0.13), (0.041, -0.1), (0.067, 0.07), (0.101, -0.05))
    return mix(*((delay, gain, samples) for delay, gain in echoes))


def riffle() -> Samples:
    flicks = [
        (0.5 * (i / 24) ** 0.85, 0.4 + 0.6 * sin(pi * i / 24), paper(0.03, 2700, 1700, 0.002, i))
        for i in range(24)
    ]
    return mix(*flicks, (0.5, 0.5, paper(0.2, 900, 2000, 0.08)), (0.7, 0.7, slap(3)))


def sounds() -> Iterator[tuple[str, float, Samples]]:
    """Each sound's name, loudness in decibels and samples. The frequent ones are the quiet ones."""
    yield "deal", -31, paper(0.075, 1600, 2900, 0.012)
    yield "play", -25, mix((0, 0.3, paper(0.06, 1300, 2300, 0.04, 1)), (0.035, 1, slap()))
    yield "draw", -28, paper(0.19, 1000, 2700, 0.08, 2)
    yield "take", -27, mix(*((i * 0.08, 1, paper(0.15, 2500, 1000, 0.04, i)) for i in range(3)))
    yield "shuffle", -27, riffle()
    yield "pass", -26, tune(wood, "E4 D4", 0.12, 0.12)
    yield "click", -33, wood(880, 0.04)
    yield "tick", -27, wood(1319, 0.07)
    yield "nope", -24, tune(balalaika, "B3 A3", 0.1, 0.09)
    yield "skip", -22, room(tune(balalaika, "E5 A4", 0.1, 0.25))
    yield "again", -22, room(tune(balalaika, "A4 C#5 E5", 0.065, 0.3))
    yield "order", -22, room(tune(music_box, "A4 E5 A5 B5 E6", 0.055))
    yield "debt", -22, room(tune(balalaika, "A3 A3+E4", 0.09, 0.32))
    yield "debt2", -21, room(tune(balalaika, "C4 C4 C4+G4", 0.08, 0.32))
    yield "debt3", -20, room(tune(balalaika, "E4 E4 E4 E4+B4", 0.07, 0.32))
    yield "debt4", -19, room(tune(balalaika, "A4 A4 A4 A4 A4+E5+A5", 0.06, 0.4))
    yield "turn", -26, room(tune(music_box, "E5 A5", 0.11))
    yield "one-card", -21, room(tune(music_box, "A5 E6 A5 E6", 0.085, 0.35))
    yield "chat", -28, tune(music_box, "B5 E6", 0.05, 0.12)
    yield "join", -24, room(tune(music_box, "A4 C#5 E5", 0.09, 0.35))
    yield "timeout", -21, room(tune(balalaika, "E5 C5 D#4+A4", 0.11))
    yield "round", -20, room(tune(balalaika, "E4 A4 C#5 A4+C#5+E5", 0.1, 0.6))
    yield "lucky", -20, room(tune(music_box, "A4 C#5 E5 A5 C#6 E6 . C#6 E6+A6", 0.065, 0.65))
    yield "lose", -21, room(tune(balalaika, "A4+E5 D5 E4+C5 B4 . A3+E4+C5+A4", 0.23, 0.8))

    sighs = [(i * 0.29, 1, trombone(note, 0.27)) for i, note in enumerate(("C4", "B3", "A#3"))]
    yield "letter", -20, room(mix(*sighs, (0.87, 1, trombone("A3", 0.85, sag=0.07))))

    melody = tune(balalaika, "E5 E5 C#5 E5 F#5 F#5 D5 F#5 E5 F#5 G#5 B5", 0.11, 0.3)
    chords = tune(balalaika, "A3 E4+A4 D4 F#4+A4 E4 G#4+B4", 0.22, 0.3)
    tremolo = tune(balalaika, "A5 E5 A5 E5 A5 E5", 0.055, 0.2)
    last = tune(balalaika, "A3+E4+C#5+A5", 0, 0.8)
    yield (
        "win",
        -18,
        room(mix((0, 1, melody), (0, 0.6, chords), (1.32, 0.8, tremolo), (1.7, 1, last))),
    )


def master(samples: Samples, decibels: float) -> Samples:
    """Bring the loudest tenth of a second to `decibels`, as far as the ceiling allows."""
    window = RATE // 10
    energy = [0, *accumulate(value**2 for value in samples + [0.0] * window)]
    loudest = sqrt(max(b - a for a, b in zip(energy, energy[window:], strict=False)) / window)
    gain = min(10 ** (decibels / 20) / loudest, CEILING / max(map(abs, samples)))
    return [value * gain for value in samples]


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, decibels, samples in sounds():
        levels = [round(value * 32767) for value in master(samples, decibels)]
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"{len(levels)}h", *levels))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else FOLDER)
