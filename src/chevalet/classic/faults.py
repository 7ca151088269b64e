"""What can be wrong with a position, a blank swap or a correction."""

from chevalet.core.errors import bad_setting, illegal_action

OTHER_BOARD = bad_setting(
    "other-board",
    en="The position's board has another layout or tile set than the rules. Give rules that match.",
    fr="La grille de la position n'a pas le plateau ou les lettres des règles. Accordez-les.",
)
NO_BLANK_SWAPS = illegal_action(
    "no-blank-swaps",
    en="These rules leave a blank on the board for good. Set recoverable_blank to allow a swap.",
    fr="Ces règles laissent un joker posé à sa place. Activez recoverable_blank pour le reprendre.",
)
NOT_A_BLANK = illegal_action(
    "not-a-blank",
    en="There is no blank on {squares} to take.",
    fr="Il n'y a pas de joker à reprendre en {squares}.",
)
NOT_AN_ENTRY = illegal_action(
    "not-an-entry",
    en="Event {index} of the history was not entered, so it cannot be amended. "
    "Choose among: {choices}.",
    fr="L'événement {index} de l'historique n'a pas été saisi et ne se corrige pas. "
    "Choisissez parmi : {choices}.",
)
AMENDMENT_CLASH = illegal_action(
    "amendment-clash",
    en="After this amendment, turn {turn} ({player}, {move}; event {index} of the history) no "
    "longer fits. {detail}",
    fr="Après cette correction, le coup {turn} ({player}, {move} ; événement {index} de "
    "l'historique) ne tient plus. {detail}",
)
IRREGULAR_HISTORY = illegal_action(
    "irregular-history",
    en="This scoresheet follows a record that departs from its rules, so it cannot be saved as "
    "JSON, undone or amended. Write it as GCG, or start a new one from its position.",
    fr="Cette feuille suit un relevé qui s'écarte de ses règles : on ne peut ni l'enregistrer en "
    "JSON, ni l'annuler, ni la corriger. Écrivez-la en GCG, ou repartez de sa position.",
)
