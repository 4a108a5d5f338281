"""The settings, in groups that fold."""

from ...records.settings import CHOICES, Settings
from ...text import Voice
from ...text import settings as words
from ..dom import Js, button, by_id, element
from . import dialog

_GROUPS = {
    "look": ("language", "theme", "skin", "cell_size", "animation", "clock"),
    "play": ("dim_finished", "question_marks", "number_flags", "both_buttons"),
    "touch": ("long_press_ms", "long_press_removes", "vibration", "sound"),
}
_ID = "setting-"


def show(say: Voice, settings: Settings, keys: dict[str, str], focused: str = "") -> None:
    groups = {
        group: [_row(say, name, getattr(settings, name), name == focused) for name in names]
        for group, names in _GROUPS.items()
    }
    groups["keys"] = _key_rows(say, keys)
    sections = (
        element(
            "details", element("summary", say(words.GROUPS[group])), *rows, open=group == "look"
        )
        for group, rows in groups.items()
    )
    dialog.show(say, words.SETTINGS, element("div", *sections, class_="groups"))


def read_control(control_id: str) -> tuple[str, object]:
    name, control = control_id.removeprefix(_ID), by_id(control_id)
    is_switch = control.type == "checkbox"
    return name, control.checked if is_switch else CHOICES[name][control.selectedIndex]


def show_keys(keys: dict[str, str]) -> None:
    for action, label in keys.items():
        by_id(f"key-{action}").value = label


def note_key(sentence: str) -> None:
    by_id("key-note").textContent = sentence


def _row(say: Voice, name: str, current: object, focused: bool) -> Js:
    common = {"id": _ID + name, "data_input": "set", "autofocus": focused}
    if isinstance(current, bool):
        control = element("input", type="checkbox", checked=current, **common)
    else:
        options = (
            element(
                "option",
                say(words.CHOICES.get(value) or words.UNITS[name], value=value),
                value=value,
                selected=value == current,
                lang=value if value in ("en", "fr") else None,
            )
            for value in CHOICES[name]
        )
        control = element("select", *options, **common)
    return element(
        "label",
        say(words.NAMES[name]),
        control,
        class_="setting check" if isinstance(current, bool) else "setting",
    )


def _key_rows(say: Voice, keys: dict[str, str]) -> list[Js]:
    rows = [element("p", say(words.KEYS_HELP), id="key-note", class_="help", aria_live="polite")]
    for action, label in keys.items():
        box = element(
            "input",
            type="text",
            id=f"key-{action}",
            value=label,
            data_key_of=action,
            inputmode="none",
            autocomplete="off",
        )
        rows.append(element("label", say(words.ACTIONS[action]), box, class_="setting key"))
    return [*rows, button(say(words.USUAL_KEYS), "usual-keys")]
