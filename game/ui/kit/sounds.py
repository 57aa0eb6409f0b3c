"""The game's sounds, for boards, lessons and puzzles alike.

Every tune uses the five notes of one pentatonic scale, so any two that overlap agree. Good news
rises, bad news falls, and the bigger the success, the longer its tune.
"""

from typing import Literal

from game.browser.feedback import Speaker, Tone
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.storage.preferences import Preferences

Sound = Literal[
    "dig",
    "opening",
    "flag",
    "unflag",
    "right",
    "wrong",
    "finished",
    "won",
    "record",
    "lost",
    "up",
    "down",
]

_C, _D, _E, _G, _A = 523.25, 587.33, 659.25, 783.99, 880.0
_TOGETHER_MS = 12
_REST_MS = 10_000


def _chime(*notes: float, ring: float = 0.35, after: float = 0) -> tuple[Tone, ...]:
    return tuple(
        Tone(hertz, ring, delay=after + 0.09 * beat, wave="triangle")
        for beat, hertz in enumerate(notes)
    )


def _ticks(*notes: float) -> tuple[Tone, ...]:
    """A rating counts up or down. This waits for the sound of the answer that changed it."""
    return tuple(
        Tone(hertz, 0.05, delay=0.3 + 0.06 * beat, volume=0.07) for beat, hertz in enumerate(notes)
    )


_TONES: dict[Sound, tuple[Tone, ...]] = {
    "dig": (Tone(_C, 0.06, bend=_G / 2 / _C),),
    "opening": (Tone(_E / 2, 0.2, bend=2), Tone(_C, 0.16, delay=0.05, bend=2, volume=0.07)),
    "flag": (Tone(_D, 0.08, bend=_A / _D, wave="triangle"),),
    "unflag": (Tone(_A, 0.08, bend=_D / _A, wave="triangle"),),
    "right": _chime(_G, 2 * _C, ring=0.2),
    "wrong": _chime(_D / 2, _A / 4, ring=0.2),
    "up": _ticks(_G, _A, 2 * _C, 2 * _D, 2 * _E),
    "down": _ticks(_E, _D, _C, _A / 2, _G / 2),
    "finished": _chime(_E, _G, 2 * _C),
    "won": _chime(_C, _E, _G, 2 * _C),
    # A record is known just after the win, so this waits for that tune and carries it on.
    "record": _chime(2 * _D, 2 * _E, 2 * _G, ring=0.5, after=0.4),
    "lost": (
        Tone(_E / 4, 0.5, bend=0.2, wave="sawtooth"),
        Tone(_E / 8, 0.6, bend=0.4, volume=0.35),
    ),
}


class Sounds:
    def __init__(self, preferences: Preferences, clock: Clock) -> None:
        self._preferences = preferences
        self._clock = clock
        self._speaker = Speaker()
        self._resting = Latest()
        self._last: Sound | None = None
        self._last_at = 0.0

    def play(self, name: Sound) -> None:
        """Play this sound, if the player has sound turned on."""
        # Moves that are made together, as when several flags are set, would add up to a bang.
        together = name == self._last and self._clock.now() - self._last_at <= _TOGETHER_MS
        if self._preferences.values.sound and not together:
            self._last, self._last_at = name, self._clock.now()
            self._speaker.play(_TONES[name])
            self._resting.start(self._rest())

    async def _rest(self) -> None:
        await self._clock.sleep(_REST_MS)
        self._speaker.rest()
