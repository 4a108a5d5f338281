"""Stores boards that are ready to paint, so that the page can show one before Python starts.

`static/boot/first-board.js` paints them, and so has no save to choose and no scene to know.
"""

from itertools import product

from ..records.checks import Payload
from ..records.saves import PAGE, Save, signs_of
from ..records.settings import Settings
from ..records.storage import PAINT, Storage
from ..text import Voice
from .display import Display, PageState

_TAKE_PRESSES = "", "find_safe", "decide_all", "position", "diagram"
_PANES_OF_THE_PAGE = *_TAKE_PRESSES, "editor", "learn"
"""The page can lay out these styles of pane by itself. Python draws the others."""


def paint_of(display: Display, page: PageState, say: Voice, is_embedded: bool) -> Payload:
    """Return what is on screen, for a reload of this tab."""
    position, style = display.position, display.pane.style if display.pane else ""
    banner = getattr(display.pane, "banner", None)
    # An embed waits for its reader before it starts Python, so it shows a button that wakes it.
    poster = "asleep_replay" if style == "review" else "asleep"
    has_poster = is_embedded and style not in ("won", "lost")
    return {
        "board": position.size.code,
        "signs": signs_of(position.as_seen()),
        "mines_left": position.mines_left,
        "ms": display.clock.ms,
        "mode": page.choice.mode,
        "flag_mode": page.flag_mode,
        "is_newcomer": page.is_newcomer,
        "ignores_presses": style not in _TAKE_PRESSES,
        "is_upright": not display.may_turn,
        "view": page.view,
        "pane": style if style in _PANES_OF_THE_PAGE else poster * has_poster,
        "cut": " ".join(position.cut_in_order) if position.cut or style == "editor" else None,
        "banner": banner(say) if banner else "",
    }


def store_paints(
    storage: Storage, owner: str, saves: list[Save], settings: Settings, is_newcomer: bool
) -> None:
    """Store what a new tab will show at each address. `saves` come the latest first.

    This depends only on what is stored, so that all tabs write the same.
    """
    usual = {"board": settings.board, "mode": settings.mode} if owner == PAGE else {}
    usual_paint = {**usual, "is_newcomer": is_newcomer}
    games = [_paint_of_save(save) for save in saves if not save.is_put_away]
    # Otherwise each embed that a reader ever woke would leave a record behind.
    if games or (owner == PAGE and not (is_newcomer and settings == Settings())):
        storage.write_if_room(PAINT + owner, {"usual": usual_paint, "games": games})
    else:
        storage.remove(PAINT + owner)


def _paint_of_save(save: Save) -> Payload:
    size, (mode, _, _, _, level) = save.size, save.conditions
    asked = product(("", size.name, size.code), ("", mode), ("", level))
    return {
        "choices": sorted({"{}/{}{}".format(*choice) for choice in asked}),
        "board": size.code,
        "signs": "" if save.is_paused else save.signs,
        "mines_left": size.mines - save.signs.count("F"),
        "ms": save.ms,
        "mode": mode,
        "flag_mode": save.flag_mode,
        "ignores_presses": save.is_paused,
    }
