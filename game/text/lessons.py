"""What each lesson says. Its positions are in `learn/lessons.py`."""

from ..learn.topics import Topic
from .voice import Phrase

IDEAS = {
    Topic.NUMBERS: Phrase(
        "A number counts the mines in the eight cells around it. The lit 1 touches only one "
        "covered cell, so that cell is the mine. The other 1s touch the same mine, so their "
        "other neighbours are safe.",
        "Un chiffre compte les mines dans les huit cases qui l’entourent. Le 1 éclairé ne touche "
        "qu’une case couverte : c’est la mine. Les autres 1 touchent cette même mine, donc leurs "
        "autres voisines sont sûres.",
    ),
    Topic.FLAGS: Phrase(
        "A flag marks a mine: right-click the cell, or hold your finger on it. When a number "
        "touches all its flags, press the number, and its other neighbours open. That is a chord.",
        "Un drapeau marque une mine : faites un clic droit, ou un appui long. Quand un chiffre "
        "touche tous ses drapeaux, appuyez sur le chiffre : ses autres voisines s’ouvrent. "
        "C’est l’ouverture groupée.",
    ),
    Topic.ONE_ONE: Phrase(
        "The 1 at the edge has its mine in one of two cells. The next 1 touches both of them, "
        "so it has its mine already. Its third cell is safe.",
        "Le 1 du bord a sa mine dans l’une de deux cases. Le 1 voisin touche ces deux cases : "
        "il a donc déjà sa mine. Sa troisième case est sûre.",
    ),
    Topic.ONE_TWO: Phrase(
        "The 1 allows only one mine in the two cells that it shares with the 2. So the 2’s third "
        "cell is a mine. Its other mine is shared with the 1, so the 1’s third cell is safe.",
        "Le 1 ne permet qu’une mine dans les deux cases qu’il partage avec le 2. La troisième "
        "case du 2 est donc minée. Son autre mine sert aussi au 1, dont la troisième case est "
        "sûre.",
    ),
    Topic.ONE_TWO_ONE: Phrase(
        "A 1-2-1 is a 1-2 that reads from both ends. Along a straight wall, each 1 faces a mine. "
        "The other three cells are safe.",
        "Un 1-2-1 est un 1-2 qui se lit dans les deux sens. Le long d’un mur droit, chaque 1 fait "
        "face à une mine. Les trois autres cases sont sûres.",
    ),
    Topic.ONE_TWO_TWO_ONE: Phrase(
        "A 1-2-2-1 is two 1-2s, back to back. Along a straight wall, each 2 faces a mine. "
        "The other four cells are safe.",
        "Un 1-2-2-1, ce sont deux 1-2 dos à dos. Le long d’un mur droit, chaque 2 fait face à une "
        "mine. Les quatre autres cases sont sûres.",
    ),
    Topic.KNOWN_MINES: Phrase(
        "Take the mines that you know off a number, and read what is left. This 2 and this 3 "
        "each touch one flag, so they still need 1 and 2. It is a 1-2 in disguise.",
        "Retirez d’un chiffre les mines déjà connues, et lisez ce qui reste. Ce 2 et ce 3 "
        "touchent chacun un drapeau : il leur manque 1 et 2 mines. C’est un 1-2 déguisé.",
    ),
    Topic.HOLES: Phrase(
        "Any two numbers that share cells can be compared. Here the outer 1 has its mine on one "
        "side of the hole or the other. The 1 in the hole touches both sides, so the three cells "
        "behind it are safe.",
        "On peut comparer deux chiffres dès qu’ils partagent des cases. Ici, le 1 de devant a sa "
        "mine d’un côté du trou ou de l’autre. Le 1 du trou touche ces deux côtés : les trois "
        "cases du fond sont sûres.",
    ),
    Topic.GROUP: Phrase(
        "When two numbers are not enough, bring in a third. Each 1 gives the 3 one mine at most, "
        "so its last mine is in the corner. The 3 needs the mines of both 1s, so their far cells "
        "are safe.",
        "Quand deux chiffres ne suffisent pas, prenez-en un troisième. Chaque 1 donne au plus une "
        "mine au 3, dont la dernière est donc dans le coin. Le 3 a besoin des mines des deux 1 : "
        "leurs cases éloignées sont sûres.",
    ),
    Topic.COUNT: Phrase(
        "Near the end, the mine counter is one more number. Here it says 1, and the 1 needs that "
        "mine. So every cell that the 1 does not touch is safe.",
        "En fin de partie, le compteur de mines est un chiffre de plus. Ici, il indique 1, et "
        "le 1 a besoin de cette mine. Toutes les cases que le 1 ne touche pas sont donc sûres.",
    ),
    Topic.GUESS: Phrase(
        "Guess only when nothing on the board can be proven. Then compare the risks, shown here "
        "in percent. One mine among eight cells is a far better bet than one among three.",
        "Ne pariez que si plus rien ne se prouve sur la grille. Comparez alors les risques, "
        "affichés ici en pourcentage. Une mine parmi huit cases est un bien meilleur pari qu’une "
        "parmi trois.",
    ),
}

