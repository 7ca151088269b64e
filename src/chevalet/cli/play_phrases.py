"""What `chevalet play` says, and the commands that it takes, in English and in French."""

from chevalet.core import Lang
from chevalet.core.text import printable

#: Each command's other spellings.
_SPELLINGS = {
    "help": "aide ?",
    "hint": "hints indice indices",
    "undo": "annuler",
    "pass": "passe passer accept accepter",
    "challenge": "contester",
    "swap": "reprendre",
    "unseen": "reste",
    "board": "grille",
    "save": "enregistrer",
    "resign": "abandon abandonner",
    "stop": "arreter",
    "quit": "q exit quitter",
}
COMMANDS = {word: name for name, others in _SPELLINGS.items() for word in (name, *others.split())}

_PHRASES = {
    "file": ("game", "partie"),
    "player": ("Player {number}", "Joueur {number}"),
    "welcome": (
        "Type a move, such as {example}, or hint, or help.",
        "Tapez un coup, comme {example}, ou indice, ou aide.",
    ),
    "moves-classic": (
        "  {across} JOUER    a word across; {down} runs down; in JOUeR the e is a blank\n"
        "  -KW         exchange these tiles",
        "  {across} JOUER     un mot horizontal ; {down} est vertical ; dans JOUeR, le e est un "
        "joker\n  -KW          changer ces lettres",
    ),
    "moves-cards": (
        "  {across} JOUER    a word across; {down} runs down; in JOUeR the e is a blank\n"
        "  {across} JOUER x2 the same with a premium card, ² or ³\n"
        "  -KW         exchange these cards",
        "  {across} JOUER     un mot horizontal ; {down} est vertical ; dans JOUeR, le e est un "
        "joker\n  {across} JOUER x2  de même avec une carte Prime, ² ou ³\n"
        "  -KW          changer ces cartes",
    ),
    "moves-junior": (
        "  A1 A2       cover these squares, each the next letter of a word\n"
        "  -KW         exchange two tiles, if none can be laid",
        "  A1 A2        couvrir ces cases, chacune la lettre suivante d'un mot\n"
        "  -KW          changer deux lettres, si aucune ne se pose",
    ),
    "commands": (
        "  pass        give up the turn, or accept the last play\n"
        "  hint        show three good moves; 1, 2 or 3 plays one\n"
        "  undo        take back your last move\n"
        "  challenge   challenge the last play, or the words that you name\n"
        "  unseen      list the tiles that you cannot see\n"
        "  board       draw the board again\n"
        "  save FILE   save under this name from now on\n"
        "  resign      leave the game, and lose it\n"
        "  stop        end the game now, and count the racks\n"
        "  quit        leave the program; the game can be resumed",
        "  passer       passer le tour, ou accepter le dernier coup\n"
        "  indice       montrer trois bons coups ; 1, 2 ou 3 en joue un\n"
        "  annuler      reprendre votre dernier coup\n"
        "  contester    contester le dernier coup, ou les mots que vous nommez\n"
        "  reste        lister les lettres que vous ne voyez pas\n"
        "  grille       redessiner la grille\n"
        "  enregistrer  enregistrer désormais dans le fichier que vous nommez\n"
        "  abandonner   quitter la partie, et la perdre\n"
        "  arrêter      finir la partie maintenant, et compter les reliquats\n"
        "  quitter      quitter le programme ; la partie pourra être reprise",
    ),
    "swap": (
        "  swap H8     take a blank back in exchange for its tile",
        "  reprendre H8 reprendre un joker contre sa lettre",
    ),
    "to-draw": ("To draw: {count}. {status}", "À tirer : {count}. {status}"),
    "hand-over": (
        "Press Enter when only {player} can see the screen.",
        "Appuyez sur Entrée quand l'écran n'est visible que par {player}.",
    ),
    "do-pass": ("pass", "passer"),
    "do-challenge": ("challenge {words}", "contester {words}"),
    "do-swap": ("swap {square}", "reprendre {square}"),
    "no-such-hint": ("There is no hint {number}.", "Il n'y a pas d'indice {number}."),
    "undone": ("The move is taken back.", "Le coup est annulé."),
    "saved": ("Saved in {path}.", "Partie enregistrée dans {path}."),
    "not-saved": (
        "The game is not saved. {cause}. Type save and another file name.",
        "La partie n'est pas enregistrée. {cause}. Tapez enregistrer et un autre nom de fichier.",
    ),
    "to-resume": ("To go on: {command}", "Pour reprendre : {command}"),
}


def say(phrase: str, lang: Lang, **fields: object) -> str:
    return _PHRASES[phrase][lang == "fr"].format_map(fields)


def print_phrase(phrase: str, lang: Lang, **fields: object) -> None:
    """Print a phrase of one line, whose fields may be a user's text."""
    print(printable(say(phrase, lang, **fields)))
