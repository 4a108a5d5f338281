"""Adapts the captions of a proof to a crop: a position that is only part of a board.

The proof is worked out on a widened board, which has a line of covered cells added beyond each cut
side. This converts each caption's cells back to those of the crop.
"""

from collections.abc import Iterable

from ..rules import Position
from ..solver.cuts import Margins, widened
from ..solver.grounds import Grounds
from ..solver.masks import cells_of, mask_of, open_cells
from ..text import Voice, Words, assumptions, playing, sides
from .captions import Caption, Group, Highlight, WideHighlight, Wording

_LISTS_OF_CELLS = (
    *("lit", "touched", "dotted", "safe", "mines"),
    *("supposed", "premises", "known", "doubted"),
)


def cropped(captions: Iterable[Caption], crop: Position) -> list[Caption]:
    if crop.doubtful_clues:
        captions = _with_doubts_named(captions, crop)
    if not crop.cut:
        return list(captions)
    wide, margins = widened(crop)

    def placed(words: Words) -> Words:
        return lambda say: words(widened_voice(say, margins))

    def crop_one(caption: Caption) -> Caption:
        highlight = cropped_highlight(caption.highlight, wide, margins)
        note = sides.BEYOND if highlight.wide and highlight.wide.beyond else caption.note
        return Caption(Wording(*map(placed, caption.wording)), highlight, caption.lesson, note)

    return list(map(crop_one, captions))


def _with_doubts_named(captions: Iterable[Caption], position: Position) -> list[Caption]:
    """Add a note to each caption that involves a cell which may have been misread.

    The note says that such a cell counts as covered, though the player may see a number in it.
    """
    doubts = mask_of(widened(position)[1].to_wide(position.doubtful_clues))
    note = assumptions.DOUBTS_ARE_COVERED
    return [one._replace(note=note) if one.highlight.bright & doubts else one for one in captions]


def cropped_highlight(highlight: Highlight, wide: Position, margins: Margins) -> Highlight:
    def mask(cells: int) -> int:
        return mask_of(margins.to_crop(cells_of(cells)))

    def group(whole: Group) -> Group:
        """Return a group without its cells outside the crop.

        Each of those could hold one of its mines, so its least count goes down by one for each.
        """
        cells = tuple(margins.to_crop(whole.cells))
        least = whole.least and max(whole.least - len(whole.cells) + len(cells), 0)
        return whole._replace(cells=cells, least=least)

    beyond = (highlight.bright | highlight.earlier) & ~margins.inside & ~open_cells(wide)
    lists = {name: tuple(margins.to_crop(getattr(highlight, name))) for name in _LISTS_OF_CELLS}
    return highlight._replace(
        **lists,  # type: ignore[arg-type]
        needs=tuple((margins.to_crop([number])[0], need) for number, need in highlight.needs),
        groups=tuple(map(group, highlight.groups)),
        bright=mask(highlight.bright),
        earlier=mask(highlight.earlier),
        wide=WideHighlight(highlight, margins, tuple(cells_of(beyond))),
    )


def widened_voice(say: Voice, margins: Margins) -> Voice:
    """Return a voice that takes cells of the widened board, and names their places in the crop.

    A crop is part of a board. Its widened board has one more line beyond each cut side.
    """
    shifted = say.layout._replace(margins=(margins.top, margins.right, margins.left))
    return say.with_layout(shifted)


def with_grounds(captions: list[Caption], grounds: Grounds) -> list[Caption]:
    """Return the captions with a note on the last one that says what the answer depends on.

    An example is "This holds only if the flags are right". With nothing to say, add no note.
    """
    if not (said := sides.grounds(grounds)):
        return captions
    return [*captions[:-1], captions[-1]._replace(note=playing.read_out((), said))]
