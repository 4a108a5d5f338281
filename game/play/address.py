"""Holds a page's URL in parts, and works out which scene (editor, puzzle, lesson…) it opens."""

from collections.abc import Mapping
from typing import NamedTuple

from ..formats.parameters import SCENE_PARAMETERS
from ..records.tab_state import Bookmark

_SCENES = "analyse", "learn", "drills", "calendar", "progress", "paste"
"""The scenes that the URL parameter `view` can open by itself, with no other parameter."""
_DIAGRAMS = "answers", "odds", "proof"


class Address(NamedTuple):
    parameters: Mapping[str, str] = {}
    fragment: str = ""
    entry: str = ""
    """The name of this address's entry in the browser's history, or "" in an embedded game."""

    @property
    def asks_for_more_than_a_game(self) -> bool:
        return bool(self.fragment or self.bookmark(True) or self.word("view") == "daily")

    def word(self, name: str) -> str:
        """Return a URL parameter's value, trimmed and in lower case, or "" if it is absent."""
        return self.parameters.get(name, "").strip().lower()

    def bookmark(self, is_embedded: bool) -> Bookmark | None:
        """Return the name and starting state of the scene that the URL's parameters ask for.

        Returns `None` if they ask for no particular scene. `is_embedded` is true when the game is
        embedded in another site, where a position with no task or view is only shown.
        """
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
            # A player who follows a link to a position wants to ask about it, not to paint.
            return Bookmark("analyse", {**state, "asks": True})
        if self.word("lesson"):
            return Bookmark("lesson", state)
        return Bookmark(view) if view in _SCENES and not self.fragment else None
