"""Reads a position from a screenshot or a photo. `docs/screenshot-reader.md` tells how."""

from collections.abc import Callable

from ..rules import ALL_SIDES, MAX_SIDE, Cause, FormatError
from ..solver.pausable import Pausable
from .alignment import astray_digits, through_digits
from .board import Candidate, read_board
from .crispness import CRISP, SMEARED, crispness
from .edges import Grey, X, Y, to_grey
from .extent import Extent, Surveyor, around_numbers
from .lattice import Ruler, refit
from .margins import within_margin
from .perspective import is_convex
from .photos.reading import find_in_photo, read_between_corners
from .repeats import SMALLEST_PITCH, find_repeats
from .search import Lead, try_repeat, widened
from .tiles import Tiles
from .values import Pixels, Placement, Reading

_MOST_PIXELS = 2560 * 1440
"""A picture with more pixels than this is scaled down before it is read.

More would only slow the search, since the cells of a larger screen are larger too.
"""
_LONGEST_SIDE = 4096
"""A picture is scaled down to at most this many pixels a side, to fit any browser's canvas."""
_REPEATS, _READINGS, _BARE_READINGS = 24, 4, 2
"""The most repeating patterns tried as grids, grids read with digits, and grids read without.

The limits bound the time that it takes to refuse a picture with no board.
"""
_FOUND, _READ = 0.3, 0.9
"""The progress reported, from 0 to 1, when a grid has been found and when its cells are read."""
_FITS = 3
"""The most times that a grid is refitted to the board.

One that has not settled by then will not.
"""
_SETTLED = 0.07
"""Refitting a grid stops once no side of the board moves by this share of a cell.

So small a move changes no reading.
"""
_CELLS_TO_A_DIGIT = 10
"""In the score that chooses between fits of a grid, this many cells count as much as one digit.

Cells count for little, since any grid has them.
"""
_FOUND_SLACK, _PLACED_SLACK, _SNAPPED_SLACK = 0.12, 0.35, 0.1
"""How far a refit may move a grid's lines, in cells.

The values are for a grid that the search found, one that a player placed, and a placed one that has
been fitted once.
"""
_OUTER_LINE = 0.1
"""How far beyond the board a refit looks, in cells, to see both edges of the outer grid lines."""
_CRISP_IN_PHOTO = 2 * CRISP
"""The crispness that a board needs to count as a screenshot's when the whole picture seems a photo.

It is higher than usual, since a part of a photo may be crisp by chance.
"""
_SMALL = 400_000
"""A picture of fewer pixels than this is searched as a screenshot first, unless very blurred.

No camera takes so small a picture.
"""
_ROUGH = 0.6
"""Corners within this share of a cell of an upright rectangle may be taken to mean that rectangle.

A player places corners only roughly.
"""
_Report = Callable[[float], object]


def working_size(width: int, height: int) -> tuple[int, int]:
    """Return the width and height to which a picture is scaled down before it is read."""
    scale = min((_MOST_PIXELS / (width * height)) ** 0.5, _LONGEST_SIDE / max(width, height), 1)
    return max(round(width * scale), 1), max(round(height * scale), 1)


def read_screenshot(
    pixels: Pixels, placement: Placement | None = None, report: _Report = bool
) -> Pausable[Reading]:
    """Read the position in a screenshot or a photo, calling `report` with the progress from 0 to 1.

    Without a `placement`, the board is searched for, and `FormatError` is raised if there is none.
    With one, the cells at that place are read, which always gives a reading.
    """
    done = 0.0

    def advance(share: float) -> None:
        # Progress never goes back, though each grid that is tried reports from 0 again.
        nonlocal done
        report(done := max(done, _FOUND + (_READ - _FOUND) * share))

    report(0)
    grey = yield from to_grey(pixels)
    if placement:
        found = yield from _read_placed(pixels, grey, placement, advance)
    else:
        found = yield from _find(pixels, grey, advance)
    report(1)
    return found.reading


