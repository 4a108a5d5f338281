"""The figures of one game, and where its time went."""

from .voice import Phrase

TITLE = Phrase("This game in figures", "La partie en chiffres")
ESTIMATED = Phrase("Est. time", "Temps estimé")
OPENINGS = Phrase("Openings", "Zones vides")
ISLANDS = Phrase("Islands", "Îles")
ZINI = Phrase("ZiNi", "ZiNi")
MEANINGS = Phrase(
    "3BV is the fewest clicks that clear the field without chords, and ZiNi about the fewest "
    "with them. An island is a group of numbers that no opening uncovers.",
    "Le 3BV est le minimum de clics sans ouverture groupée, et le ZiNi à peu près le minimum "
    "avec. Une île est un groupe de chiffres qu’aucune zone vide ne découvre.",
)

CLICKS = Phrase("Clicks", "Clics")
KIND = Phrase("Kind", "Type")
MADE = Phrase("Made", "Effectués")
WASTED = Phrase("Wasted", "Inutiles")
BUTTONS = {
    "left": Phrase("Left", "Gauche"),
    "right": Phrase("Right", "Droit"),
    "chord": Phrase("Chord", "Groupé"),
}
ALL = Phrase("All", "Tous")
WASTED_AT = Phrase("See a wasted click:", "Voir un clic inutile :")
AND_MORE = Phrase("and {count} more", "et {count} {count:autre|autres}")
WASTED_HERE = Phrase(
    "A wasted click, at {place}: it opened nothing and marked no new mine.",
    "Un clic inutile, {place} : il n’a rien ouvert, ni marqué de nouvelle mine.",
)

TIME_WENT = Phrase("Where the time went", "Où est passé le temps")
NO_PAUSE = Phrase(
    "The pace was even, with no hesitation.", "Le rythme était régulier, sans hésitation."
)
LOST_MOST = Phrase(
    "{pattern}: this pattern cost most time, {time} over the usual pace.",
    "{pattern} : ce motif a coûté le plus de temps, {time} de plus que le rythme habituel.",
)
ONLY_PLAIN = Phrase(
    "No pattern held this game up: the pauses came before plain moves or guesses.",
    "Aucun motif n’a freiné cette partie : les pauses précédaient des coups simples ou des paris.",
)
LONGEST = Phrase("Longest hesitations", "Plus longues hésitations")
WAITING = Phrase("What was waiting", "Ce qui attendait")
PAUSE = Phrase("Pause", "Pause")
MOVE = Phrase("Move", "Coup")
SEE_MOVE = Phrase("See move {number}", "Voir le coup {number}")
A_GUESS = Phrase("A guess", "Un pari")
SLOWEST = Phrase("You lose most time on: {pattern}", "Vous perdez le plus de temps sur : {pattern}")
