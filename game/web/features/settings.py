"""The settings, each applied as soon as it is changed."""

from ...records.settings import CHOICES
from ...text import dialogs
from ..app import App
from ..dom import Js, by_id, element
from . import dialog
from .choices import remember

_PARAMETERS = {"language": "lang", "theme": "theme"}


def on_settings(app: App, focused: str) -> None:
    rows = (
        element("label", app.say(label), _control(app, name, name == focused), class_="setting")
        for name, label in dialogs.SETTING_NAMES.items()
    )
    dialog.show(app, dialogs.SETTINGS, *rows)


def _control(app: App, name: str, focused: bool) -> Js:
    current = getattr(app.settings, name)
    common = {"id": f"setting-{name}", "data_input": "set", "autofocus": focused}
    if isinstance(current, bool):
        return element("input", type="checkbox", checked=current, **common)
    options = (
        element(
            "option",
            app.say(dialogs.CHOICE_NAMES.get(value) or dialogs.UNITS[name], value=value),
            value=value,
            selected=value == current,
            lang=value if value in ("en", "fr") else None,
        )
        for value in CHOICES[name]
    )
    return element("select", *options, **common)


def on_set(app: App, control_id: str) -> None:
    name, control = control_id.removeprefix("setting-"), by_id(control_id)
    value = control.checked if control.type == "checkbox" else CHOICES[name][control.selectedIndex]
    if name in _PARAMETERS:
        app.shell.dropParameter(_PARAMETERS[name])
    remember(app, **{name: value})
    app.dress()
    if name == "language":
        on_settings(app, name)
