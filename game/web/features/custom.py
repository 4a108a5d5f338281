"""The form for a board of the player's own size."""

from ...rules import Refusal, custom_size
from ...text import dialogs
from ...text.refusals import explain
from ..app import App
from ..dom import by_id, element
from . import dialog
from .choices import on_board


def on_custom(app: App, _: str) -> None:
    fields = (
        element(
            "label",
            app.say(label),
            element(
                "input",
                type="number",
                inputmode="numeric",
                id=f"custom-{name}",
                value=getattr(app.size, name),
                autofocus=name == "width",
            ),
        )
        for name, label in dialogs.SIZE_FIELDS.items()
    )
    form = element(
        "form",
        element("div", *fields, class_="fields"),
        dialog.help_text(app.say(dialogs.CUSTOM_RANGE)),
        element("button", app.say(dialogs.START), class_="primary"),
        novalidate=True,
        data_submit="start-custom",
    )
    dialog.show(app, dialogs.CUSTOM, form)


def on_start_custom(app: App, _: str) -> None:
    typed = (by_id(f"custom-{name}").value for name in dialogs.SIZE_FIELDS)
    try:
        # Whatever is not a whole number is out of range, and gets the range.
        size = custom_size(
            *(int(text) if text.isdecimal() and len(text) < 9 else 0 for text in typed)
        )
    except Refusal as refusal:
        dialog.note(explain(app.say, refusal))
        return
    dialog.on_close_dialog(app)
    on_board(app, size.code)
