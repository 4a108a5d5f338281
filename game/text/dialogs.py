"""Settings, the custom board and records."""

from .voice import Phrase

CUSTOM = Phrase("Custom board", "Grille sur mesure")
SIZE_FIELDS = {
    "width": Phrase("Width", "Largeur"),
    "height": Phrase("Height", "Hauteur"),
    "mines": Phrase("Mines", "Mines"),
}
CUSTOM_RANGE = Phrase(
    "Up to 100 by 100, with at least one mine and nine free cells.",
    "Jusqu’à 100 sur 100, avec au moins une mine et neuf cases libres.",
)
START = Phrase("Start", "Commencer")

SETTINGS = Phrase("Settings", "Réglages")
SETTING_NAMES = {
    "language": Phrase("Language", "Langue"),
    "theme": Phrase("Theme", "Thème"),
    "cell_size": Phrase("Cell size", "Taille des cases"),
    "long_press_ms": Phrase("Long-press delay", "Délai de l’appui long"),
    "animation": Phrase("Animation", "Animation"),
    "clock": Phrase("Show the clock", "Afficher le chronomètre"),
}
CHOICE_NAMES: dict[object, Phrase] = {
    "auto": Phrase("Automatic", "Automatique"),
    "en": Phrase("English", "English"),
    "fr": Phrase("Français", "Français"),
    "light": Phrase("Light", "Clair"),
    "dark": Phrase("Dark", "Sombre"),
    0: Phrase("Fit the screen", "Selon l’écran"),
}
UNITS = {
    "cell_size": Phrase("{value} px", "{value} px"),
    "long_press_ms": Phrase("{value} ms", "{value} ms"),
}

RECORDS = Phrase("Records", "Records")
CATEGORY = Phrase("Board and mode", "Grille et mode")
NO_GAMES = Phrase(
    "No finished game here yet. Your times will show once you have played.",
    "Aucune partie terminée pour l’instant. Vos temps apparaîtront ici.",
)
WHAT_COUNTS = Phrase(
    "Assisted, practice and imported games are listed, but count for nothing.",
    "Les parties assistées, importées ou d’entraînement sont listées, mais ne comptent pas.",
)
NOTHING_KEPT = Phrase(
    "This browser is not saving: export your records before you leave the page.",
    "Ce navigateur n’enregistre pas : exportez vos records avant de quitter la page.",
)
PLAYED = Phrase("Played", "Parties")
WIN_RATE = Phrase("Win rate", "Taux de victoire")
STREAK = Phrase("Streak", "Série en cours")
BEST_STREAK = Phrase("Best streak", "Meilleure série")
BEST_TIMES = Phrase("Best times", "Meilleurs temps")
RECENT = Phrase("Recent games", "Parties récentes")
PROGRESS = Phrase("Progress", "Progression")
CHART = Phrase("Winning times, from {first} to {last}", "Temps des victoires, de {first} à {last}")
AS_TABLE = Phrase("Read as a table", "Lire en tableau")
DATE = Phrase("Date", "Date")
TIME = Phrase("Time", "Temps")
MEAN_TIME = Phrase("Mean time", "Temps moyen")
WINS = Phrase("Wins", "Victoires")
BBBV = Phrase("3BV", "3BV")
SPEED = Phrase("3BV/s", "3BV/s")
EFFICIENCY = Phrase("Efficiency", "Efficacité")
RESULT = Phrase("Result", "Résultat")
OUTCOMES = {True: Phrase("Won", "Gagnée"), False: Phrase("Lost", "Perdue")}
REPLAY_GONE = Phrase(
    "The moves of that game are no longer kept.", "Les coups de cette partie ne sont plus gardés."
)
EXPORT = Phrase("Export everything", "Tout exporter")
IMPORT = Phrase("Import a backup", "Importer une sauvegarde")
IMPORTED = Phrase(
    "Backup imported: {added} {added:game|games} added, {already_there} already here.",
    "Sauvegarde importée : {added} {added:partie ajoutée|parties ajoutées}, "
    "{already_there} déjà {already_there:présente|présentes}.",
)
