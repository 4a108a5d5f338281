"""Loads a language outside the browser: translations from its `.po` file, formats from Babel."""

import datetime
import gettext
from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Literal, cast

from babel import Locale, dates, lists, numbers
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from ..text import Language, Voice
from ..text.layout import Layout

LOCALES = Path(__file__).resolve().parent.parent / "locales"
ENGLISH = "en"


def catalogue_files() -> dict[str, Path]:
    """Return the path of each `.po` file, keyed by language tag: `pt_BR.po` is under `pt-BR`."""
    return {path.stem.replace("_", "-"): path for path in sorted(LOCALES.glob("*.po"))}


LANGUAGES = (ENGLISH, *catalogue_files())


def find_language(wanted: str) -> str | None:
    """Return the tag of the available language that matches `wanted`, or `None`.

    With no exact match, another variety of the language will do, such as `pt-BR` for `pt-PT`.
    """
    tag = wanted.lower().replace("_", "-")
    same = (one for one in LANGUAGES if one.lower() == tag)
    related = (one for one in LANGUAGES if one.partition("-")[0] == tag.partition("-")[0])
    return next(same, None) or next(related, None)


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as stream:
        return read_po(stream, locale=path.stem, abort_invalid=True)


def is_translated(message: Message) -> bool:
    forms = [message.string] if isinstance(message.string, str) else message.string or [""]
    return bool(message.id) and all(forms) and not message.fuzzy


def compiled(catalogue: Catalog, messages: Iterable[Message]) -> bytes:
    """Compile the translated ones among `messages` into the bytes of a `.mo` file.

    The file's dates are fixed, so that every build gives the same bytes.
    """
    never = datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC)
    part = Catalog(catalogue.locale, creation_date=never, revision_date=never, fuzzy=False)
    part.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for message in filter(is_translated, messages):
        part.add(message.id, message.string, context=message.context)
    write_mo(stream := BytesIO(), part)
    return stream.getvalue()


@cache
def language(tag: str) -> Language:
    if tag == ENGLISH:
        return Language(tag, BabelFormats("en-GB"))
    source = read_catalogue(catalogue_files()[tag])
    catalogue = gettext.GNUTranslations(BytesIO(compiled(source, source)))
    return Language(tag, BabelFormats(tag), catalogue)


def voice(tag: str = ENGLISH, layout: Layout | None = None) -> Voice:
    return Voice(language(tag), layout)


class BabelFormats:
    def __init__(self, tag: str) -> None:
        self._locale = Locale.parse(tag, sep="-")

    def number(self, value: float, least_decimals: int, most_decimals: int) -> str:
        decimals = ("0" * least_decimals).ljust(most_decimals, "#")
        pattern = f"{'#,##' * (abs(value) >= 10_000)}0.{decimals}".rstrip(".")
        return numbers.format_decimal(value, pattern, self._locale)

    def percent(self, whole: int) -> str:
        return numbers.format_percent(whole / 100, locale=self._locale)

    def date(self, day: str, with_year: bool) -> str:
        date = datetime.date.fromisoformat(day)
        if with_year:
            return dates.format_date(date, "long", self._locale)
        return dates.format_skeleton("MMMMd", date, locale=self._locale)

    def moment(self, epoch_ms: int, with_time: bool) -> str:
        when = datetime.datetime.fromtimestamp(epoch_ms / 1000)
        write = dates.format_datetime if with_time else dates.format_date
        return write(when, "medium", locale=self._locale)

    def from_now(self, count: int, unit: str) -> str:
        wait, least = datetime.timedelta(**{f"{unit}s": count}), cast(Literal["day"], unit)
        return dates.format_timedelta(wait, least, 1000, add_direction=True, locale=self._locale)

    def all_of(self, items: Sequence[str]) -> str:
        return lists.format_list(items, locale=self._locale)
