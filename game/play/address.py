"""A page's address, and the scene that it asks for."""

from collections.abc import Mapping
from typing import NamedTuple

from ..formats.parameters import SCENE_PARAMETERS
from ..records.tab_state import Bookmark

_SCENES = "analyse", "learn", "drills"
"""The scenes that a `view` can name with no other parameter."""
_DIAGRAMS = "answers", "odds", "proof"


class Address(NamedTuple):
    parameters: Mapping[str, str] = {}
    fragment: str = ""
    entry: str = ""
    """Names its entry in the browser's history. An embed has none."""

    @property
    def asks_for_more_than_a_game(self) -> bool:
        return bool(self.fragment or self.bookmark(True) or self.word("view") == "daily")

    def word(self, name: str) -> str:
        """A parameter as it may have been typed: in any case, and with spaces around it."""
        return self.parameters.get(name, "").strip().lower()

    def bookmark(self, is_embedded: bool) -> Bookmark | None:
        """The scene that the parameters ask for, if any."""
        asked, view = self.parameters, self.word("view")
        state = {name: asked[name] for name in SCENE_PARAMETERS if name in asked}
        if self.word("position"):
            if view in _DIAGRAMS:
                return Bookmark("diagram", state | {"view": view})
            if self.word("next"):
                return Bookmark("set", state)
            if is_embedded and not (view or self.word("task")):
                state["task"] = "show"
            if state.get("task"):
                return Bookmark("puzzle", state)
            # Whoever follows a link to a position has come to ask, and not to paint.
            return Bookmark("analyse", {**state, "asks": True})
        if self.word("lesson"):
            return Bookmark("lesson", state)
        return Bookmark(view) if view in _SCENES and not self.fragment else None
