"""A Duplicate game as JSON. A save holds what was done; loading does it all again."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from attrs import frozen

from chevalet.core import storage
from chevalet.core.bag import KEY_SIZE
from chevalet.core.checks import check_number
from chevalet.duplicate.draws import Draw
from chevalet.duplicate.formula import Formula
from chevalet.duplicate.slips import Slip
from chevalet.lexicon import Lexicon
from chevalet.turns.saves import SavedLexicon, check_lexicon

if TYPE_CHECKING:
    from chevalet.duplicate.game import DuplicateGame

Game = TypeVar("Game", bound="DuplicateGame")

_KIND = "duplicate"


@frozen
class _SavedMove:
    draw: str
    slips: tuple[Slip, ...]
    top: str
    score: int


@frozen
class _SavedGame:
    formula: Formula
    lexicon: SavedLexicon
    players: tuple[str, ...]
    key: bytes
    moves: tuple[_SavedMove, ...]
    draw: str | None
    slips: tuple[Slip, ...]
    scores: tuple[int, ...]


def save(game: DuplicateGame) -> str:
    moves = tuple(
        _SavedMove(str(x.draw), _handed_in(mark.slip for mark in x.marks), str(x.top), x.score)
        for x in game.history
    )
    saved = _SavedGame(
        formula=game.formula,
        lexicon=SavedLexicon(game.lexicon.name, game.lexicon.fingerprint),
        players=game.players,
        key=game.bag._key,
        moves=moves,
        draw=str(game.draw) if game.draw else None,
        slips=_handed_in(game.slips),
        scores=game.scores,
    )
    return storage.dump(_KIND, storage.codec(is_save=True).write(saved))


def load(
    text: str | bytes,
    lexicon: Lexicon,
    start: Callable[[Formula, Lexicon, tuple[str, ...], bytes], Game],
) -> Game:
    saved = storage.codec(is_save=True).read(storage.load(_KIND, text), _SavedGame)
    check_lexicon(saved.lexicon, lexicon, saved.formula.rules.tile_set.alphabet)
    with storage.replaying():
        if saved.key:
            check_number("len(key)", len(saved.key), KEY_SIZE, KEY_SIZE)
        game = start(saved.formula, lexicon, saved.players, saved.key)
        for move in saved.moves:
            game = _resume(game, move.draw, move.slips).apply(move.top)
            storage.expect("score", move.score, game.history[-1].score)
        game = _resume(game, saved.draw, saved.slips)
        storage.expect("scores", saved.scores, game.scores)
    return game


def _handed_in(slips: Iterable[Slip | None]) -> tuple[Slip, ...]:
    return tuple(slip for slip in slips if slip)


def _resume(game: Game, draw: str | None, slips: tuple[Slip, ...]) -> Game:
    """Bring a move to the point where its top is placed."""
    if draw and not game.draw:
        game = game.apply(Draw.parse(draw, tile_set=game.formula.rules.tile_set))
    storage.expect("draw", draw, str(game.draw) if game.draw else None)
    for slip in slips:
        game = game.apply(slip)
    return game
