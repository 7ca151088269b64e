"""Actions as JSON, for clients to send to a server."""

from chevalet._base import storage
from chevalet._base.checks import check_length, check_type
from chevalet._base.translation import Phrase
from chevalet.core import Action, Board, Play, ScoredPlay
from chevalet.core.moves import Choice, respelled
from chevalet.core.saves import codec_for
from chevalet.turns.actions import Challenge, FinalRacks, PlayerAction, Ruling
from chevalet.turns.faults import ARBITER_ONLY
from chevalet.turns.json_types import FAMILIES

_LONGEST_ACTION = 20_000


def action_to_json(action: Action | ScoredPlay | Choice) -> str:
    """Return a move, a challenge or a ruling as versioned JSON.

    Raises:
        ScrabbleError: It is not an action of the classic game. A card play travels as text.
    """
    action = action.move if isinstance(action, Choice) else action
    action = action.move if isinstance(action, ScoredPlay) else check_type("action", action, Action)
    return storage.dump("action", codec_for(families=FAMILIES).write(action, Action))


def action_from_json(text: str | bytes, board: Board, arbiter: bool = False) -> Action:
    """Read what `action_to_json` wrote, in the letters of this board. It may still be illegal.

    Args:
        text: The JSON.
        board: The game's board.
        arbiter: Whether the arbiter sent it. Only then may it be a ruling, `Stop`, a verdict or the
            final racks. A player's text that names a seat is refused by `apply`, unless that is
            the `by` given there, or with none the player to move.

    Raises:
        IllegalActionError: It is for the arbiter alone.
        ScrabbleError: The JSON is damaged, of the wrong shape or of a newer version, or has over
            20,000 characters.
    """
    alphabet = check_type("board", board, Board).tile_set.alphabet
    if isinstance(text, str | bytes | bytearray):
        check_length(text, _LONGEST_ACTION)
    action = codec_for(alphabet, FAMILIES).read(storage.load("action", text), Action)
    if not check_type("arbiter", arbiter, bool):
        has_verdict = isinstance(action, Challenge) and action.invalid is not None
        if has_verdict or isinstance(action, Ruling | FinalRacks):
            raise ARBITER_ONLY(player=Phrase("a client whose JSON is read without arbiter=True"))
        if isinstance(action, PlayerAction):
            object.__setattr__(action, "_is_from_client", True)
    return respelled(action, board) if isinstance(action, Play) else action
