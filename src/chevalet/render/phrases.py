"""The sentences of a description, in English and in French.

No French sentence makes a word agree with a player, or puts “de” before a name.
"""

#: The singular and the plural of what is counted.
UNITS = {
    "point": (("point", "points"), ("point", "points")),
    "token": (("token", "tokens"), ("jeton", "jetons")),
    "tile": (("tile", "tiles"), ("lettre", "lettres")),
    "card": (("card", "cards"), ("carte", "cartes")),
}

PHRASES = {
    # Where the game stands
    "your-turn": ("Your turn.", "À vous de jouer."),
    "their-turn": ("{player} is to move.", "À {player} de jouer."),
    "to-accept": (
        "The last play is down. {player} may accept it or challenge it.",
        "Le dernier coup est posé. {player} peut l'accepter ou le contester.",
    ),
    "counting": ("The final racks are to be counted.", "Il reste à compter les reliquats."),
    "winner": ("{player} wins with {points}.", "{player} gagne avec {points}."),
    "tie": ("{players} tie with {points}.", "{players} sont à égalité avec {points}."),
    "and": ("{first} and {last}", "{first} et {last}"),
    "draw-is": ("Move {number}: {draw}.", "Coup {number} : {draw}."),
    "draw-awaited": ("Move {number} waits for its draw.", "Le coup {number} attend son tirage."),
    # Buttons
    "do-play": ("Play", "Jouer"),
    "do-exchange": ("Exchange", "Changer"),
    "do-pass": ("Pass", "Passer"),
    "do-accept": ("Accept", "Accepter"),
    "do-challenge": ("Challenge", "Contester"),
    "do-swap-blank": ("Take a blank back", "Reprendre un joker"),
    "do-quit": ("Quit", "Abandonner"),
    "do-final-racks": ("Count the racks", "Compter les reliquats"),
    "do-draw": ("Enter the draw", "Saisir le tirage"),
    "do-slip": ("Hand in a slip", "Rendre un bulletin"),
    "do-top": ("Place the top", "Placer le top"),
    # Previews
    "scores": ("{words}: {points}", "{words} : {points}"),
    "scores-bonus": (
        "{words}: {points}, with a bonus of {bonus}",
        "{words} : {points}, dont {bonus} de prime",
    ),
    # Turns
    "played": ("{player} plays {move} for {points}.", "{player} joue {move} pour {points}."),
    "laid": ("{player} lays {move}.", "{player} pose {move}."),
    "laid-for": (
        "{player} lays {move} and wins {points}.",
        "{player} pose {move} et gagne {points}.",
    ),
    "top": (
        "Move {number}, {draw}: the top is {move}, for {points}.",
        "Coup {number}, {draw} : le top est {move}, pour {points}.",
    ),
    "exchanged": ("{player} exchanges {tiles}.", "{player} change {tiles}."),
    "passed-choice": ("{player} passes.", "{player} passe."),
    "passed-acceptance": ("{player} accepts the last play.", "{player} accepte le dernier coup."),
    "passed-challenge": (
        "{player} loses a turn for a wrong challenge.",
        "{player} perd son tour pour avoir contesté à tort.",
    ),
    "passed-turn-limit": (
        "{player} takes too long, and passes.",
        "{player} dépasse le temps du coup, et passe.",
    ),
    "passed-clock": (
        "{player} has no time left, and passes.",
        "{player} n'a plus de temps, et passe.",
    ),
    "time-used": ("{player} takes {time}.", "{player} réfléchit pendant {time}."),
    "blank-swapped": (
        "{player} takes the blank from {square}, in exchange for the {letter}.",
        "{player} reprend le joker en {square}, contre la lettre {letter}.",
    ),
    "left": ("{player} leaves the game.", "{player} quitte la partie."),
    # Challenges
    "challenged-valid": (
        "{player} challenges {words}: valid.",
        "{player} conteste {words} : le coup est valable.",
    ),
    "challenged-invalid": (
        "{player} challenges {words}. Not valid: {invalid}.",
        "{player} conteste {words}. Non admis : {invalid}.",
    ),
    "withdrawn": (
        "{player} takes back {move}, and loses {points}.",
        "{player} retire {move}, et perd {points}.",
    ),
    # Points gained and lost
    "gains": ("{player} gains {points} {cause}.", "{player} gagne {points} {cause}."),
    "loses": ("{player} loses {points} {cause}.", "{player} perd {points} {cause}."),
    "for-challenge": ("for a wrong challenge", "pour une contestation à tort"),
    "for-overtime": ("for overtime", "pour dépassement de temps"),
    "for-forfeit": ("by the forfeit", "du fait du forfait"),
    "for-resignation": ("by the resignation", "du fait de l'abandon"),
    "for-penalty": ("by the arbiter's ruling", "sur décision de l'arbitre"),
    "for-undeclared-blank": ("for an undeclared blank", "pour un joker non annoncé"),
    "for-overdraw": ("for drawing {tiles} too many", "pour avoir tiré {tiles} de trop"),
    "for-own-rack": ("for the tiles left, {rack}", "pour son reliquat, {rack}"),
    "for-other-racks": ("for the tiles left to the others", "pour les reliquats adverses"),
    "because": ("{sentence} Reason: {reason}", "{sentence} Motif : {reason}"),
    "keeps": ("{player} is left with {rack}.", "{player} termine avec {rack}."),
    "keeps-nothing": ("{player} has nothing to deduct.", "{player} n'a rien à déduire."),
    # Rulings
    "overdraw": (
        "{player} draws {tiles} too many, and puts as many back.",
        "{player} tire {tiles} de trop, et en remet autant.",
    ),
    "add-time": ("{player} is given {time} more.", "{player} reçoit {time} de plus."),
    "loss": ("The arbiter rules against {player}.", "L'arbitre sanctionne {player}."),
    "forfeit": ("{player} is absent.", "{player} ne se présente pas."),
    "resignation": ("{player} resigns.", "{player} abandonne."),
    "blocked-board": (
        "The arbiter declares the board blocked.",
        "L'arbitre déclare la grille bloquée.",
    ),
    "stop": ("The players agree to stop.", "Les joueurs conviennent d'arrêter."),
    "lost-tiles": ("The box is {tiles} short.", "Il manque {tiles} dans la boîte."),
    # Endings
    "ended-out": ("{player} goes out.", "{player} a tout posé."),
    "ended-covered": ("The grid is covered.", "La grille est recouverte."),
    "ended-blockage": (
        "The game ends after too many turns with no play.",
        "La partie s'arrête après trop de tours sans mot posé.",
    ),
    "ended-blocked-board": (
        "The game ends, since nobody can play.",
        "La partie s'arrête, car personne ne peut jouer.",
    ),
    "ended-clocks": ("Everyone is out of time.", "Plus personne n'a de temps."),
    "ended-overtime": ("{player} loses on time.", "{player} perd au temps."),
    "ended-loss": ("{player} loses the game.", "{player} perd la partie."),
    "ended-forfeit": ("{player} loses by forfeit.", "{player} perd par forfait."),
    "ended-resignation": ("{player} loses by resignation.", "{player} perd par abandon."),
    "ended-quit": ("{player} quits, and loses.", "{player} abandonne, et perd la partie."),
    "ended-stop": ("The game is stopped.", "La partie est arrêtée."),
}
