"""Small helpers over the DOM. Text is always set as text, never parsed as markup."""

from collections.abc import Callable
from typing import Any, TypeAlias

from js import JSON, Object
from pyodide.ffi import create_proxy, to_js
from pyscript import document

Js: TypeAlias = Any
"""A JavaScript object, seen across the bridge."""

_SVG = "http://www.w3.org/2000/svg"
_SVG_TAGS = {"svg", "use", "line", "polyline", "circle", "text", "path", "g"}


def plain(value: dict[str, Any]) -> Js:
    return to_js(value, dict_converter=Object.fromEntries)


def json_of(value: Js) -> str:
    """A JavaScript value as JSON, so that it crosses the bridge in one call."""
    return str(JSON.stringify(value))


class Page:
    """The window and the document of one game. Nothing else in `web/` looks them up."""

    def __init__(self, window: Js) -> None:
        self.window, self.document = window, window.document
        self.root = self.document.documentElement
        self.is_embedded: bool = self.root.hasAttribute("data-embedded")

    @property
    def focused_id(self) -> str:
        return str(self.document.activeElement.id)

    @property
    def scrolls(self) -> bool:
        """Whether large text has made the page longer than its window."""
        return bool(self.root.hasAttribute("data-cramped"))

    def by_id(self, name: str) -> Js:
        return self.document.getElementById(name) if name else None


def element(tag: str, *children: Js, **attributes: object) -> Js:
    """Make an element, for any page: an iframe that shares this Python adopts it when it is added.

    `class_` is `class`, and `aria_label` is `aria-label`. `None` and `False` are left out.
    """
    node = document.createElementNS(_SVG, tag) if tag in _SVG_TAGS else document.createElement(tag)
    for name, value in attributes.items():
        if value is not None and value is not False:
            node.setAttribute(
                name.strip("_").replace("_", "-"), "" if value is True else str(value)
            )
    node.append(*[child for child in children if child is not None])
    return node


def button(label: str, action: str, value: str | None = None, **attributes: object) -> Js:
    """Make a button.

    A press runs the command named `action`. No listener is added, so none can leak.
    """
    return element("button", label, type="button", data_action=action, value=value, **attributes)


def icon_button(
    icon: str, label: str, action: str, value: str | None = None, **attributes: object
) -> Js:
    """Make a button with an icon.

    With the class `icon`, the label is only read out. With `tool`, it is shown too.
    """
    node = button("", action, value, **{"class_": "icon", "title": label, **attributes})
    svg = element("svg", element("use", href=f"#i-{icon}"), aria_hidden="true")
    node.append(svg, element("span", label))
    return node


def listen(target: Js, kinds: str, handler: Callable[[Js], object]) -> None:
    """Add a listener for the life of the page."""
    proxy = create_proxy(handler)
    for kind in kinds.split():
        target.addEventListener(kind, proxy)
