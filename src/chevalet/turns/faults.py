"""What can be wrong with the timing or the author of an action."""

from chevalet.core.errors import bad_setting, illegal_action

NO_SUCH_SEAT = bad_setting(
    "no-such-seat",
    en="There is no seat {seat}. Seats are numbered from 0 to {last}.",
    fr="Il n'y a pas de place {seat}. Les places sont numérotées de 0 à {last}.",
)
GAME_OVER = illegal_action(
    "game-over",
    en="The game is over: it takes no more moves, challenges or rulings.",
    fr="La partie est terminée : elle n'admet plus ni coup, ni contestation, ni décision.",
)
AWAITING_RACKS = illegal_action(
    "awaiting-racks",
    en="The game is over and waits for the final count. Give the final racks.",
    fr="La partie est terminée et attend le décompte final. Donnez les reliquats.",
)
AWAITING_ACCEPTANCE = illegal_action(
    "awaiting-acceptance",
    en="The last play of the game has been made. Pass to accept it, or challenge it.",
    fr="Le dernier coup de la partie est joué. Passez pour l'accepter, ou contestez-le.",
)
NOT_COUNTING = illegal_action(
    "not-counting",
    en="The game is still going on. Give the final racks once it is over.",
    fr="La partie est en cours. Donnez les reliquats une fois qu'elle est terminée.",
)
OUT_OF_TURN = illegal_action(
    "out-of-turn",
    en="Seat {seat} is out of turn. Wait for seat {turn} to move.",
    fr="Ce n'est pas le tour de la place {seat}. Attendez que la place {turn} ait joué.",
)
OTHER_AUTHOR = illegal_action(
    "other-author",
    en="Seat {seat} cannot challenge or quit in the name of seat {other}.",
    fr="La place {seat} ne peut ni contester ni abandonner au nom de la place {other}.",
)
HAS_LEFT = illegal_action(
    "has-left",
    en="Seat {seat} has left the game.",
    fr="La place {seat} a quitté la partie.",
)
ARBITER_ONLY = illegal_action(
    "arbiter-only",
    en="Only the arbiter may give a ruling, a verdict or the final racks, not seat {seat}.",
    fr="Seul l'arbitre donne une décision, un verdict ou les reliquats, et non la place {seat}.",
)
OUT_OF_TIME = illegal_action(
    "out-of-time",
    en="Seat {seat} is out of time, and may only pass or challenge.",
    fr="La place {seat} a épuisé son temps, et ne peut que passer ou contester.",
)
NO_CLOCK = illegal_action(
    "no-clock",
    en="These rules have no game clock to add time to.",
    fr="Ces règles n'ont pas de pendule à laquelle ajouter du temps.",
)
BAG_TOO_SHORT = illegal_action(
    "bag-too-short",
    en="The bag holds {count} tiles, and this needs at least {needed}. Play or pass instead.",
    fr="Le sac contient {count} lettres, et il en faut au moins {needed}. Jouez ou passez.",
)
NO_EXCHANGE_ALONE = illegal_action(
    "no-exchange-alone",
    en="No exchange is allowed once the opponents are out of time. Play or pass instead.",
    fr="On ne change plus de lettres quand les adversaires ont épuisé leur temps. Jouez ou passez.",
)
TILES_NEEDED = illegal_action(
    "tiles-needed",
    en="This game knows the racks, so name the tiles to exchange, as in -KW.",
    fr="Cette partie connaît les chevalets : nommez les lettres à changer, comme -KW.",
)
WRONG_TILE_COUNT = illegal_action(
    "wrong-tile-count",
    en="{tiles} is {count} tiles, where {expected} are expected.",
    fr="{tiles} compte {count} lettres, alors qu'il en faut {expected}.",
)
NO_CHALLENGES = illegal_action(
    "no-challenges",
    en="The dictionary is open, so every word is already checked and none can be challenged.",
    fr="Le dictionnaire est ouvert : chaque mot est déjà vérifié, et aucun ne se conteste.",
)
NOTHING_TO_CHALLENGE = illegal_action(
    "nothing-to-challenge",
    en="There is no play to challenge. Challenge a play once, before the next move.",
    fr="Il n'y a aucun coup à contester. Un coup se conteste une fois, avant le coup suivant.",
)
OWN_PLAY = illegal_action(
    "own-play",
    en="Seat {seat} made this play; only an opponent may challenge it.",
    fr="La place {seat} a joué ce coup ; seul un adversaire peut le contester.",
)
WORD_NOT_FORMED = illegal_action(
    "word-not-formed",
    en="{words} is not among the words in question. Choose among: {choices}.",
    fr="{words} ne fait pas partie des mots en cause. Choisissez parmi : {choices}.",
)
VERDICT_NEEDED = illegal_action(
    "verdict-needed",
    en="There is no lexicon to judge with. Give the verdict: Challenge(invalid=[...]).",
    fr="Aucun lexique ne peut trancher. Donnez le verdict : Challenge(invalid=[...]).",
)
NOT_AGREED = illegal_action(
    "not-agreed",
    en="A resignation needs every opponent's agreement; it lacks that of seat {seats}.",
    fr="Un abandon exige l'accord de chaque adversaire ; il manque celui de la place {seats}.",
)
NOT_BLOCKED = illegal_action(
    "not-blocked",
    en="The board is not blocked: a play or an exchange is still possible.",
    fr="La grille n'est pas bloquée : on peut encore jouer ou changer des lettres.",
)
RACK_NEEDED = illegal_action(
    "rack-needed",
    en="The rack of seat {seats} cannot be deduced. Give its tiles.",
    fr="Le reliquat de la place {seats} ne peut pas se déduire. Donnez ses lettres.",
)
NOTHING_TO_DRAW = illegal_action(
    "nothing-to-draw",
    en="This action draws no tile, so leave out the tiles to draw.",
    fr="Cette action ne fait tirer aucune lettre : n'en indiquez pas.",
)
TOO_FEW_TILES = bad_setting(
    "too-few-tiles",
    en="{count} tiles are off the board: too few for {seats} players to start with.",
    fr="Il reste {count} lettres hors de la grille : trop peu pour {seats} joueurs.",
)
RACK_TOO_LONG = bad_setting(
    "rack-too-long",
    en="The rack of seat {seat} has {count} tiles; these rules allow {most}.",
    fr="Le chevalet de la place {seat} porte {count} lettres ; ces règles en admettent {most}.",
)
LEXICON_NEEDED = bad_setting(
    "lexicon-needed",
    en="This needs the game's lexicon. Give it when you create or load the game.",
    fr="Il faut pour cela le lexique de la partie. Donnez-le en la créant ou en la chargeant.",
)
NOTHING_SCORED = illegal_action(
    "nothing-scored",
    en="Only a play scores, so {announced} cannot be announced for this action.",
    fr="Seul un mot posé rapporte des points : on ne peut pas en annoncer {announced} ici.",
)
NO_TILE_LOST = illegal_action(
    "no-tile-lost",
    en="This game deals its own tiles, so none is lost. Only a scoresheet can be short of some.",
    fr="Cette partie distribue elle-même ses lettres, et n'en perd aucune. Seule une feuille de "
    "marque peut en manquer.",
)
TOO_MANY_LOST = illegal_action(
    "too-many-lost",
    en="The box cannot be short of that many tiles ({count}): the bag should hold only {most}.",
    fr="Il ne peut pas manquer autant de lettres ({count}) : le sac ne devrait en contenir que "
    "{most}.",
)
NOTHING_TO_UNDO = illegal_action(
    "nothing-to-undo",
    en="Nothing has been entered yet, so there is nothing to undo.",
    fr="Rien n'a encore été saisi : il n'y a rien à annuler.",
)
