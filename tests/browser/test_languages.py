"""Choosing, downloading and keeping a language, and the room that its words need."""

import json
import re

import pytest

from game.cli.languages import LANGUAGES, catalogue_files, read_catalogue, voice
from game.text import playing
from tools.site.languages import add_languages

from ..waiting import eventually
from .conftest import PHONE
from .player import WALL
from .screens import CUT_CONTROLS, every_screen

NARROW = PHONE | {"viewport": {"width": 320, "height": 640}}
ACCENTS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚṼŴẊÝŽ",
)
ALL_WORDS = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [document.title];
  for (let text; (text = texts.nextNode()); ) {
    if (!text.parentElement.closest("script, mpy-config, noscript, textarea, pre, .address, option[lang], button[lang]")) found.push(text.data);
  }
  for (const one of document.querySelectorAll("body *")) found.push(one.ariaLabel, one.title, one.alt, one.ariaValueText);
  return found.join(" ");
}"""
FIRST_WORDS = """window.seen = new Set();
const look = () => {
  const hint = document.querySelector("#bar [data-action=hint] span");
  if (hint?.checkVisibility({opacityProperty: true})) seen.add(hint.textContent);
  requestAnimationFrame(look);
};
look()"""


def longer(english):
    """Other letters, and 40% more of them. Every word grows, as German's do."""

    def grown(word):
        return (
            word[0]
            if word[0][0] == "{"
            else (word[0] * 2)[: round(len(word[0]) * 1.4)].translate(ACCENTS)
        )

    return re.sub(r"\{[^}]*\}|[A-Za-z]+", grown, english)


def add_pseudo_language(host, dist):
    """Serve one more catalogue, as the build would. Greek dates have no Latin letter."""
    catalogue = read_catalogue(catalogue_files()["de"])
    for message in filter(lambda one: one.id, catalogue):
        message.string = (
            tuple(map(longer, message.id)) if message.pluralizable else longer(message.id)
        )
    offered = json.dumps(add_languages(host.replaced, {"el": catalogue})["offered"])[1:-1]
    page = (dist / "index.html").read_text("utf-8")
    host.pages["index.html"] = page.replace('"offered":{', f'"offered":{{{offered},')


def hint_label(player):
    return player.text("#bar [data-action=hint]")


def downloaded(host):
    return {
        one.path.split("/")[1].split(".")[0]
        for one in host.log
        if one.path.startswith("languages/")
    }


@pytest.mark.parametrize("tag", ["el", "de", "ru"])
def test_no_control_is_cut_at_320_pixels_and_no_word_escapes_translation(newcomer, host, dist, tag):
    add_pseudo_language(host, dist)
    player = newcomer(**NARROW, service_workers="block").visit(f"{host.url}?lang={tag}")
    cut, english = {}, set()
    for number, name in enumerate(every_screen(player)):
        if faults := player.page.evaluate(CUT_CONTROLS):
            cut[f"{number} {name}"] = faults
        english.update(re.findall(r"\b[A-Za-z]{2,}\b", player.page.evaluate(ALL_WORDS)))
    assert cut == {}
    if tag == "el":
        assert english == {"Ctrl"}


@pytest.mark.parametrize(
    ("own", "address", "tag"),
    [
        (["pt-PT"], "", "pt-BR"),
        (["es-MX", "en"], "", "es"),
        (["zh-SG"], "", "zh-CN"),
        (["zh-TW", "ja"], "", "ja"),
        (["zh-HK"], "", "zh-CN"),
        (["it", "de-AT"], "", "de"),
        (["it"], "", "en"),
        (["en-US", "ru"], "", "en"),
        (["de"], "?lang=PT_br", "pt-BR"),
        (["de"], "?lang=zh-Hans", "zh-CN"),
        (["ru"], "?lang=nonsense!", "ru"),
    ],
)
def test_the_language_is_matched_and_shows_before_python(newcomer, slow, own, address, tag):
    script = f"Object.defineProperty(navigator, 'languages', {{value: {own}}}); {FIRST_WORDS}"
    player = newcomer(script).visit(slow.url + address, wait=False)
    player.page.wait_for_function("() => seen.size")
    assert player.page.evaluate("[document.documentElement.lang, ...seen]") == [
        tag,
        voice(tag)(playing.HINT),
    ]
    assert player.cell(0).get_attribute("aria-label") == voice(tag)(playing.LOOKS[9])
    assert downloaded(slow) == {tag} - {"en"}


def test_a_language_that_was_used_is_kept_offline_and_no_other(newcomer, host, errors):
    errors.expected = "ERR_"
    player = newcomer(locale="de-DE").visit(host.url).load(WALL, 4)
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.act("language")
    names = player.page.locator("#dialog [lang]").all_inner_texts()
    assert (len(names), {"Deutsch", "Français", "Русский", "日本語"} <= set(names)) == (
        len(LANGUAGES),
        True,
    )
    player.page.keyboard.press("Escape")
    player.speak("ja")
    kept = "async () => (await (await caches.open((await caches.keys())[0])).keys()).filter(one => one.url.includes('/languages/')).length"
    eventually(lambda: player.page.evaluate(kept) == 6)
    manifest = player.page.evaluate(
        "fetch(document.querySelector('link[rel=manifest]').href).then(one => one.json())"
    )
    assert (manifest["lang"], downloaded(host)) == ("ja", {"de", "ja"})

    host.stop()
    assert hint_label(player.reload()) == voice("ja")(playing.HINT)
    player.speak("de")
    player.answer()
    assert player.frame.text_content("#walkthrough-bar [data-action=close-walkthrough]") == voice(
        "de"
    )(playing.CLOSE)
    player.act("language")
    player.act("language", "ru")
    player.page.get_by_text(voice("de")(playing.LANGUAGE_NOT_LOADED)).first.wait_for()
    assert (player.reload().status, hint_label(player)) == ("playing", voice("de")(playing.HINT))


def test_numbers_follow_the_browser_s_variety_of_its_language(newcomer, site):
    said = "say = app.screen.say; result = [say.hundredths(1500), say.date('2027-01-01'), say.formats.all_of('abc')]"
    assert newcomer(locale="es-MX").visit(site.url).python(said) == [
        "1.50",
        "1 de enero de 2027",
        "a, b y c",
    ]
    assert newcomer(locale="fr-FR").visit(site.url).python(said) == [
        "1,50",
        "1er janvier 2027",
        "a, b et c",
    ]
