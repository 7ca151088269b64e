"""What can be wrong with a record."""

from chevalet.core.errors import bad_file, bad_notation

TOO_LARGE = bad_file(
    "record-too-large",
    en="This is larger than {most} bytes, far more than any game record. Check that it is the "
    "right file.",
    fr="Ceci dépasse {most} octets, bien plus que tout relevé de partie. Vérifiez qu'il s'agit "
    "du bon fichier.",
)
TOO_MANY_LINES = bad_file(
    "record-too-long",
    en="The record has more than {most} lines. Keep one game to a file.",
    fr="Le relevé compte plus de {most} lignes. Ne mettez qu'une partie par fichier.",
)
TOO_MANY_EVENTS = bad_file(
    "too-many-events",
    en="The record has more than {most} events. Keep one game to a file.",
    fr="Le relevé compte plus de {most} événements. Ne mettez qu'une partie par fichier.",
)
LINE_TOO_LONG = bad_file(
    "record-line-too-long",
    en="Line {line} is longer than {most} characters. Check that this is a game record.",
    fr="La ligne {line} dépasse {most} caractères. Vérifiez qu'il s'agit d'un relevé de partie.",
)
NOT_A_RECORD = bad_file(
    "not-a-record",
    en="This is neither a GCG game nor a Duplicate sheet: no line holds a player, a move or a "
    "draw.",
    fr="Ce n'est ni une partie en GCG ni une feuille de duplicate : aucune ligne ne porte de "
    "joueur, de coup ou de tirage.",
)
CANNOT_OPEN = bad_file(
    "cannot-open",
    en="The file cannot be opened ({detail}). Check its name and its permissions.",
    fr="Le fichier ne s'ouvre pas ({detail}). Vérifiez son nom et ses droits d'accès.",
)
EMPTY_FOLDER = bad_file(
    "empty-folder",
    en="This folder holds no file that ends in {endings}.",
    fr="Ce dossier ne contient aucun fichier en {endings}.",
)
NOT_A_CLASSIC_GAME = bad_file(
    "not-a-classic-game",
    en="This is a Duplicate sheet, and a GCG game is needed here. For its tops, validate it with "
    "a lexicon.",
    fr="Ceci est une feuille de duplicate, et il faut ici une partie en GCG. Pour ses tops, "
    "validez-la avec un lexique.",
)
HISTORY_NOT_JSON = bad_file(
    "history-not-json",
    en="This game history is cut short or is not JSON ({detail}). Download it again.",
    fr="Cet historique de partie est tronqué ou n'est pas du JSON ({detail}). Téléchargez-le de "
    "nouveau.",
)
BAD_HISTORY = bad_file(
    "bad-history",
    en="The value at {path} is not one that a Woogles game history can have.",
    fr="La valeur en {path} est impossible dans un historique de partie de Woogles.",
)
NOTHING_RECORDED = bad_file(
    "nothing-recorded",
    en="The record holds no move, so nothing was checked.",
    fr="Le relevé ne contient aucun coup : rien n'a été vérifié.",
)
BAD_EVENT = bad_file(
    "bad-event",
    en="“{text}” is not an event. A play is written >nickname: RACK 8D WORD +score total.",
    fr="« {text} » n'est pas un événement. Un coup s'écrit >pseudo: TIRAGE 8D MOT +points cumul.",
)
BAD_TOTAL = bad_file(
    "bad-total",
    en="“{text}” stands where the running total should. Write the total in digits.",
    fr="« {text} » tient la place du cumul. Écrivez le cumul en chiffres.",
)
UNMARKED_EVENT = bad_file(
    "unmarked-event",
    en="“{text}” lacks the > that starts an event.",
    fr="Il manque à « {text} » le > qui ouvre un événement.",
)
STRAY_TEXT = bad_file(
    "stray-text",
    en="“{text}” is neither an event nor a pragma. Start a comment with #note.",
    fr="« {text} » n'est ni un événement ni une directive. Un commentaire commence par #note.",
)
UNKNOWN_ENCODING = bad_file(
    "unknown-encoding",
    en="The encoding “{text}” is unknown, so the file was read as UTF-8 or Windows-1252.",
    fr="L'encodage « {text} » est inconnu : le fichier a été lu en UTF-8 ou en Windows-1252.",
)
UNKNOWN_EQUIPMENT = bad_file(
    "unknown-equipment",
    en="#{name} {value} is not known here, so only the turns and the totals were checked.",
    fr="#{name} {value} est inconnu ici : seuls les tours et les cumuls ont été vérifiés.",
)
UNKNOWN_TILES = bad_file(
    "record-unknown-tiles",
    en="No known tile set fits this game, so only the turns and the totals were checked.",
    fr="Aucun jeu de lettres connu ne convient à cette partie : seuls les tours et les cumuls ont "
    "été vérifiés.",
)
BAD_PRAGMA = bad_file(
    "bad-pragma",
    en="This #{name} cannot be used. {detail}",
    fr="Ce #{name} est inutilisable. {detail}",
)
LATE_START = bad_file(
    "late-start",
    en="A game has one start, before its first event.",
    fr="Une partie n'a qu'un début, avant son premier événement.",
)
UNKNOWN_PLAYER = bad_file(
    "unknown-player",
    en="“{nickname}” is not among the players: {choices}. Correct the nickname or the #player "
    "line.",
    fr="« {nickname} » ne figure pas parmi les joueurs : {choices}. Corrigez le pseudo ou la "
    "ligne #player.",
)
PLAYER_DECLARED_TWICE = bad_file(
    "player-declared-twice",
    en="Player {number} or the nickname “{nickname}” is already declared. Give each player their "
    "own.",
    fr="Le joueur {number} ou le pseudo « {nickname} » est déjà déclaré. Donnez à chacun le sien.",
)
TILE_SET_GUESSED = bad_file(
    "tile-set-guessed",
    en="No known tile set is named, so the one that fits best was used: {name}.",
    fr="Aucun jeu de lettres connu n'est indiqué ; celui qui convient le mieux a servi : {name}.",
)
WRONG_SCORE = bad_file(
    "wrong-score",
    en="The play scores {computed}, not {recorded}: {arithmetic}.",
    fr="Le coup vaut {computed}, et non {recorded} : {arithmetic}.",
)
WRONG_TOTAL = bad_file(
    "wrong-total",
    en="The total should be {computed}, not {recorded}: {arithmetic}.",
    fr="Le cumul devrait être {computed}, et non {recorded} : {arithmetic}.",
)
WRONG_POINTS = bad_file(
    "wrong-points",
    en="This line is worth {computed}, not {recorded}.",
    fr="Cette ligne vaut {computed}, et non {recorded}.",
)
WRONG_COUNT = bad_file(
    "wrong-count",
    en="The tiles {tiles} add up to {value}, so this line is worth {computed}, not {recorded}.",
    fr="Les lettres {tiles} totalisent {value} : cette ligne vaut donc {computed}, et non "
    "{recorded}.",
)
ODD_POINTS = bad_file(
    "odd-points",
    en="Such a line is usually worth {step} or a multiple of it, not {points}.",
    fr="Une telle ligne vaut d'ordinaire {step} ou un multiple, et non {points}.",
)
WINNER_CHANGES = bad_file(
    "winner-changes",
    en="The correction changes the winner: {players} on top with scores of {computed}, not "
    "{recorded}.",
    fr="La correction change le vainqueur : {players} en tête, avec des scores de {computed}, et "
    "non {recorded}.",
)
PLAY_READ_AS = bad_file(
    "play-read-as",
    en="The score and the rest of the game fit {move}, so checking went on from that play.",
    fr="Le score et la suite de la partie s'accordent avec {move} : la vérification a repris de "
    "ce coup.",
)
PLAYS_SET_ASIDE = bad_file(
    "plays-set-aside",
    en="This line leaves the board in doubt. Correct it, so that these lines can be checked: "
    "{lines}.",
    fr="Cette ligne rend la grille incertaine. Corrigez-la pour que ces lignes soient vérifiées "
    ": {lines}.",
)
WRONG_TURN = bad_file(
    "wrong-turn",
    en="It is the turn of {due}, not of {player}. Check the nickname, or add the missing turn.",
    fr="C'est le tour de {due}, et non de {player}. Vérifiez le pseudo, ou ajoutez le tour "
    "manquant.",
)
WRONG_NICKNAME = bad_file(
    "wrong-nickname",
    en="By its figures this line belongs to {player}. Correct the nickname.",
    fr="D'après ses chiffres, cette ligne revient à {player}. Corrigez le pseudo.",
)
REPEATED_LINE = bad_file(
    "repeated-line",
    en="This event repeats the one before. Remove one of them.",
    fr="Cet événement répète le précédent. Supprimez l'un des deux.",
)
NOTHING_TO_WITHDRAW = bad_file(
    "nothing-to-withdraw",
    en="{player} has no play to withdraw: only the last play can be challenged off.",
    fr="{player} n'a pas de coup à retirer : seul le dernier coup peut l'être.",
)
BONUS_WITHOUT_PLAY = bad_file(
    "bonus-without-play",
    en="{player} has no play to be challenged. Put the bonus straight after the play.",
    fr="{player} n'a pas de coup à contester. Placez la prime juste après le coup.",
)
EVENT_REFUSED = bad_file(
    "event-refused",
    en="The rules do not allow this event here. {detail}",
    fr="Les règles n'admettent pas cet événement ici. {detail}",
)
EVENT_ALTERED = bad_file(
    "event-altered",
    en="The rules give this event another player, other points or another time than it states.",
    fr="Les règles donnent à cet événement un autre joueur, d'autres points ou un autre temps "
    "qu'indiqué.",
)
NOT_ON_RACK = bad_file(
    "not-on-rack",
    en="The rack {rack} does not hold {tiles}. Check the rack; a blank is ? there, and lower "
    "case in the word.",
    fr="Le tirage {rack} ne contient pas {tiles}. Vérifiez-le ; un joker s'y écrit ?, et en "
    "minuscule dans le mot.",
)
RACK_OVERFULL = bad_file(
    "rack-overfull",
    en="The rack {tiles} has {count} tiles, but the player holds only {most}.",
    fr="Le tirage {tiles} compte {count} lettres, mais le joueur n'en a que {most}.",
)
RACK_MISCOUNTED = bad_file(
    "rack-miscounted",
    en="The rack {tiles} has {count} tiles, but the player is left with {expected}.",
    fr="Le reliquat {tiles} compte {count} lettres, mais il en reste {expected} au joueur.",
)
TILES_VANISHED = bad_file(
    "tiles-vanished",
    en="The player still had {tiles}, which the rack {rack} lacks. One of the two racks is "
    "mistyped.",
    fr="Le joueur avait encore {tiles}, absent du tirage {rack}. L'un des deux tirages est mal "
    "saisi.",
)
TOO_MANY_OF_A_TILE = bad_file(
    "too-many-of-a-tile",
    en="The board and this rack hold {count} × {tiles}, but the set has {most}. Look for an "
    "unmarked blank.",
    fr="La grille et ce tirage portent {count} × {tiles}, mais le jeu en compte {most}. Cherchez "
    "un joker non signalé.",
)
OTHER_TILES_LEFT = bad_file(
    "other-tiles-left",
    en="The tiles that are not on the board are “{unseen}”, not “{tiles}”.",
    fr="Les lettres absentes de la grille sont « {unseen} », et non « {tiles} ».",
)
TILES_UNACCOUNTED = bad_file(
    "tiles-unaccounted",
    en="Neither on the board nor in the final count: {tiles}. The set may be incomplete.",
    fr="Ni sur la grille ni dans le décompte final : {tiles}. Le jeu est peut-être incomplet.",
)
TWO_RACKS = bad_file(
    "two-racks",
    en="The rack is given as {rack}, but the tiles counted are {tiles}. Correct one of them.",
    fr="Le reliquat indiqué est {rack}, mais les lettres comptées sont {tiles}. Corrigez l'un "
    "des deux.",
)
INVALID_WORDS = bad_file(
    "invalid-word-stands",
    en="Not in the lexicon, and left on the board: {words}.",
    fr="Absent du lexique, et resté sur la grille : {words}.",
)
VALID_PLAY_WITHDRAWN = bad_file(
    "valid-play-withdrawn",
    en="This play was challenged off, but the lexicon holds all its words: {words}.",
    fr="Ce coup a été retiré, mais tous ses mots sont au lexique : {words}.",
)
OTHER_LEXICON = bad_file(
    "record-other-lexicon",
    en="The record names the lexicon {named}, but its words were checked against {used}.",
    fr="Le relevé indique le lexique {named}, mais ses mots ont été vérifiés dans {used}.",
)
LEXICON_UNSUITED = bad_file(
    "lexicon-unsuited",
    en="The lexicon {lexicon} has other letters than the {tiles} tiles, so no word was checked. "
    "Load it with that tile set (--tiles).",
    fr="Le lexique {lexicon} n'a pas les lettres du jeu {tiles} : aucun mot n'a été vérifié. "
    "Chargez-le avec ce jeu (--tiles).",
)
MOVE_AFTER_END = bad_file(
    "move-after-end",
    en="The game is already over, so this move cannot follow.",
    fr="La partie est déjà terminée : ce coup ne peut pas suivre.",
)
EARLY_COUNT = bad_file(
    "early-count",
    en="Racks are counted, but nobody has gone out and the game is not blocked. Look for missing "
    "turns.",
    fr="Les reliquats sont comptés, mais personne n'a fini et la partie n'est pas bloquée. "
    "Cherchez des tours manquants.",
)
EARLY_TIME_PENALTY = bad_file(
    "early-time-penalty",
    en="A time penalty comes after the last move. Move this line to the end.",
    fr="Une pénalité de temps vient après le dernier coup. Déplacez cette ligne à la fin.",
)
COUNTED_TWICE = bad_file(
    "counted-twice",
    en="{player} already has such a line in the final count. Keep only one.",
    fr="{player} a déjà une telle ligne dans le décompte final. N'en gardez qu'une.",
)
NO_COUNT = bad_file(
    "no-count",
    en="The game ended by a ruling or on time, so no racks are counted.",
    fr="La partie s'est terminée sur décision ou au temps : on ne compte pas les reliquats.",
)
NOT_THE_FINISHER = bad_file(
    "not-the-finisher",
    en="{player} did not go out, and so gains nothing from the others' tiles.",
    fr="{player} n'a pas fini, et ne gagne donc rien des lettres des autres.",
)
FINISHER_DEDUCTS = bad_file(
    "finisher-deducts",
    en="{player} went out, and so has no tiles to deduct.",
    fr="{player} a fini, et n'a donc aucune lettre à déduire.",
)
MIXED_ENDING = bad_file(
    "mixed-ending",
    en="The finisher gains either twice the rack, or the rack once with a matching deduction. "
    "This is neither.",
    fr="Celui qui finit gagne soit le double du reliquat, soit le reliquat, alors déduit à "
    "l'autre. Ce n'est ici ni l'un ni l'autre.",
)
COUNT_DEDUCED = bad_file(
    "count-deduced",
    en="The final count is missing. The last rack is deduced to be {tiles}, which would give "
    "{scores}.",
    fr="Le décompte final manque. Le dernier reliquat se déduit : {tiles}, ce qui donnerait "
    "{scores}.",
)
BAD_CGP = bad_notation(
    "bad-cgp",
    en="“{text}” is not a position. Write the rows, the racks, the scores and the scoreless "
    "turns, as in 15/…/15 AEINRS?/ 0/0 0.",
    fr="« {text} » n'est pas une position. Écrivez les rangées, les tirages, les scores et les "
    "tours sans points, comme 15/…/15 AEINRS?/ 0/0 0.",
)
BAD_OPERATION = bad_notation(
    "bad-operation",
    en="The operation “{text}” of this position is not known here. Correct it, or give the rules "
    "or tiles yourself.",
    fr="L'opération « {text} » de cette position est inconnue ici. Corrigez-la, ou donnez "
    "vous-même les règles ou les lettres.",
)
UNKNOWN_TO_CONVERT = bad_file(
    "unknown-to-convert",
    en="The record's board, tiles or variant are not known here, so it cannot be written as "
    "{format}.",
    fr="La grille, les lettres ou la variante du relevé sont inconnues ici : il ne peut pas "
    "s'écrire en {format}.",
)
