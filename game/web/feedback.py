"""Plays sound and vibration. The sounds are synthesised, so there is nothing to download."""

from pyodide.ffi import to_js

from ..play.display import Cheer
from ..play.sounds import RATE, Instrument, Note, notes_of_cheer, notes_of_move, samples_of
from ..records.settings import Settings
from ..rules import Change
from .dom import Js

_TAP_MS = 15
_BUZZES = {Cheer.WON: [20, 60, 20, 60, 40], Cheer.LOST: [140], Cheer.WRONG: [140]}


class Feedback:
    def __init__(self, window: Js) -> None:
        self._window = window
        self._audio: Js = None
        self._buffers: dict[Instrument, Js] = {}

    def of_long_press(self, settings: Settings) -> None:
        if settings.vibration != "never":
            self._vibrate([_TAP_MS])

    def of_move(self, settings: Settings, changes: list[Change]) -> None:
        if settings.sound:
            self._play(notes_of_move(changes))
        if settings.vibration == "always":
            self._vibrate([_TAP_MS])

    def of_ending(self, settings: Settings, cheer: Cheer) -> None:
        if settings.sound:
            self._play(notes_of_cheer(cheer))
        if settings.vibration == "always" and cheer is not Cheer.BEST_TIME:
            self._vibrate(_BUZZES.get(cheer, [_TAP_MS]))

    def _is_allowed(self) -> bool:
        """Tell whether the browser allows sound and vibration yet.

        Until the player has pressed something, Chromium refuses both and logs an error.
        """
        activation = getattr(self._window.navigator, "userActivation", None)
        return activation is None or bool(activation.hasBeenActive)

    def _vibrate(self, pattern: list[int]) -> None:
        if getattr(self._window.navigator, "vibrate", None) and self._is_allowed():
            self._window.navigator.vibrate(to_js(pattern))

    def _play(self, notes: list[Note]) -> None:
        if not (hasattr(self._window, "AudioContext") and self._is_allowed()):
            return
        audio = self._audio = self._audio or self._window.AudioContext.new()
        if audio.state != "running":
            audio.resume()
        # Making an instrument takes a moment, which must not squeeze the notes together.
        buffers, now = [self._buffer(note.instrument) for note in notes], audio.currentTime
        for note, buffer in zip(notes, buffers, strict=True):
            source, volume = audio.createBufferSource(), audio.createGain()
            source.buffer, source.playbackRate.value = buffer, 2 ** (note.semitones / 12)
            volume.gain.value = note.volume
            source.connect(volume).connect(audio.destination)
            source.start(now + note.seconds)

    def _buffer(self, instrument: Instrument) -> Js:
        if instrument not in self._buffers:
            samples = samples_of(instrument)
            self._buffers[instrument] = self._audio.createBuffer(1, len(samples), RATE)
            self._buffers[instrument].getChannelData(0).set(to_js(samples))
        return self._buffers[instrument]
