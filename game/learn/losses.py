"""Sums up a player's past games: why they lose, and which patterns they miss or are slow at."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..records.books import Finding
from ..solver.proof import Pattern

BLUNDER, NEEDLESS, FORCED = "blunder", "needless", "forced"
_MOST_PERIODS, _FEWEST_IN_A_PERIOD = 8, 5
_RECENT = 20
"""How many of the latest avoidable losses, or of the latest games, decide what to practise.

Older ones are left out, since an old weakness may be gone.
"""


_LONGEST_THOUGHT_MS = 30_000
"""The most milliseconds that one game adds to the time lost on a pattern.

In a longer pause, the player was more likely away than thinking.
"""


class LossPeriod(NamedTuple):
    ended_at: int
    losses: int
    avoidable: int


class Losses(NamedTuple):
    counts: Counter[str]
    patterns: list[tuple[Pattern, int]]
    """Each pattern that the player missed, with how many losses it caused, the most first."""
    periods: list[LossPeriod]
    to_practise: Pattern | None

    @property
    def avoidable(self) -> int:
        return self.counts[BLUNDER] + self.counts[NEEDLESS]


def sum_up_losses(findings: Iterable[Finding]) -> Losses:
    """Count a player's losses by their cause, by the pattern that was missed, and over time.

    `findings` has one entry for each game that was studied, from the oldest to the latest.
    """
    losses = [one for one in findings if one.loss in (BLUNDER, NEEDLESS, FORCED)]
    missed = [pattern_named(one.pattern) for one in losses if one.loss != FORCED]
    count = min(len(losses) // _FEWEST_IN_A_PERIOD, _MOST_PERIODS)
    runs = (losses[n * len(losses) // count : (n + 1) * len(losses) // count] for n in range(count))
    recent = Counter(reversed(missed[-_RECENT:])).most_common(1)
    return Losses(
        counts=Counter(one.loss for one in losses),
        patterns=Counter(missed).most_common(),
        periods=[
            LossPeriod(run[-1].ended_at, len(run), sum(one.loss != FORCED for one in run))
            for run in runs
        ],
        to_practise=recent[0][0] if recent else None,
    )


def slowest_pattern(findings: Iterable[Finding]) -> Pattern | None:
    """Return the pattern that the player lost most time on in their latest games, if any."""
    lost_ms = Counter[Pattern]()
    for finding in [one for one in findings if one.slowest][-_RECENT:]:
        lost_ms[pattern_named(finding.slowest)] += min(finding.slowest_ms, _LONGEST_THOUGHT_MS)
    return next((pattern for pattern, _ in lost_ms.most_common(1)), None)


def pattern_named(name: str) -> Pattern:
    """Return the pattern that a name in the stored records stands for.

    The name of `Pattern.CHAIN`, or an unknown name from a later release, gives `Pattern.GROUP`.
    """
    known = (one for one in Pattern if one == name and one is not Pattern.CHAIN)
    return next(known, Pattern.GROUP)
