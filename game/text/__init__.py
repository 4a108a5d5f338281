"""Every sentence that Python says, in English, one module for each feature.

The translations are in `game/locales/`. A comment that starts with "Note:" goes to the translator.
So does the first line of a module's docstring, beside each short message that has no such note.
"""

from .voice import Language, Phrase, Voice, Words

__all__ = ["Language", "Phrase", "Voice", "Words"]