LOOK_ALIKES = {
    Topic.NUMBERS: Phrase(
        "Each 1 touches two covered cells, and the mine could be in either.",
        "Chaque 1 touche deux cases couvertes, et la mine peut être dans l’une ou l’autre.",
    ),
    Topic.FLAGS: Phrase(
        "A chord trusts your flags. In a game, one wrong flag makes it open a mine.",
        "L’ouverture groupée se fie à vos drapeaux. En partie, un drapeau erroné lui fait ouvrir "
        "une mine.",
    ),
    Topic.ONE_ONE: Phrase(
        "In the middle of a wall, each 1 has a cell of its own. A 1-1 works only when one 1 "
        "touches all the cells of the other.",
        "Au milieu d’un mur, chaque 1 a une case à lui. Le 1-1 ne marche que si l’un des deux "
        "touche toutes les cases de l’autre.",
    ),
    Topic.ONE_TWO: Phrase(
        "Round a corner, the 2 has three cells of its own. Both its mines could be there.",
        "Dans un angle, le 2 a trois cases à lui. Ses deux mines pourraient s’y trouver.",
    ),
    Topic.ONE_TWO_ONE: Phrase(
        "The wall bends, so the 2 touches five cells instead of three. Nothing is forced.",
        "Le mur tourne : le 2 touche cinq cases au lieu de trois. Rien n’est forcé.",
    ),
    Topic.ONE_TWO_TWO_ONE: Phrase(
        "It is the 1s that pin the mines down. Without them, any of these cells could be a mine.",
        "Ce sont les 1 qui fixent les mines. Sans eux, chacune de ces cases peut être minée.",
    ),
    Topic.KNOWN_MINES: Phrase(
        "The 2 touches a flag, so it needs only 1. This is a 1-1 in the middle of a wall.",
        "Le 2 touche un drapeau : il ne lui manque qu’une mine. C’est un 1-1 au milieu d’un mur.",
    ),
    Topic.HOLES: Phrase(
        "The 2 needs one more mine than the 1. It is behind the hole, in any of three cells.",
        "Le 2 demande une mine de plus que le 1. Elle est au fond, dans l’une des trois cases.",
    ),
    Topic.GROUP: Phrase(
        "The 3 can take its mines with the corner or without it, so nothing is forced.",
        "Le 3 peut trouver ses mines avec ou sans le coin : rien n’est forcé.",
    ),
    Topic.COUNT: Phrase(
        "The counter says 2, and the 1 takes only one. The other could be in any far cell.",
        "Le compteur indique 2, et le 1 n’en prend qu’une. L’autre peut être dans n’importe "
        "quelle case éloignée.",
    ),
    Topic.GUESS: Phrase(
        "There was no need to guess: a 1-1 proves two cells safe. Always look for a proof first.",
        "Inutile de parier : un 1-1 prouve que deux cases sont sûres. Cherchez toujours une "
        "preuve d’abord.",
    ),
}

TIPS = {
    (Topic.NUMBERS, 1): Phrase(
        "Press a cell that must be a mine. Find a number with just as many covered neighbours.",
        "Appuyez sur une case forcément minée. Cherchez un chiffre qui a juste autant de voisines "
        "couvertes.",
    ),
    (Topic.NUMBERS, 3): Phrase(
        "The flag marks a mine. A 1 that touches it has no other. Press a safe cell.",
        "Le drapeau marque une mine. Un 1 qui le touche n’en a pas d’autre. Appuyez sur une case "
        "sûre.",
    ),
    (Topic.NUMBERS, 4): Phrase(
        "Press a safe cell. If none can be proven, press “No safe cell”.",
        "Appuyez sur une case sûre. Si rien ne se prouve, choisissez « Aucune case sûre ».",
    ),
    (Topic.NUMBERS, 5): Phrase(
        "Find the mine first, in your head. Then press a safe cell.",
        "Trouvez d’abord la mine, de tête. Puis appuyez sur une case sûre.",
    ),
    (Topic.FLAGS, 1): Phrase(
        "Press a 1 that touches the flag. Go on until every safe cell is open.",
        "Appuyez sur un 1 qui touche le drapeau. Continuez jusqu’à ouvrir toutes les cases sûres.",
    ),
    (Topic.FLAGS, 2): Phrase(
        "Flag the mine, with a right click or a long press. Then press the numbers around it.",
        "Marquez la mine, d’un clic droit ou d’un appui long. Puis appuyez sur les chiffres "
        "voisins.",
    ),
    (Topic.FLAGS, 3): Phrase(
        "Check this flag before you chord. To take a flag off, right-click it or use flag mode.",
        "Vérifiez ce drapeau avant d’ouvrir. Pour en retirer un, faites un clic droit ou passez "
        "en mode drapeau.",
    ),
    (Topic.HOLES, 3): Phrase(
        "In a triangle, two numbers share three cells round a corner. Press a safe cell.",
        "Dans un triangle, deux chiffres partagent trois cases en angle. Appuyez sur une case "
        "sûre.",
    ),
    (Topic.HOLES, 4): Phrase(
        "The 1-2 works with larger numbers too. How many mines can the 4 share with the 1?",
        "Le 1-2 marche aussi avec de plus gros chiffres. Combien de mines le 4 peut-il partager "
        "avec le 1 ?",
    ),
    (Topic.GUESS, 2): Phrase(
        "Press the safest cell. Cells far from every number share the mines that are left over.",
        "Appuyez sur la case la moins risquée. Les cases loin de tout chiffre se partagent les "
        "mines qui restent.",
    ),
}
"""By lesson and exercise, from 1. Any other exercise says only what its goal is."""
