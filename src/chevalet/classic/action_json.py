"""Actions as JSON, for clients to send to a server."""

from chevalet.core import Board, storage
from chevalet.core.checks import check_length, check_type
from chevalet.core.moves import Action, Play, ScoredPlay, respelled
from chevalet.turns.json_types import FAMILIES

_LONGEST_ACTION = 20_000


def action_to_json(action: Action | ScoredPlay) -> str:
    """Return a move, a challenge or a ruling as versioned JSON.

    Raises:
        ScrabbleError: It is not an action of the classic game. A card play travels as text.
    """
    action = action.move if isinstance(action, ScoredPlay) else check_type("action", action, Action)
    return storage.dump("action", storage.codec(families=FAMILIES).write(action, Action))


def action_from_json(text: str | bytes, board: Board) -> Action:
    """Read what `action_to_json` wrote, in the letters of this board. It may still be illegal.

    Raises:
        ScrabbleError: The JSON is damaged, of the wrong shape or of a newer version, or has over
            20,000 characters.
    """
    alphabet = check_type("board", board, Board).tile_set.alphabet
    if isinstance(text, str | bytes | bytearray):
        check_length(text, _LONGEST_ACTION)
    action = storage.codec(alphabet, FAMILIES).read(storage.load("action", text), Action)
    return respelled(action, board) if isinstance(action, Play) else action
