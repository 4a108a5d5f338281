"""Small helpers over the DOM. Text is always set as text, never parsed as markup."""

from collections.abc import Callable
from typing import Any, TypeAlias

from js import JSON, Object
from pyodide.ffi import create_proxy, to_js
from pyscript import document

Js: TypeAlias = Any
"""Any JavaScript object, as Python sees it through a Pyodide proxy."""

_SVG = "http://www.w3.org/2000/svg"
_SVG_TAGS = {"svg", "use", "line", "polyline", "circle", "text", "path", "g"}


def plain(value: dict[str, Any]) -> Js:
    return to_js(value, dict_converter=Object.fromEntries)


def json_of(value: Js) -> str:
    """Return a JavaScript value as JSON text, so that all of it reaches Python in one call."""
    return str(JSON.stringify(value))


class Page:
    """The browser's `window` and `document` for one game, on the main page or in an iframe.

    The rest of `web/` gets them from here, since several iframes may share one Python.
    """

    def __init__(self, window: Js) -> None:
        self.window, self.document = window, window.document
        self.root = self.document.documentElement
        self.is_embedded: bool = self.root.hasAttribute("data-embedded")

    @property
    def focused_id(self) -> str:
        return str(self.document.activeElement.id)

    @property
    def scrolls(self) -> bool:
        """Whether the page has to scroll, because enlarged text has made it too long to fit."""
        return bool(self.root.getAttribute("data-layout") == "flow")

    def by_id(self, name: str) -> Js:
        return self.document.getElementById(name) if name else None


def element(tag: str, *children: Js, **attributes: object) -> Js:
    """Make a DOM element with these children and attributes.

    `class_` sets `class`, and `aria_label` sets `aria-label`. An attribute that is `None` or
    `False` is left out. The element can also be added to an iframe that shares this Python.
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
    """Make a button with an icon, which runs the command named `action`.

    With the default class, `icon`, the label is only a tooltip and for screen readers. With the
    class `tool`, it is visible too.
    """
    node = button("", action, value, **{"class_": "icon", "title": label, **attributes})
    node.append(_icon(icon), element("span", label))
    return node


def labelled_button(
    icon: str, label: str, action: str, value: str | None = None, **attributes: object
) -> Js:
    """Make a button of the usual size, with an icon beside its label."""
    return icon_button(icon, label, action, value, **{"class_": None, "title": None, **attributes})


def row_button(icon: str, title: str, line: str, action: str, value: str | None = None) -> Js:
    """Make a card that is one button: an icon, and a title over a line of text."""
    node = button("", action, value, class_="row")
    node.append(_icon(icon), element("span", element("strong", title), " ", line))
    return node


def _icon(name: str) -> Js:
    return element("svg", element("use", href=f"#i-{name}"), aria_hidden="true")


def listen(target: Js, kinds: str, handler: Callable[[Js], object]) -> None:
    """Add a listener for the life of the page."""
    proxy = create_proxy(handler)
    for kind in kinds.split():
        target.addEventListener(kind, proxy)
