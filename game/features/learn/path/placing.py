"""Finds the first chapter that a player does not know, from a few right and wrong answers.

One lucky tap or one careless one must not decide it, so every chapter keeps a likelihood of being
the one. Each question is chosen to split those likelihoods in half.
"""

from itertools import accumulate

from game.features.learn.path.chapters import CHAPTERS, Chapter

MOST_QUESTIONS = 7
_FEWEST_QUESTIONS = 5
_ENOUGH_MS = 140_000
"""After this long, the fewest questions will do."""
_SURE = 0.85
_RIGHT_IF_KNOWN, _RIGHT_BY_LUCK = 0.88, 0.12
_RUNGS = [chapter for chapter in CHAPTERS.values() if chapter.patterns]


class Placing:
    def __init__(self) -> None:
        self.answered = 0
        self._likelihoods = [1 / len(_RUNGS)] * len(_RUNGS)
        self._spent_ms = 0.0

    @property
    def question(self) -> Chapter:
        """The chapter to ask about next. The last is never asked, as nothing lies beyond it."""
        unknown = list(accumulate(self._likelihoods))[:-1]
        return _RUNGS[min(range(len(unknown)), key=lambda rung: abs(unknown[rung] - 0.5))]

    def answer(self, *, right: bool, ms: float = 0) -> None:
        asked, weights = _RUNGS.index(self.question), []
        for rung, likelihood in enumerate(self._likelihoods):
            chance = _RIGHT_IF_KNOWN if asked < rung else _RIGHT_BY_LUCK
            weights.append(likelihood * (chance if right else 1 - chance))
        self._likelihoods = [weight / sum(weights) for weight in weights]
        self.answered += 1
        self._spent_ms += ms

    @property
    def finished(self) -> bool:
        enough = max(self._likelihoods) >= _SURE or self._spent_ms >= _ENOUGH_MS
        return self.answered >= (_FEWEST_QUESTIONS if enough else MOST_QUESTIONS)

    @property
    def result(self) -> Chapter:
        return _RUNGS[self._likelihoods.index(max(self._likelihoods))]
