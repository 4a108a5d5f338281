"""Makes the parts that the places' front pages share."""

from ..dom import Js, element


def page_title(words: str) -> Js:
    return element("h2", words, id="overview-title")


def card(*children: Js, style: str = "", **attributes: object) -> Js:
    return element("section", *children, class_=f"card {style}".rstrip(), **attributes)


def section_head(title: str, remark: str) -> Js:
    parts = element("h3", title), element("p", remark, class_="help")
    return element("div", *parts, class_="headline section-head")
