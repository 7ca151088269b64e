"""What can be wrong with the timing or the author of an action."""

from chevalet._base.errors import bad_setting, illegal_action, name_faults

NO_SUCH_SEAT = bad_setting("There is no seat {seat}. Seats are numbered from 0 to {last}.")
GAME_OVER = illegal_action("The game is over: it takes no more moves, challenges or rulings.")
AWAITING_RACKS = illegal_action(
    "The game is over and waits for the final count. Give the final racks."
)
AWAITING_ACCEPTANCE = illegal_action(
    "The last play of the game has been made. Pass to accept it, or challenge it."
)
NOT_COUNTING = illegal_action("The game is still going on. Give the final racks once it is over.")
OUT_OF_TURN = illegal_action("{player} is out of turn. Wait for {due} to move.")
OTHER_AUTHOR = illegal_action("{player} cannot challenge or quit in the name of {named}.")
HAS_LEFT = illegal_action("{player} has left the game.")
ARBITER_ONLY = illegal_action(
    "Only the arbiter may give a ruling, a verdict or the final racks, not {player}."
)
OUT_OF_TIME = illegal_action("{player} is out of time, and may only pass or challenge.")
NO_CLOCK = illegal_action("These rules have no game clock to add time to.")
BAG_TOO_SHORT = illegal_action(
    "The bag holds {count:tiles}, and this needs at least {needed}. Play or pass instead."
)
NO_EXCHANGE_ALONE = illegal_action(
    "No exchange is allowed once the opponents are out of time. Play or pass instead."
)
TILES_NEEDED = illegal_action(
    "This game knows the racks, so name the tiles to exchange, as in -KW."
)
WRONG_TILE_COUNT = illegal_action("“{tiles}” is {count:tiles}, and should be {expected}.")
NO_CHALLENGES = illegal_action(
    "The dictionary is open, so every word is already checked and none can be challenged."
)
NOTHING_TO_CHALLENGE = illegal_action(
    "There is no play to challenge. Challenge a play once, before the next move."
)
OWN_PLAY = illegal_action("{player} made this play; only an opponent may challenge it.")
WORD_NOT_FORMED = illegal_action(
    "{words} is not among the words in question. Choose among: {choices}."
)
VERDICT_NEEDED = illegal_action(
    "There is no lexicon to judge with. Give the verdict with the challenge, by naming the "
    "invalid words."
)
NOT_AGREED = illegal_action(
    "A resignation needs every opponent's agreement. Yet to agree: {players}."
)
NOT_BLOCKED = illegal_action("The board is not blocked: a play or an exchange is still possible.")
RACK_NEEDED = illegal_action("Not every rack can be deduced. Give the tiles left to: {players}.")
NOTHING_TO_DRAW = illegal_action("This action draws no tile, so leave out the tiles to draw.")
TOO_FEW_TILES = bad_setting("With {count:tiles} off the board, {seats} players cannot start.")
RACK_TOO_LONG = bad_setting("{player} has {count:tiles}; these rules allow {most}.")
LEXICON_NEEDED = bad_setting(
    "This needs the game's lexicon. Give it when you create or load the game."
)
NOTHING_SCORED = illegal_action(
    "Only a play scores, so {announced} cannot be announced for this action."
)
NO_TILE_LOST = illegal_action(
    "This game deals its own tiles, so none is lost. Only a scoresheet can be short of some."
)
TOO_MANY_LOST = illegal_action(
    "The box cannot be short of that many tiles ({count}): the bag should hold only {most}."
)
NOTHING_TO_UNDO = illegal_action("Nothing has been entered yet, so there is nothing to undo.")
NO_GAME_FITS = bad_setting(
    "No way to deal the hidden tiles was found that fits all the tiles seen in this game."
)
name_faults(globals())
