"""What can be wrong with a word graph, or with the words given to build one."""

from chevalet.core.errors import Fault

_EN = "The lexicon is damaged: {}. Compile it again from its word list."
_FR = "Le lexique est endommagé : {}. Recompilez-le à partir de sa liste de mots."

GRAPH_SIZE = Fault(
    "graph-size",
    en=_EN.format("its word graph is cut short, or is not of the size that it declares"),
    fr=_FR.format("son graphe de mots est tronqué, ou n'a pas la taille qu'il annonce"),
)
GRAPH_CYCLE = Fault(
    "graph-cycle",
    en=_EN.format("node {node} of its word graph leads back to itself or out of the graph"),
    fr=_FR.format("le nœud {node} de son graphe de mots boucle ou mène hors du graphe"),
)
GRAPH_NODE = Fault(
    "graph-node",
    en=_EN.format("node {node} of its word graph leads to no word, or to an impossible one"),
    fr=_FR.format("le nœud {node} de son graphe ne mène à aucun mot, ou à un mot impossible"),
)
GRAPH_TOO_LARGE = Fault(
    "graph-too-large",
    en="A lexicon holds at most {most} words. Use a shorter word list.",
    fr="Un lexique contient au plus {most} mots. Utilisez une liste plus courte.",
)
GRAPH_WORD = Fault(
    "graph-word",
    en="A word has 1 to {most} letters of the alphabet, and one in this list does not. Remove it.",
    fr="Un mot compte de 1 à {most} lettres de l'alphabet. Retirez de la liste celui qui y déroge.",
)
