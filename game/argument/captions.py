"""A caption is one thing said about a position, with the highlight that goes with it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..learn.topics import Topic
from ..solver.answers import Assumptions
from ..solver.cuts import Margins
from ..text import Phrase, Voice, Words, playing, proofs

_PLACES_NAMED = 8


class Group(NamedTuple):
    """Covered cells that hold at least, at most, or exactly so many mines between them."""

    cells: tuple[int, ...]
    least: int | None
    most: int | None
    letter: str = ""
    """Its name, in a proof that has several groups."""
    is_new: bool = False
    is_supposed: bool = False


class Highlight(NamedTuple):
    """What is drawn over a position."""

    lit: tuple[int, ...] = ()
    """The numbers that are spoken of."""
    lights_counter: bool = False
    partner: int | None = None
    """The other number that touches the new group."""
    touched: tuple[int, ...] = ()
    """The cells that a lit number points at."""
    needs: tuple[tuple[int, int], ...] = ()
    """Numbers that touch known mines, each with how many more it needs."""
    groups: tuple[Group, ...] = ()
    safe: tuple[int, ...] = ()
    mines: tuple[int, ...] = ()
    supposed: tuple[int, ...] = ()
    """Those of the safe cells and mines that hold only under a supposition."""
    safe_if: tuple[int, ...] = ()
    mines_if: tuple[int, ...] = ()
    """The cells that are safe, and those that are mines, only if an assumption is true."""
    premises: tuple[int, ...] = ()
    """The cells that the suppositions are about."""
    is_impossible: bool = False
    """The lit number cannot be met."""
    known: tuple[int, ...] = ()
    """Known mines that have no flag."""
    doubted: tuple[int, ...] = ()
    """Flags that are not proven, and so count as covered cells."""
    guess: tuple[int, ...] = ()
    bright: int = 0
    """The mask of the cells that matter now. With none, nothing is dimmed."""
    earlier: int = 0
    """The mask of the cells that mattered before, which are dimmed less than the rest."""
    wide: "WideHighlight | None" = None
    """For a crop: the same highlight, with the cells beyond its cut sides."""


class WideHighlight(NamedTuple):
    highlight: Highlight
    margins: Margins
    beyond: tuple[int, ...]
    """The cells beyond the cut that play a part."""


class Wording(NamedTuple):
    """One thing said twice: pointing at the highlight, and naming places for one who listens."""

    shown: Words
    spoken: Words


class Caption(NamedTuple):
    wording: Wording
    highlight: Highlight = Highlight()
    lesson: Topic | None = None
    note: Words | None = None
    """Small print: what the step takes on trust."""
    assumed: Assumptions | None = None
    """The condition of a conditional answer, which the player may confirm."""


def said(phrase: Phrase, **facts: object) -> Wording:
    words = phrase.about(**facts)
    return Wording(words, words)


def only_spoken(phrase: Phrase, cells: Sequence[int]) -> Wording:
    """Name some places, if there are any, for one who cannot see the highlight."""
    spoken = phrase.about(count=len(cells), places=places(cells)) if cells else _nothing
    return Wording(_nothing, spoken)


def joined(*lines: Wording) -> Wording:
    def sentences(parts: Sequence[Words]) -> Words:
        return lambda say: say.sentences([part(say) for part in parts])

    return Wording(
        sentences([one.shown for one in lines]), sentences([one.spoken for one in lines])
    )


def places(cells: Iterable[int]) -> Words:
    def words(say: Voice) -> str:
        names = [playing.place_name(say, cell) for cell in sorted(cells, key=say.layout.place)]
        if len(names) > _PLACES_NAMED:
            names[_PLACES_NAMED:] = [say(proofs.MORE, count=len(names) - _PLACES_NAMED)]
        return say.listing(names)

    return words


def percent(chance: float) -> Words:
    return lambda say: say.percent(chance)


def decided_at(safe: Sequence[int], mines: Sequence[int]) -> Wording:
    return joined(only_spoken(proofs.SAFE_AT, safe), only_spoken(proofs.MINES_AT, mines))


def _nothing(_: Voice) -> str:
    return ""
