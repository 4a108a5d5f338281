"""The dialog that offers HTML to copy, which embeds the current board in another web page."""

from enum import StrEnum

from ...drawing.palette import PALETTES
from ...drawing.posts import diagram_html, draw_overview, fallback_html
from ...formats.embeds import element_code, iframe_code, page_address, script_code
from ...play.dialogs import EmbedDialog
from ...records.storage import new_id
from ...text import Voice, offers
from ..dom import Js, element
from .box import DialogBox, copyable, picture


def show(box: DialogBox, dialog: EmbedDialog) -> None:
    say, site, theme = box.say, box.site, box.page.root.dataset.theme
    diagram, attributes, _ = dialog
    # With the automatic theme, use light: the author's system says nothing of their web page.
    palette = PALETTES.get(theme, PALETTES["light"])
    if attributes:
        link, task = page_address(site, attributes), attributes.get("task", "")
        fallback = fallback_html(diagram, link, task, say, palette)
        options = (
            attributes | {"lang": say.language} | ({} if theme == "auto" else {"theme": theme})
        )
        # Each snippet is one game with a save of its own, wherever it moves in its post.
        options["id"] = f"demineur-{new_id()}"
        frame = iframe_code(site, options, diagram.position, say(offers.FRAME_TITLE), fallback)
        codes = [
            ("embed-element", offers.EMBED_ELEMENT, element_code(site, options, fallback)),
            ("embed-frame", offers.EMBED_FRAME, frame),
        ]
    else:
        link = site + diagram.query
        code = script_code(site, "demineur-diagram") + diagram_html(diagram, link, say, palette)
        codes = [("embed-element", offers.EMBED_ELEMENT, code)]
    box.show(
        offers.EMBED,
        *[_choices(say, dialog)] * bool(dialog.choices),
        picture(draw_overview(diagram, say, palette), class_="thumbnail"),
        *(copyable(say, *code) for code in codes),
    )


def _choices(say: Voice, dialog: EmbedDialog) -> Js:
    chosen = dialog.attributes.get("task", dialog.diagram.subject)

    # Not a drop-down, which would cut these long names on a phone.
    def choice(name: StrEnum) -> Js:
        state = {"id": f"embed-task-{name}", "value": name, "checked": name == chosen}
        radio = element("input", type="radio", name="task", data_input="embed", **state)
        return element("label", radio, say(offers.IN_POST[name]))

    legend = element("legend", say(offers.POST_SHOWS))
    return element("fieldset", legend, *map(choice, dialog.choices))
