"""The game's typeface, and how a picture carries it.

The typeface is cut into small files, so that a reader downloads only the letters of their language.
"""

import base64
from collections.abc import Iterable

FONT = "Rubik,Helvetica,Arial,sans-serif"
CUTS = {
    "basic": "".join(map(chr, range(0x20, 0x7F))) + "\u00a0·×é–’“”…−",
    "accents": "«»¿¡º„ÀÁÂÃÄÇÈÉÊÍÎÑÓÔÕÖÚÜßàáâãäçèêëíîïñóôõöùúûüœ—",
    "cyrillic": "".join(map(chr, (0x401, *range(0x410, 0x450), 0x451))),
}
"""The letters in each file, `static/fonts/rubik-NAME.woff2`, by its name."""


def cuts_for(words: str) -> list[str]:
    return [name for name, letters in CUTS.items() if not set(letters).isdisjoint(words)]


def with_typeface(svg: str, files: Iterable[bytes]) -> str:
    """Return an SVG picture with these font files inside it, since it cannot load any."""
    faces = (
        "@font-face{font-family:Rubik;font-weight:400 700;"
        f"src:url(data:font/woff2;base64,{base64.b64encode(file).decode()})}}"
        for file in files
    )
    return f"{svg.removesuffix('</svg>')}<style>{''.join(faces)}</style></svg>"
