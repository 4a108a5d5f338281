"""The typeface is cut to what the game uses, and no further."""

import re

import pytest
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from game.drawing.typeface import CUTS
from tools.fonts import digit_outlines
from tools.site.sources import ROOT


@pytest.mark.parametrize("name", CUTS)
def test_each_file_holds_its_letters_and_the_styles_send_them_to_it(name):
    letters = set(map(ord, CUTS[name]))
    assert set(TTFont(ROOT / f"static/fonts/rubik-{name}.woff2").getBestCmap()) == letters
    css = (ROOT / "static/styles/typeface.css").read_text("utf-8")
    spans = re.findall(r"U\+(\w+)-?(\w*)", re.search(rf"rubik-{name}.*", css)[0])
    assert letters <= {n for a, b in spans for n in range(int(a, 16), int(b or a, 16) + 1)}


@pytest.mark.parametrize("language", ["de", "es", "fr", "pt_BR", "ru"])
def test_every_letter_of_a_language_is_in_the_typeface(language):
    with (ROOT / f"game/locales/{language}.po").open("rb") as file:
        text = "".join("".join(message.string) for message in read_po(file))
    assert set(filter(str.isalpha, text)) <= set("".join(CUTS.values()))


def test_the_outlines_of_the_digits_are_fresh():
    assert (ROOT / "game/drawing/digits.py").read_text("utf-8") == digit_outlines()
