"""Cells, moves and the end of a game."""

from typing import TYPE_CHECKING

from ..rules import Look, Mode, Origin, Size, Terms
from .voice import Phrase, Voice

if TYPE_CHECKING:
    from ..metrics import Metrics

LOOKS = {look: Phrase(str(look.value), str(look.value)) for look in Look} | {
    Look.N0: Phrase("empty", "vide"),
    Look.COVERED: Phrase("covered", "couverte"),
    Look.FLAG: Phrase("flag", "drapeau"),
    Look.MINE: Phrase("mine", "mine"),
    Look.EXPLODED: Phrase("exploded mine", "mine explosée"),
    Look.WRONG: Phrase("wrong flag", "drapeau erroné"),
}
BOARDS = {
    "beginner": Phrase("Beginner", "Débutant"),
    "intermediate": Phrase("Intermediate", "Intermédiaire"),
    "expert": Phrase("Expert", "Expert"),
}
MODES = {
    Mode.CLASSIC: Phrase("Classic", "Classique"),
    Mode.NO_GUESS: Phrase("No guess", "Sans hasard"),
}
ORIGINS = {
    Origin.DAILY: Phrase("Daily field", "Terrain du jour"),
    Origin.IMPORTED: Phrase("Imported", "Partie importée"),
    Origin.PRACTICE: Phrase("Practice", "Entraînement"),
}
ASSISTED = Phrase("Assisted", "Partie assistée")
SIZE = Phrase(
    "{width}×{height}, {mines} {mines:mine|mines}", "{width}×{height}, {mines} {mines:mine|mines}"
)
PLACE = Phrase("row {row}, column {column}", "ligne {row}, colonne {column}")

PLAY_AGAIN = Phrase("Play again", "Rejouer")
DEALT = Phrase("New game: {board}.", "Nouvelle partie : {board}.")
RESUMED = Phrase("Your game is as you left it.", "Votre partie est telle que vous l’avez laissée.")
BACK_TO_GAME = Phrase("Back to my game", "Revenir à ma partie")
OPENED_ONE = Phrase("1 cell opened: {look}.", "1 case ouverte : {look}.")
OPENED = Phrase("{count} cells opened.", "{count} cases ouvertes.")
FLAGGED = Phrase(
    "Flag placed, {left} {left:mine|mines} left.",
    "Drapeau posé, {left} {left:mine restante|mines restantes}.",
)
UNFLAGGED = Phrase(
    "Flag removed, {left} {left:mine|mines} left.",
    "Drapeau retiré, {left} {left:mine restante|mines restantes}.",
)
FLAGS_DIFFER = Phrase(
    "Nothing opened: this {number} touches {flags} {flags:flag|flags}.",
    "Rien ne s’ouvre : ce {number} touche {flags} {flags:drapeau|drapeaux}.",
)
NOTHING_AROUND = Phrase("Nothing left to open here.", "Plus rien à ouvrir ici.")
PROTECTED = Phrase("A flag protects this cell.", "Un drapeau protège cette case.")
NO_EFFECT = Phrase("Nothing changed.", "Rien ne change.")
GAME_OVER = Phrase("The game is over.", "La partie est terminée.")
LOOK_ONLY = Phrase("This board is only for looking at.", "Cette grille est seulement à consulter.")
FLAG_MODE = {
    True: Phrase("Flag mode on.", "Mode drapeau activé."),
    False: Phrase("Flag mode off.", "Mode drapeau désactivé."),
}

WON = Phrase("Field cleared", "Terrain déminé")
LOST = Phrase("Mine", "Mine")
LOST_AFTER = Phrase(
    "{time}, with {count} safe {count:cell|cells} to go",
    "{time}, à {count} {count:case sûre|cases sûres} du but",
)
FIGURES = Phrase(
    "3BV {bbbv} · {speed} 3BV/s · efficiency {efficiency}",
    "3BV {bbbv} · {speed} 3BV/s · efficacité {efficiency}",
)
BEST_TIME = Phrase("Best time", "Meilleur temps")
REVIEW = Phrase("Review", "Analyser")

SEARCHING = Phrase(
    "Looking for a field that needs no guess…", "Recherche d’un terrain sans hasard…"
)
TOO_DENSE = Phrase(
    "No field that needs no guess was found for {board}: the board is too dense.",
    "Aucun terrain sans hasard n’a été trouvé pour {board} : la grille est trop dense.",
)
PLAY_CLASSIC = Phrase("Play a classic field", "Jouer un terrain classique")
UNKNOWN_MODE = Phrase(
    "The mode in this address is unknown: use classic or no-guess.",
    "Le mode indiqué dans cette adresse est inconnu : utilisez classic ou no-guess.",
)

STORE_DAMAGED = Phrase(
    "Some saved data was damaged. It has been set aside, not erased.",
    "Des données enregistrées étaient abîmées. Elles ont été mises de côté, sans être effacées.",
)
STORE_NEWER = Phrase(
    "Some saved data comes from a newer version. It has been set aside, untouched.",
    "Des données enregistrées viennent d’une version plus récente. "
    "Elles sont mises de côté, intactes.",
)
STORE_FULL = Phrase(
    "This browser’s storage is full. You can play on, but nothing more is saved.",
    "Le stockage de ce navigateur est plein. Vous pouvez jouer, mais plus rien n’est enregistré.",
)
FINISHED_ELSEWHERE = Phrase(
    "This game ended in another tab. Here it goes on as practice.",
    "Cette partie s’est terminée dans un autre onglet. Ici, elle continue en entraînement.",
)
CLOSE = Phrase("Close", "Fermer")


def board_name(say: Voice, size: Size) -> str:
    return say(BOARDS.get(size.name, SIZE), **size._asdict())


def place_name(say: Voice, place: tuple[int, int]) -> str:
    return say(PLACE, row=place[0] + 1, column=place[1] + 1)


def term_names(say: Voice, terms: Terms) -> list[str]:
    """What sets a game apart from a plain one."""
    phrases = (ORIGINS.get(terms.origin), ASSISTED if terms.assisted else None)
    return [say(phrase) for phrase in phrases if phrase]


def figures(say: Voice, metrics: "Metrics") -> dict[str, str]:
    """A lost game shows how much of its 3BV was done."""
    part = "" if metrics.solved == metrics.bbbv else f"{metrics.solved}/"
    return {
        "time": say.seconds(metrics.ms),
        "bbbv": f"{part}{metrics.bbbv}",
        "speed": "–" if metrics.speed is None else say.number(metrics.speed, 2),
        "efficiency": say.percent(metrics.efficiency),
    }
