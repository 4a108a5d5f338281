"""Composes the game's sounds, and synthesises the few instruments that play them."""

from enum import Enum, auto
from math import exp, sin, tau
from random import Random
from typing import NamedTuple

from ..rules import Change, Look
from .display import Cheer

RATE = 22_050
"""The samples in each second of sound."""
_SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19)
"""A pentatonic scale in semitones, so that any run of moves is in tune."""


class Instrument(Enum):
    WOOD = auto()
    """A marimba's bar, for a cell that opens."""
    BELL = auto()
    THUD = auto()
    """A stick pushed into earth, for a flag."""
    BOOM = auto()


class Note(NamedTuple):
    instrument: Instrument
    semitones: float = 0
    """How far above the instrument's own pitch it is played."""
    seconds: float = 0
    """How long after the move it starts."""
    volume: float = 0.3


def notes_of_move(changes: list[Change]) -> list[Note]:
    """Return a move's sound: a higher note for a higher number, and a run for an opening."""
    look = changes[0].look
    if look in (Look.FLAG, Look.COVERED):
        return [Note(Instrument.THUD, 0 if look == Look.FLAG else 6, volume=0.45)]
    opened = [change for change in changes if change.look < Look.COVERED]
    if rings := min(max((change.ring for change in opened), default=0), 5):
        return [Note(Instrument.WOOD, _SCALE[n], n * 0.045, 0.22) for n in range(rings + 1)]
    return [Note(Instrument.WOOD, _SCALE[max(one.look for one in opened)])] if opened else []


def notes_of_cheer(cheer: Cheer) -> list[Note]:
    def run(semitones: tuple[int, ...], start: float, step: float) -> list[Note]:
        return [Note(Instrument.BELL, up, start + n * step, 0.2) for n, up in enumerate(semitones)]

    match cheer:
        case Cheer.WON:
            return run((-5, 0, 4, 7), 0.1, 0.09) + run((0, 7, 12), 0.52, 0.012)
        case Cheer.BEST_TIME:
            # It follows the win's own tune.
            return run((7, 9, 12, 16, 14), 0.8, 0.08) + run((4, 12, 19), 1.25, 0.012)
        case Cheer.LOST:
            echoes = (Note(Instrument.BOOM, 3 + 2 * n, 0.17 * n, 0.22 / n) for n in range(1, 5))
            return [Note(Instrument.BOOM, volume=0.55), *echoes]
        case Cheer.RIGHT:
            return run((4, 12), 0, 0.08)
        case Cheer.WRONG:
            return [Note(Instrument.WOOD, -8), Note(Instrument.WOOD, -13, 0.13)]


def samples_of(instrument: Instrument) -> list[float]:
    """Return one note of an instrument as samples between −1 and 1, which end in silence."""
    match instrument:
        case Instrument.WOOD:
            wave = _struck(0.25, (392, 1, 20), (1568, 0.35, 70), (3900, 0.1, 200))
        case Instrument.BELL:
            wave = _struck(0.7, (523, 1, 6), (1047, 0.4, 9), (2097, 0.18, 18))
        case Instrument.THUD:
            wave = _impact(0.12, pitch=520, fade=42, noise=0.5, muffling=0.5)
        case Instrument.BOOM:
            wave = _impact(0.7, pitch=150, fade=7, noise=3, muffling=0.93)
    peak, count = max(map(abs, wave)), len(wave)
    # A sound that started or stopped at once would click.
    return [value / peak * min(n / 40, (count - 1 - n) / 400, 1) for n, value in enumerate(wave)]


def _struck(seconds: float, *partials: tuple[float, float, float]) -> list[float]:
    """Add up fading sine waves, each given as a pitch in hertz, a volume and a fading rate."""
    wave = [0.0] * int(seconds * RATE)
    for hertz, volume, fade in partials:
        for n in range(min(len(wave), int(7 / fade * RATE))):
            wave[n] += volume * exp(-fade * n / RATE) * sin(tau * hertz * n / RATE)
    return wave


def _impact(
    seconds: float, pitch: float, fade: float, noise: float, muffling: float
) -> list[float]:
    """Mix a tone that falls in pitch with muffled noise, and let both fade."""
    random, wave, rumble, phase = Random(1), [], 0.0, 0.0
    for n in range(int(seconds * RATE)):
        level = exp(-fade * n / RATE)
        rumble = muffling * rumble + (1 - muffling) * (2 * random.random() - 1)
        phase += tau * pitch * (0.3 + 0.7 * level) / RATE
        wave.append(level * (sin(phase) + noise * rumble))
    return wave
