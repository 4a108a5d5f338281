"""The Open dialog, in which the player picks a file or a picture, or pastes a board as text."""

from ...formats.limits import MAX_FILE_BYTES
from ...formats.pictures import MAX_PICTURE_BYTES
from ...rules import MAX_SIDE
from ...text import screenshots, sharing
from ..dom import button, element
from .box import DialogBox, help_text


def show_open(box: DialogBox) -> None:
    say = box.say
    form = element(
        "form",
        element("label", say(sharing.PASTE), element("textarea", id="pasted", rows=4)),
        element(
            "div",
            element("pre", "HHHFH\n11211\n00000"),
            help_text(say(sharing.EXAMPLE)),
            class_="sample",
        ),
        element("button", say(sharing.OPEN_TEXT)),
        data_submit="open-text",
    )
    pictures = say(screenshots.OPEN_HELP, megabytes=MAX_PICTURE_BYTES // 1_000_000)
    kinds = say(sharing.OPEN_HELP, most=MAX_SIDE, megabytes=MAX_FILE_BYTES // 1_000_000)
    choose = button(say(sharing.CHOOSE), "browse", class_="primary")
    camera = button(say(screenshots.CAMERA), "camera")
    box.show(sharing.OPEN, element("p", pictures), choose, camera, help_text(kinds), form)
