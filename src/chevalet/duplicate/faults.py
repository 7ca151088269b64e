"""What can be wrong with a draw, a slip or the top placed."""

from chevalet.core.errors import bad_notation, illegal_action

BAD_DRAW = bad_notation(
    "bad-draw",
    en="“{text}” is not a draw. Write AEINRST, EU+AINRS after a leftover, "
    "or -AEINRST after a rejection.",
    fr="« {text} » n'est pas un tirage. Écrivez AEINRST, EU+AINRS après un reliquat, "
    "ou -AEINRST après un rejet.",
)
LONG_DRAW = illegal_action(
    "long-draw",
    en="The draw {draw} has {count} tiles; it must have {size}.",
    fr="Le tirage {draw} compte {count} lettres ; il en faut {size}.",
)
SHORT_DRAW = illegal_action(
    "short-draw",
    en="The draw {draw} has only {count} tiles, though there are enough left for {size}.",
    fr="Le tirage {draw} ne compte que {count} lettres, alors qu'il en reste assez pour {size}.",
)
WRONG_LEFTOVER = illegal_action(
    "wrong-leftover",
    en="The last move left “{leftover}”, not “{kept}”.",
    fr="Le reliquat du coup précédent est « {leftover} », et non « {kept} ».",
)
LOST_LEFTOVER = illegal_action(
    "lost-leftover",
    en="The draw {draw} does not hold the leftover {leftover}, which had enough vowels and "
    "consonants. If it was rejected, write -{draw}.",
    fr="Le tirage {draw} ne contient pas le reliquat {leftover}, qui avait assez de voyelles et "
    "de consonnes. S'il a été rejeté, écrivez -{draw}.",
)
UNBALANCED_DRAW = illegal_action(
    "unbalanced-draw",
    en="The draw {draw} must go back: move {number} needs {minimum} or more each of vowels and "
    "consonants.",
    fr="Le tirage {draw} doit être rejeté : au coup {number}, le minimum de voyelles et de "
    "consonnes est de {minimum}.",
)
JOKER_DRAW = illegal_action(
    "joker-draw",
    en="In a joker game each draw holds one blank while any is left, but {draw} holds {count}.",
    fr="En partie joker, chaque tirage compte un joker tant qu'il en reste, or {draw} en "
    "compte {count}.",
)
UNPLAYABLE_DRAW = illegal_action(
    "unplayable-draw",
    en="Nothing can be played with {draw}. Put it back and draw again.",
    fr="Le tirage {draw} ne permet aucun coup. Rejetez-le et tirez de nouveau.",
)
DRAW_AWAITED = illegal_action(
    "draw-awaited",
    en="Move {number} has no draw yet. Enter one with apply(Draw.parse(...)).",
    fr="Le coup {number} n'a pas encore de tirage. Saisissez-le avec apply(Draw.parse(...)).",
)
ALREADY_DRAWN = illegal_action(
    "already-drawn",
    en="Move {number} already has its draw. To enter draws by hand, start the game with no seed.",
    fr="Le coup {number} a déjà son tirage. Pour saisir les tirages, commencez la partie "
    "sans seed.",
)
DUPLICATE_OVER = illegal_action(
    "duplicate-over",
    en="The Duplicate game is over: the tiles left allow no further move.",
    fr="La partie de Duplicate est terminée : les lettres restantes ne permettent plus de coup.",
)
NOT_A_TOP = illegal_action(
    "not-a-top",
    en="{move} cannot be placed: choose a top, such as {top} for {score}. "
    "A player's own solution goes on a Slip.",
    fr="{move} ne peut pas être retenu : choisissez un top, comme {top} pour {score}. "
    "La solution d'un joueur se rend sur un Slip.",
)
NOT_IN_DRAW = illegal_action(
    "not-in-draw",
    en="{word} needs {tiles}, which the draw {draw} lacks.",
    fr="{word} demande {tiles}, qui manque au tirage {draw}.",
)
PARTIAL_WORD = illegal_action(
    "partial-word",
    en="There, {word} runs into other tiles and makes {whole}. Check the reference, and write "
    "the whole word.",
    fr="À cette place, {word} touche d'autres lettres et forme {whole}. Vérifiez la référence, "
    "et écrivez le mot entier.",
)
BAD_SLIP = bad_notation(
    "bad-slip",
    en="“{text}” is not a solution. Write a reference, a word and a score: H4 JOUER 40.",
    fr="« {text} » n'est pas une solution. Écrivez une référence, un mot et un score : "
    "H4 JOUER 40.",
)
NO_SLIP = illegal_action(
    "no-slip",
    en="No slip was handed in.",
    fr="Aucun bulletin n'a été rendu.",
)
NO_PLACE = illegal_action(
    "no-place",
    en="The slip does not say where {word} goes. Give its reference.",
    fr="Le bulletin ne dit pas où se place {word}. Donnez sa référence.",
)
WRONG_PLACE = illegal_action(
    "wrong-place",
    en="The reference is missing or wrong: {score} points are made by {play}.",
    fr="La référence est absente ou fausse : c'est {play} qui fait {score} points.",
)
REVERSED_REFERENCE = illegal_action(
    "reversed-reference",
    en="The reference is reversed: write {play}.",
    fr="La référence est inversée : écrivez {play}.",
)
UNMARKED_BLANK = illegal_action(
    "unmarked-blank",
    en="The blank is not marked, or is on the wrong letter: write {play}.",
    fr="Le joker n'est pas indiqué, ou l'est sur une autre lettre : écrivez {play}.",
)
MISCOUNTED_SLIP = illegal_action(
    "miscounted-slip",
    en="The score is missing or wrong: {play} makes {score}.",
    fr="Le score est absent ou faux : {play} fait {score}.",
)
