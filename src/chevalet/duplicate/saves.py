"""A Duplicate game as JSON. A save holds what was done; loading does it all again.

It also holds the verdict on each word that was looked up, so the marks come out the same with any
word list, or with none.
"""

import re
from contextlib import suppress

from attrs import evolve, field, frozen

from chevalet._base import storage
from chevalet._base.checks import STORED_IF_SET, check_number, check_type
from chevalet._base.faults import SAVE_MISSING_KEY, SAVE_WRONG_SHAPE
from chevalet.core import BLANK, Alphabet, ScrabbleError, Spelling
from chevalet.core.alphabet import fold, is_several_tiles, read_letters
from chevalet.core.bag import KEY_SIZE, key_of
from chevalet.core.saves import codec_for
from chevalet.duplicate import faults, fitting
from chevalet.duplicate.draws import Draw
from chevalet.duplicate.formula import Formula
from chevalet.duplicate.marking import (
    ACCENTED,
    Arbiter,
    Solution,
    at_reference,
    misplaced,
    reversed_slip,
)
from chevalet.duplicate.position import DuplicatePosition
from chevalet.duplicate.results import Round
from chevalet.duplicate.rulings import AcceptWord, Impose, Overrule, RefuseWord, Warn, WordRuling
from chevalet.duplicate.slips import Mark, Slip
from chevalet.duplicate.state import DuplicateAction, DuplicateState, Entry, table_numbers
from chevalet.duplicate.words import GameWords, Verdicts
from chevalet.lexicon import Lexicon
from chevalet.lexicon.lexicon import graph_of, lexicon_of
from chevalet.lexicon.saves import SavedLexicon, check_lexicon
from chevalet.turns.actions import MOST_PLAYERS, Penalty, SeatRuling
from chevalet.turns.order import seat_players

VERSION = 2
MOST_GAMES = 100
#: Where `chevalet arbitrate` keeps what is its own, beside the games.
EVENING_KEY = "evening"

_FAMILIES = ((SeatRuling, (Overrule, Warn, Penalty)), (WordRuling, (AcceptWord, RefuseWord)))

_REASON = "chevalet 0.2"


@frozen
class SavedMove:
    draw: str
    slips: tuple[Slip, ...]
    top: str
    score: int
    rulings: tuple[SeatRuling, ...] = field(default=(), metadata=STORED_IF_SET)
    is_imposed: bool = field(default=False, metadata=STORED_IF_SET)

    @staticmethod
    def of(move: Round) -> "SavedMove":
        slips = tuple([mark.slip for mark in move.marks if mark.slip])
        rulings = tuple([ruling for mark in move.marks for ruling in mark.rulings])
        return SavedMove(str(move.draw), slips, str(move.top), move.score, rulings, move.is_imposed)


@frozen
class SavedWords:
    """What the list said of each word that marking looked up, and what the arbiter ruled."""

    valid: tuple[str, ...]
    invalid: tuple[str, ...]
    rulings: tuple[WordRuling, ...]

    @staticmethod
    def of(state: DuplicateState) -> "SavedWords":
        words = state.words
        verdicts = {x: x in graph_of(words.listed) for x in state.words_looked_up()} | dict(
            words.kept
        )
        valid, invalid = (
            tuple([words.text(word) for word in sorted(verdicts) if verdicts[word] == kind])
            for kind in (True, False)
        )
        return SavedWords(valid, invalid, words.rulings())

    def verdicts(self, alphabet: Alphabet) -> Verdicts:
        valid = {(read_letters(word, alphabet), True) for word in self.valid}
        invalid = {(read_letters(word, alphabet), False) for word in self.invalid}
        storage.expect("words", len(dict(valid | invalid)), len(valid) + len(invalid))
        return frozenset(valid | invalid)

    def beside(self, lexicon: Lexicon) -> GameWords:
        words = GameWords(lexicon)
        for ruling in self.rulings:
            words = words.after(ruling)
        return evolve(words, kept=words.unlisted(self.verdicts(lexicon.alphabet)))


