"""What can be wrong with a printed grid, or with a turn on it."""

from chevalet.core.errors import bad_notation, illegal_action

EMPTY_GRID = bad_notation(
    "empty-grid",
    en="The grid has no word. Write a row on each line, with a dot for each empty square.",
    fr="La grille n'a aucun mot. Écrivez une rangée par ligne, avec un point par case vide.",
)
GRID_NOT_A_LETTER = bad_notation(
    "grid-not-a-letter",
    en="“{text}” on {squares} is not a letter. Write one letter, or a dot for an empty square.",
    fr="« {text} » en {squares} n'est pas une lettre. Écrivez une lettre, ou un point pour une "
    "case vide.",
)
GRID_LONE_LETTER = bad_notation(
    "grid-lone-letter",
    en="The letter on {squares} is in no word. Join it to one, or remove it.",
    fr="La lettre en {squares} n'est dans aucun mot. Rattachez-la à un mot, ou retirez-la.",
)
GRID_NOT_CONNECTED = bad_notation(
    "grid-not-connected",
    en="The word on {squares} is cut off from the rest of the grid. Make it cross another.",
    fr="Le mot en {squares} est séparé du reste de la grille. Faites-lui en croiser un autre.",
)
NOT_PRINTED = illegal_action(
    "not-printed",
    en="{tiles} is not the letter printed on {squares}. Lay each tile on its own letter.",
    fr="{tiles} n'est pas la lettre imprimée en {squares}. Posez chaque jeton sur sa lettre.",
)
NOT_NEXT_LETTER = illegal_action(
    "not-next-letter",
    en="{squares} is not the first uncovered letter of a word. Cover the letters in order.",
    fr="{squares} n'est pas la première lettre découverte d'un mot. Couvrez les lettres dans "
    "l'ordre.",
)
MUST_LAY = illegal_action(
    "must-lay",
    en="A player lays as many tiles as they can, up to two. This hand can play {move}.",
    fr="On pose autant de jetons que possible, deux au plus. Cette main peut jouer {move}.",
)
MUST_EXCHANGE_TWO = illegal_action(
    "must-exchange-two",
    en="With no tile to lay, a player exchanges two. They pass only once the bag is empty.",
    fr="Sans jeton à poser, on en échange deux. On ne passe que si le sac est vide.",
)
