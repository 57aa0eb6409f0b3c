"""Sound and vibration. Sounds are synthesised, so there is nothing to download."""

from collections.abc import Iterable
from typing import NamedTuple

from js import navigator, window

from game.browser.interop import Js, ignore_failure, plain


def can_vibrate() -> bool:
    # Firefox for Android has the function, and it does nothing.
    return bool(getattr(navigator, "vibrate", None)) and "Firefox/" not in navigator.userAgent


def vibrate(*pattern_ms: int) -> None:
    # Before the first tap is complete, the browser refuses, and logs an error.
    activation = getattr(navigator, "userActivation", None)
    if can_vibrate() and (activation is None or activation.hasBeenActive):
        navigator.vibrate(plain(pattern_ms))


_SILENT = 0.001
"""An exponential fade cannot reach 0."""


class Tone(NamedTuple):
    hertz: float
    seconds: float
    delay: float = 0
    bend: float = 1
    """What the pitch is multiplied by, from start to end."""
    wave: str = "sine"
    volume: float = 0.16


class Speaker:
    def __init__(self) -> None:
        self._audio: Js = None

    def play(self, tones: Iterable[Tone]) -> None:
        if not hasattr(window, "AudioContext"):
            return
        audio = self._audio = self._audio or window.AudioContext.new()
        if audio.state != "running":
            ignore_failure(audio.resume())
        for tone in tones:
            start = audio.currentTime + tone.delay
            end = start + tone.seconds
            voice, fade = audio.createOscillator(), audio.createGain()
            voice.type = tone.wave
            voice.frequency.setValueAtTime(tone.hertz, start)
            voice.frequency.exponentialRampToValueAtTime(tone.hertz * tone.bend, end)
            fade.gain.setValueAtTime(tone.volume, start)
            fade.gain.exponentialRampToValueAtTime(_SILENT, end)
            voice.connect(fade).connect(audio.destination)
            voice.start(start)
            voice.stop(end)

    def rest(self) -> None:
        """An audio device that is kept open drains the battery."""
        if self._audio:
            ignore_failure(self._audio.suspend())
