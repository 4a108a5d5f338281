"""Links, embedding, files and the daily field."""

from .voice import Phrase

SHARE = Phrase("Share", "Partager")
CHALLENGE = Phrase("Challenge a friend on this field", "Défier quelqu’un sur ce terrain")
WATCH = Phrase("Show this game", "Montrer cette partie")
NO_FIELD_YET = Phrase(
    "There is no field to share until a cell is opened.",
    "Il n’y a pas de terrain à partager tant qu’aucune case n’est ouverte.",
)
GIVES_AWAY = Phrase(
    "A link or file gives the mines away: taking one marks the game in progress as assisted.",
    "Un lien ou un fichier dévoile les mines : en prendre un rend assistée la partie en cours.",
)
REVEAL = Phrase("Share it anyway", "Partager quand même")
COPY = Phrase("Copy", "Copier")
COPIED = Phrase("Copied.", "Copié.")
COPY_BY_HAND = Phrase(
    "The text is selected: copy it with your keyboard or menu.",
    "Le texte est sélectionné : copiez-le au clavier ou par le menu.",
)
DOWNLOAD = Phrase("Download", "Télécharger")
AS_MBF = Phrase("Board (MBF)", "Grille (MBF)")
AS_POSITION = Phrase("Position (.mine)", "Position (.mine)")
AS_RAWVF = Phrase("Game (RAWVF)", "Partie (RAWVF)")

EMBED = Phrase("Embed", "Intégrer")
EMBED_FRAME = Phrase("One line, for any page", "Une ligne, pour toute page")
EMBED_ELEMENT = Phrase(
    "Where scripts are allowed: it fits itself", "Si les scripts sont permis : s’ajuste tout seul"
)
FRAME_TITLE = Phrase("Démineur, a game of Minesweeper", "Démineur")

OPEN = Phrase("Open a file", "Ouvrir un fichier")
OPEN_HELP = Phrase(
    "Boards (MBF, plain fields), positions (.mine) and replays (RAWVF, AVF, EVF, RMV), up to "
    "100 by 100 and 4 MB, or a backup of your records. "
    "You can also drop or paste one anywhere on the page.",
    "Grilles (MBF, terrains en texte), positions (.mine) et vidéos (RAWVF, AVF, EVF, RMV), "
    "jusqu’à 100 sur 100 et 4 Mo, ou une sauvegarde de vos records. "
    "Vous pouvez aussi les déposer ou les coller sur la page.",
)
CHOOSE = Phrase("Choose a file", "Choisir un fichier")
PASTE = Phrase("Or paste text or a link", "Ou collez du texte ou un lien")
OPEN_TEXT = Phrase("Open", "Ouvrir")
UNREADABLE = Phrase(
    "The browser could not read this file. Is it a folder?",
    "Le navigateur n’a pas pu lire ce fichier. Est-ce un dossier ?",
)
BOARD_OPENED = Phrase(
    "Board opened: {board}. Its mines are already laid, so the first move can lose.",
    "Grille ouverte : {board}. Ses mines sont déjà posées, donc le premier coup peut perdre.",
)
FIELD_ALONE = Phrase(
    "This replay was played under other rules (mode {mode}), so only its field is opened.",
    "Cette vidéo suit d’autres règles (mode {mode}) : seul son terrain est ouvert.",
)
POSITION = Phrase("Position", "Position")
POSITION_OPENED = Phrase(
    "{board}. Each covered cell shows its chance of a mine; a hint explains the next step.",
    "{board}. Chaque case couverte affiche son risque de mine ; un indice explique la suite.",
)
CHALLENGED = Phrase(
    "A challenge: the first move is made, and the clock starts with yours.",
    "Un défi : le premier coup est joué, et le chronomètre part avec le vôtre.",
)
DAILY = Phrase(
    "The field of {date}, the same for everyone. It needs no guess.",
    "Le terrain du {date}, le même pour tout le monde. Il se résout sans hasard.",
)
DAILY_AGAIN = Phrase(
    "You have played the field of {date}. This time it is practice.",
    "Vous avez déjà joué le terrain du {date}. Cette fois, c’est un entraînement.",
)