def _find(pixels: Pixels, grey: Grey, report: _Report) -> Pausable[Candidate]:
    """Find and read the board, treating the picture as a screenshot or a photo, the likelier first.

    Raise `FormatError` if neither search finds a board.
    """
    if min(grey.size) < 3 * SMALLEST_PITCH:
        raise FormatError(Cause.NO_BOARD)
    overall = crispness(grey, (0, 0, *grey.size))
    yield
    # A small picture has too few edges to tell by, and the plain search of it is quick.
    is_photo = overall < (SMEARED if len(grey.levels) < _SMALL else CRISP)
    is_crisp, found = overall >= CRISP, []
    if is_photo and (photo := (yield from find_in_photo(pixels, grey, report))):
        # A screenshot may have a photo for its wallpaper.
        place = photo.reading.placement
        if place.slant > _ROUGH or crispness(grey, place.box) < _CRISP_IN_PHOTO:
            return photo
        is_crisp, found = True, [photo]
    if plain := (yield from _search(pixels, grey, report)):
        own = crispness(grey, plain.reading.placement.box)
        if own >= (_CRISP_IN_PHOTO if is_photo else CRISP) or (is_crisp and own >= SMEARED):
            return plain
        # In a photo, an upright grid may drift off the board early, so no side is trusted.
        position = plain.reading.position._replace(cut=ALL_SIDES)
        if own >= SMEARED or plain.is_clean or (not plain.faults and plain.doubts < plain.sure):
            found.append(plain._replace(reading=plain.reading._replace(position=position)))
    if not is_photo:
        # A screenshot may show a photo, as a chat does.
        photo = yield from find_in_photo(pixels, grey, report, only_askew=is_crisp and not plain)
        found[:0] = [photo] if photo else []
    if not found:
        raise FormatError(Cause.NO_BOARD)
    return max(found, key=lambda candidate: candidate.worth)


def _search(pixels: Pixels, grey: Grey, report: _Report) -> Pausable[Candidate | None]:
    """Search a screenshot for an upright board, and return the best reading, or None.

    A grid with clear digits is read at once. The weaker ones are read only if no near-faultless
    board was found.
    """
    found: list[Candidate] = []
    weak: list[Lead] = []

    def follow(lead: Lead) -> Pausable[bool]:
        if not any(_is_read(lead, candidate) for candidate in found):
            found.append((yield from _follow(pixels, grey, lead, report)))
        return found[-1].is_clean

    for repeat in (yield from find_repeats(grey, _REPEATS)):
        report(0)
        lead = yield from try_repeat(pixels, grey, repeat)
        if not lead.is_strong:
            weak.append(lead)
        elif len(found) < _READINGS - 1 and (yield from follow(lead)):
            return max(found, key=lambda candidate: (candidate.is_board, candidate.worth))
    weak.sort(key=lambda lead: (-lead.worth * lead.repeat.strength**2, -lead.repeat.strength))
    wanted = [lead for lead in weak if lead.is_possible][: _READINGS - len(found)]
    bare = sorted((lead for lead in weak if lead.is_bare), key=lambda lead: -lead.repeat.strength)
    for lead in wanted + [lead._replace(digits=[]) for lead in bare[:_BARE_READINGS]]:
        if (yield from follow(lead)):
            break
    boards = [candidate for candidate in found if candidate.is_board]
    return max(boards, key=lambda candidate: candidate.worth, default=None)


def _is_read(lead: Lead, candidate: Candidate) -> bool:
    """Tell whether a possible grid can be skipped, as it lies inside a board that was read well.

    That board must have its digits in place and no side cut off.
    """
    left, top, right, bottom = candidate.reading.placement.box
    x, y = lead.repeat.centre
    is_sound = candidate.is_board and not candidate.is_askew and not candidate.reading.position.cut
    return is_sound and left < x < right and top < y < bottom