@frozen
class SavedGame:
    """`draw`, `slips`, `rulings` and `is_imposed` are those of the move in play.

    Version 1 has no `words`.
    """

    formula: Formula
    lexicon: SavedLexicon
    players: tuple[str, ...]
    key: bytes
    moves: tuple[SavedMove, ...]
    draw: str | None
    slips: tuple[Slip, ...]
    scores: tuple[int, ...]
    rulings: tuple[SeatRuling, ...] = field(default=(), metadata=STORED_IF_SET)
    is_imposed: bool = field(default=False, metadata=STORED_IF_SET)
    tables: tuple[int, ...] = field(default=(), metadata=STORED_IF_SET)
    words: SavedWords | None = field(default=None, metadata=STORED_IF_SET)

    @staticmethod
    def of(state: DuplicateState) -> "SavedGame":
        position, usual_tables = state.position, table_numbers(None, len(state.players))
        return SavedGame(
            position.stock.formula,
            SavedLexicon(state.words.listed.name, state.words.listed.fingerprint),
            state.players,
            key_of(position.bag),
            tuple(map(SavedMove.of, state.history)),
            str(position.draw) if position.draw else None,
            tuple(filter(None, state.entries.slips)),
            state.scores(),
            state.entries.rulings,
            position.is_imposed,
            () if state.tables == usual_tables else state.tables,
            SavedWords.of(state),
        )

    @property
    def alphabet(self) -> Alphabet:
        return self.formula.rules.tile_set.alphabet

    def replay(self, lexicon: Lexicon, *, any_lexicon: bool = False) -> DuplicateState:
        """Return the game with the marks that it had."""
        is_own = check_type("lexicon", lexicon, Lexicon).fingerprint == self.lexicon.fingerprint
        check_lexicon(None if any_lexicon else self.lexicon, lexicon, self.alphabet)
        if is_own:
            return self._replayed(lexicon, is_strict=True)
        if self.words is None:
            return self._from_version_1(lexicon).replay(lexicon, any_lexicon=True)
        if self.key:
            # A draw goes back if it cannot be played, so another list may deal otherwise.
            with suppress(ScrabbleError):
                return self._replayed(lexicon, is_strict=False)
        return evolve(self, key=b"")._replayed(lexicon, is_strict=False)

    def to_look_at(self) -> DuplicateState:
        """Return the game with its marks and no word list, so that it must not be played on."""
        if self.words is None:
            return self._from_version_1(None).to_look_at()
        with storage.replaying():
            valid = [word for word, is_valid in self.words.verdicts(self.alphabet) if is_valid]
            stand_in = lexicon_of(valid, self.formula.rules.tile_set, self.lexicon.name)
        state = evolve(self, key=b"")._replayed(stand_in, is_strict=False)
        ending = None if state.position.draw else state.position.stock.ending()
        return state._replace(position=evolve(state.position, ending=ending))

    def tops_only(self) -> "SavedGame":
        """Return the game without its players, which any version can be replayed as."""
        moves = tuple(evolve(move, slips=(), rulings=()) for move in self.moves)
        no_words = SavedWords((), (), ())
        return SavedGame(
            self.formula, self.lexicon, ("",), b"", moves, self.draw, (), (0,), words=no_words
        )

    def _from_version_1(self, lexicon: Lexicon | None) -> "SavedGame":
        """Find its words in the bundled list if that is its own, or else in one with its totals."""
        if self.lexicon.fingerprint == (bundled := Lexicon.french(edition=1)).fingerprint:
            return SavedGame.of(self.replay(bundled))
        if lexicon is not None:
            with suppress(ScrabbleError):
                return SavedGame.of(self._replayed(lexicon, is_strict=False))
        raise faults.MARKS_NEED_LIST(name=self.lexicon.name)

    def _replayed(self, lexicon: Lexicon, *, is_strict: bool) -> DuplicateState:
        """Replay the moves. Unless `is_strict`, their tops need not be this list's."""
        with storage.replaying():
            if self.key:
                check_number("len(key)", len(self.key), KEY_SIZE, KEY_SIZE)
            players = seat_players(self.players, MOST_PLAYERS, fewest=1)
            tables = table_numbers(self.tables or None, len(players))
            words = GameWords(lexicon) if self.words is None else self.words.beside(lexicon)
            position = DuplicatePosition.first(self.formula, words.lexicon, self.key)
            state = DuplicateState.new(players, tables, words, position)
            for move in self.moves:
                is_imposed = move.is_imposed or not is_strict
                state = _before_top(state, move, is_imposed)
                top = Impose(move.top) if is_imposed else move.top
                state = state.apply(top) if self.words else with_old_marks(state, top)
                storage.expect("score", move.score, state.history[-1].score)
            state = _before_top(state, self, self.is_imposed or not is_strict)
            storage.expect("scores", self.scores, state.scores())
        return state


