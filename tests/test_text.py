import html
import importlib
import pkgutil
import re

import pytest

import game.text
from game.rules import Cause
from game.text import Phrase, Voice
from game.text.refusals import CAUSES
from tools.site.sources import ROOT


def all_phrases():
    for module in pkgutil.iter_modules(game.text.__path__):
        for value in vars(importlib.import_module(f"game.text.{module.name}")).values():
            values = value.values() if isinstance(value, dict) else [value]
            yield from (one for one in values if isinstance(one, Phrase))


def facts(template):
    return set(re.findall(r"\{(\w+)", template))


def typography_faults(french):
    return re.findall(r"""[^\u00a0\u202f][:;?!»]|«[^\u00a0]|['"]|\.\.\.""", french)


def test_both_languages_state_the_same_facts_in_good_french():
    phrases = list(all_phrases())
    assert len(phrases) > 150
    for phrase in phrases:
        assert facts(phrase.en) - {"count"} == facts(phrase.fr) - {"count"}, phrase
        french = Voice("fr")(phrase, **dict.fromkeys(facts(phrase.fr), 2))
        assert not typography_faults(french), french
        assert "{" not in french


def test_the_page_s_own_french_is_typeset():
    page = (ROOT / "index.html").read_text("utf-8")
    article = re.search(r'<div class="reading if-fr".*?</main>', page, re.DOTALL)[0]
    labels = re.findall(r'data-fr(?:-label)?="([^"]*)"', page)
    assert not typography_faults(html.unescape(" ".join([re.sub("<[^>]*>", "", article), *labels])))


def test_every_cause_has_a_sentence():
    assert set(CAUSES) == set(Cause)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["0 mines", "1 mine", "−2 mines", "12.34\u00a0s", "<1%", ">99%", "100%"]),
        (
            "fr",
            [
                "0 mine",
                "1 mine",
                "−2 mines",
                "12,34\u00a0s",
                "<1\u202f%",
                ">99\u202f%",
                "100\u202f%",
            ],
        ),
    ],
)
def test_plurals_and_numbers(language, expected):
    say, phrase = Voice(language), Phrase(*["{n} {n:mine|mines}"] * 2)
    said = [say(phrase, n=n) for n in (0, 1, -2)] + [say.seconds(12_349)]
    assert said + [say.percent(chance) for chance in (0.001, 0.999, 1)] == expected


def test_a_fact_is_never_read_as_a_template():
    assert Voice("fr")(Phrase("", "{name}"), name="{x} : <b>") == "{x} : <b>"