def _follow(pixels: Pixels, grey: Grey, lead: Lead, report: _Report) -> Pausable[Candidate]:
    rulers = yield from widened(grey, lead)
    middle = rulers[X].cell_at(lead.repeat.centre[X]), rulers[Y].cell_at(lead.repeat.centre[Y])
    tries = []
    for _ in range(_FITS):
        surveyor = Surveyor(Tiles(pixels, rulers))
        extent = yield from around_numbers(surveyor.tiles, lead.digits or [middle])
        extent = yield from surveyor.measure(extent)
        extent = yield from within_margin(surveyor, extent)
        extent = yield from surveyor.with_covers(extent)
        before, tiles = rulers, []
        for spot in extent.spots():
            tiles.append(surveyor.tiles[spot])
            yield
        astray = astray_digits(tiles)
        digits = sum(tile.certainty for tile in tiles if tile.is_digit) - len(astray)
        tries.append((digits + len(tiles) / _CELLS_TO_A_DIGIT, surveyor, extent))
        if astray:
            rulers = through_digits(surveyor.tiles, extent)
        # The board alone gives better lines than a window that also held its surroundings.
        rulers = yield from _fitted(grey, rulers, extent, _FOUND_SLACK)
        if _drift(before, rulers, extent) < _SETTLED:
            break
    _, surveyor, extent = max(reversed(tries), key=lambda tried: tried[0])
    return (yield from read_board(surveyor, extent, report))


def _read_placed(
    pixels: Pixels, grey: Grey, placement: Placement, report: _Report
) -> Pausable[Candidate]:
    columns, rows = (min(max(count, 1), MAX_SIDE) for count in placement[1:])
    placement = Placement(placement.corners, columns, rows)
    if not is_convex(placement.corners):
        found = yield from _read_upright(pixels, grey, placement, report)
    elif placement.slant < _ROUGH and crispness(grey, placement.box) >= (
        CRISP if placement.slant else SMEARED
    ):
        found = yield from _read_upright(pixels, grey, placement.squared(), report)
    else:
        found = yield from read_between_corners(pixels, grey, placement, report)
    if found.numbers or found.is_board:
        return found
    # With no number to go by, a wrong place looks just like a board of covered cells.
    position = found.reading.position._replace(doubtful=frozenset(range(columns * rows)))
    return found._replace(reading=found.reading._replace(position=position))


def _read_upright(
    pixels: Pixels, grey: Grey, placement: Placement, report: _Report
) -> Pausable[Candidate]:
    (left, top, right, bottom), (_, columns, rows) = placement.box, placement
    given = Ruler(left, max((right - left) / columns, 1)), Ruler(top, max((bottom - top) / rows, 1))
    extent, tried = Extent(range(columns), range(rows)), [given]
    if min(given[X].pitch, given[Y].pitch) >= SMALLEST_PITCH / 2:
        snapped = yield from _fitted(grey, given, extent, _PLACED_SLACK)
        tried.insert(0, (yield from _fitted(grey, snapped, extent, _SNAPPED_SLACK)))
    found = []
    for rulers in tried:
        surveyor = Surveyor(Tiles(pixels, rulers))
        yield from surveyor.learn(extent)
        yield from within_margin(surveyor, extent)
        found.append((yield from read_board(surveyor, extent, report)))
        if not found[-1].faults:
            break
    best = max(found, key=lambda candidate: candidate.worth)
    unseen = {cell for cell, spot in enumerate(extent.spots()) if not surveyor.tiles.is_whole(spot)}
    position = best.reading.position
    position = position._replace(doubtful=position.doubtful | unseen)
    return best._replace(reading=best.reading._replace(position=position))


def _fitted(
    grey: Grey, rulers: tuple[Ruler, Ruler], extent: Extent, slack: float
) -> Pausable[tuple[Ruler, Ruler]]:
    spans = [
        grey.within(
            axis, ruler.start(cells.start - _OUTER_LINE), ruler.start(cells.stop + _OUTER_LINE)
        )
        for axis, (ruler, cells) in enumerate(zip(rulers, extent, strict=True))
    ]
    fitted = list(rulers)
    for axis, ruler in enumerate(rulers):
        if len(spans[axis]) > 2 * ruler.pitch and spans[1 - axis]:
            fitted[axis] = refit(
                grey, axis, spans[axis], spans[1 - axis], ruler, slack * ruler.pitch
            )
        yield
    return fitted[X], fitted[Y]


def _drift(before: tuple[Ruler, Ruler], after: tuple[Ruler, Ruler], extent: Extent) -> float:
    """Return the furthest that any side of the board moved between two grid fits, in cells."""
    return max(
        abs(old.start(end) - new.start(end)) / old.pitch
        for old, new, cells in zip(before, after, extent, strict=True)
        for end in (cells.start, cells.stop)
    )
