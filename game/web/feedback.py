"""Sound and vibration. The tones are made on the spot, so there is nothing to download."""

from pyodide.ffi import to_js

from ..records.settings import Settings
from ..rules import Change, Look
from .dom import Js

_TAP_MS = 15
_BUZZES = {True: [20, 60, 20, 60, 40], False: [140]}
_TUNES = {True: (523, 659, 784, 1047), False: (147, 110, 73)}
_MARKS = {Look.FLAG: (880,), Look.COVERED: (587,)}
_NOTE_SECONDS = 0.09


def of_long_press(window: Js, settings: Settings) -> None:
    if settings.vibration != "never":
        _vibrate(window, [_TAP_MS])


def of_move(window: Js, settings: Settings, changes: list[Change]) -> None:
    if settings.sound:
        _play(
            window,
            _MARKS.get(Look(changes[0].look)) or ((392, 523) if len(changes) > 8 else (392,)),
        )
    if settings.vibration == "always":
        _vibrate(window, [_TAP_MS])


def of_ending(window: Js, settings: Settings, won: bool) -> None:
    if settings.sound:
        _play(window, _TUNES[won])
    if settings.vibration == "always":
        _vibrate(window, _BUZZES[won])


def _is_allowed(window: Js) -> bool:
    """Tell whether the browser allows sound and vibration yet.

    Until the player has pressed something, Chromium refuses both and logs an error.
    """
    activation = getattr(window.navigator, "userActivation", None)
    return activation is None or bool(activation.hasBeenActive)


def _vibrate(window: Js, pattern: list[int]) -> None:
    if getattr(window.navigator, "vibrate", None) and _is_allowed(window):
        window.navigator.vibrate(to_js(pattern))


def _audio(window: Js) -> Js:
    if not hasattr(window, "demineurAudio"):
        window.demineurAudio = window.AudioContext.new()
    return window.demineurAudio


def _play(window: Js, pitches: tuple[int, ...]) -> None:
    if not (hasattr(window, "AudioContext") and _is_allowed(window)):
        return
    audio = _audio(window)
    if audio.state != "running":
        audio.resume()
    for index, pitch in enumerate(pitches):
        start = audio.currentTime + index * _NOTE_SECONDS
        tone, volume = audio.createOscillator(), audio.createGain()
        tone.type, tone.frequency.value = "triangle", pitch
        volume.gain.setValueAtTime(0.12, start)
        volume.gain.exponentialRampToValueAtTime(0.001, start + 1.5 * _NOTE_SECONDS)
        tone.connect(volume).connect(audio.destination)
        tone.start(start)
        tone.stop(start + 1.5 * _NOTE_SECONDS)
