"""The commands that `chevalet play` takes, in English or in French, and their help."""

from chevalet._base.translation import Phrase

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

HELP_ON_MOVES = {
    "classic": Phrase(
        "  {across} JOUER    a word across; {down} runs down; in JOUeR the e is a blank\n"
        "  -KW         exchange these tiles"
    ),
    "cards": Phrase(
        "  {across} JOUER    a word across; {down} runs down; in JOUeR the e is a blank\n"
        "  {across} JOUER x2 the same with a premium card, ² or ³\n"
        "  -KW         exchange these cards"
    ),
    "junior": Phrase(
        "  A1 A2       cover these squares, each the next letter of a word\n"
        "  -KW         exchange two tiles, if none can be laid"
    ),
}
HELP_ON_COMMANDS = Phrase(
    "  pass        give up the turn, or accept the last play\n"
    "  hint        show three good moves; 1, 2 or 3 plays one\n"
    "  undo        take back your last move\n"
    "  challenge   challenge the last play, or the words that you name\n"
    "  unseen      list the tiles that you cannot see\n"
    "  board       draw the board again\n"
    "  save FILE   save under this name from now on, or write a .gcg\n"
    "  resign      leave the game, and lose it\n"
    "  stop        end the game now, and count the racks\n"
    "  quit        leave the program; the game can be resumed"
)
HELP_ON_SWAPS = Phrase("  swap H8     take a blank back in exchange for its tile")
