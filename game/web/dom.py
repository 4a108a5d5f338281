"""Small helpers over the DOM. Text is always set as text, never parsed as markup."""

from collections.abc import Callable
from typing import Any, TypeAlias

from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

Js: TypeAlias = Any
"""A JavaScript object, seen across the bridge."""

_SVG = "http://www.w3.org/2000/svg"
_SVG_TAGS = {"svg", "use", "line", "polyline", "circle", "text", "path", "g"}


def plain(value: dict[str, Any]) -> Js:
    return to_js(value, dict_converter=window.Object.fromEntries)


def by_id(name: str) -> Js:
    return document.getElementById(name)


def element(tag: str, *children: Js, **attributes: object) -> Js:
    """Make an element.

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

    A press runs `action` from `commands`: no listener is added, so none can leak.
    """
    return element("button", label, type="button", data_action=action, value=value, **attributes)


def icon_button(
    icon: str, label: str, action: str, value: str | None = None, **attributes: object
) -> Js:
    """Make a button with an icon.

    With the class `icon`, the label is only read out. With `tool`, it is shown too.
    """
    node = button("", action, value, **{"class_": "icon", "title": label, **attributes})
    picture = element("svg", element("use", href=f"#i-{icon}"), aria_hidden="true")
    node.append(picture, element("span", label))
    return node


def listen(target: Js, kinds: str, handler: Callable[[Js], None]) -> None:
    """Add a listener for the life of the page."""
    proxy = create_proxy(handler)
    for kind in kinds.split():
        target.addEventListener(kind, proxy)
