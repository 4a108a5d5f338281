"""Draws the front page of Analyse, which asks for a screenshot."""

from ...play.panes import PastePage
from ...text import Voice, places, screenshots
from ..dom import Js, element, labelled_button
from ..mini import mini_board
from .parts import card, page_title


def paste_page(say: Voice, page: PastePage) -> list[Js]:
    example = mini_board("HHHH 1221 0000"), element("b"), mini_board("SMMS 1221 0000")
    choose = labelled_button(
        "picture", say(places.CHOOSE_PICTURE), "browse-pictures", class_="primary"
    )
    others = (
        labelled_button("board", say(places.THIS_BOARD), "analyse-board")
        if page.has_board
        else None,
        labelled_button("camera", say(screenshots.CAMERA), "camera"),
        labelled_button("edit", say(places.EDITOR[page.has_work]), "analyse"),
        labelled_button("open", say(places.TEXT_OR_REPLAY), "open"),
    )
    return [
        page_title(say(places.STUCK)),
        element("p", say(places.SHOW_US)),
        card(
            element("div", *example, class_="before-after"),
            element("h3", say(places.PASTE_PICTURE)),
            choose,
            element("p", say(places.STAYS_HERE), class_="help"),
        ),
        element("div", *others, class_="actions"),
    ]