@frozen
class SavedTournament:
    """`has_exact_names` is for one of version 1, in which Zoé and ZOE were two players."""

    games: tuple[SavedGame, ...]
    has_exact_names: bool = field(default=False, metadata=STORED_IF_SET)


def _before_top(
    state: DuplicateState, move: SavedMove | SavedGame, is_imposed: bool
) -> DuplicateState:
    if move.draw and not state.position.draw:
        draw = Draw.parse(move.draw, tile_set=state.position.board.tile_set)
        state = state.apply(Impose(draw) if is_imposed else draw)
    storage.expect("draw", move.draw, state.position.draw and str(state.position.draw))
    entries: tuple[Entry, ...] = (*move.slips, *move.rulings)
    return state.with_entries(entries) if entries else state


def write(kind: str, saved: SavedGame | SavedTournament) -> str:
    body = codec_for(families=_FAMILIES, is_save=True).write(saved)
    return storage.dump(kind, body, VERSION)


def read_game(text: str | bytes) -> SavedGame:
    version, body = storage.load_version("duplicate", text, VERSION)
    game = codec_for(families=_FAMILIES, is_save=True).read(body, SavedGame)
    _check_version(game, version)
    return game


def read_games(text: str | bytes) -> SavedTournament:
    """Read the save of a tournament, or that of a single game."""
    if storage.kind_of(text) == "duplicate":
        return SavedTournament((read_game(text),), has_exact_names=True)
    version, body = storage.load_version("tournament", text, VERSION)
    body.pop(EVENING_KEY, None)
    saved = codec_for(families=_FAMILIES, is_save=True).read(body, SavedTournament)
    with storage.replaying():
        check_number("len(games)", len(saved.games), 1, MOST_GAMES)
    for game in saved.games:
        _check_version(game, version)
    return evolve(saved, has_exact_names=True) if version == 1 else saved


def _check_version(game: SavedGame, version: int) -> None:
    if game.words is None and version > 1:
        raise SAVE_WRONG_SHAPE(path="$", detail=SAVE_MISSING_KEY(key="words"))


@frozen
class _OldArbiter(Arbiter):
    """Marks slips as they were when version 1, which holds only them and the totals, was saved."""

    def _letters(self, text: str) -> bytes:
        """Take any accent for a capital, and a lower-case ß or œ among capitals for two blanks."""
        text = text if "?" in self.rack else text.translate(ACCENTED)
        word = super()._letters(text)
        if not fitting.marks_by_case(text):
            return word
        blanks = _spelled_out_in_lower_case(text, self.rack.alphabet)
        return bytes(code | BLANK * (at in blanks) for at, code in enumerate(word))

    def _elsewhere(
        self, slip: Slip, written: Spelling | None, solutions: list[Solution]
    ) -> Mark | None:
        """Take any reversed reference that fits, and then the claimed score in either direction."""
        if written and (turned := at_reference(solutions, written.start, not written.across)):
            return reversed_slip(slip, turned)
        return misplaced(slip, solutions)


def with_old_marks(state: DuplicateState, top: DuplicateAction) -> DuplicateState:
    """Place a top. Where version 1 gave another mark, that stays as a verdict of the arbiter's."""
    after = state.apply(top)
    position = state.position
    formula, accepted = position.stock.formula, after.position.accepted
    arbiter = _OldArbiter(formula, position.lexicon, position.board, position.rack, accepted)
    rulings = [
        Overrule(seat, old.verdict, old.score, reason=_REASON)
        for seat, mark in enumerate(after.history[-1].marks)
        if not any(isinstance(ruling, Overrule) for ruling in mark.rulings)
        and ((old := arbiter.judge(mark.slip)).verdict, old.score) != (mark.verdict, mark.score)
    ]
    return state.with_entries(rulings).apply(top) if rulings else after


def _spelled_out_in_lower_case(text: str, alphabet: Alphabet) -> set[int]:
    """Return where in a word are the tiles that such a character stands for."""
    plain, places = re.sub("[()]", "", text), set[int]()
    for at, char in enumerate(plain):
        if char.islower() and is_several_tiles(fold(char, alphabet), alphabet):
            first, end = (len(read_letters(plain[:x], alphabet)) for x in (at, at + 1))
            places.update(range(first, end))
    return places
