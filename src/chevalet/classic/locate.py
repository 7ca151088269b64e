"""Finding where a word was played, for a scorekeeper who is told no reference."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from chevalet._base.checks import check_length, check_number, check_type
from chevalet.classic.surface import BoardState
from chevalet.core import BLANK, MOST_POINTS, Rack, ScrabbleError, Spelling, cells_of, codes_of
from chevalet.core.alphabet import read_letters, read_tiles
from chevalet.core.layout import LONGEST_LINE
from chevalet.core.moves import Play, ScoredPlay, lay_word, spelling_of
from chevalet.core.placement import try_play
from chevalet.turns import referee
from chevalet.turns.events import Played
from chevalet.turns.plays import word_problems
from chevalet.turns.surface import PlayList

_LONGEST_WORD = 4 * LONGEST_LINE
_MOST_BLANKS = 4


def locate(state: BoardState, word: str, score: int | None) -> PlayList:
    if score is not None:
        score = check_number("score", score, 0, MOST_POINTS)
    places = list(_places(state, _read_word(state, word)))
    blanks = min(codes_of(state.surface.unplayed()).count(0), _MOST_BLANKS)
    for count in range(blanks + 1):
        plays = (_scored(state, x) for place in places for x in _with_blanks(place, count))
        if found := [play for play in plays if play and score in (None, play.score)]:
            return PlayList(sorted(found, key=lambda x: (_invalid_words(state, x), -x.score)))
    return PlayList()


def _read_word(state: BoardState, word: str) -> bytes:
    """Return a word's board codes. Lower case is a blank, except in “jouer” or “Jouer”."""
    check_length(check_type("word", word, str), _LONGEST_WORD)
    alphabet, word = state.surface.tile_set.alphabet, word.strip()
    letters = read_letters(word, alphabet)
    return letters if word.islower() or word.istitle() else read_tiles(word, alphabet, as_word=True)


def _places(state: BoardState, word: bytes) -> Iterator[Play]:
    """Yield each way to lay tiles so that they make this whole word, and touch the board."""
    board, seen = state.surface.board, set()
    for across in (True, False):
        for index in range(len(cells_of(board))):
            written = Spelling(board.layout.square(index), across, word)
            with suppress(ScrabbleError):
                play = lay_word(board, written)
                spelled = spelling_of(play)
                is_whole = spelled and spelled[:2] == written[:2] and len(spelled.word) == len(word)
                if is_whole and play not in seen and not try_play(board, play).problems:
                    seen.add(play)
                    yield play


def _with_blanks(play: Play, count: int) -> Iterator[Play]:
    """Yield the play with each choice of `count` more of its tiles as blanks."""
    real = [at for at, code in enumerate(codes_of(play)) if code < BLANK]
    for chosen in combinations(real, count):
        codes = bytes(code + BLANK * (at in chosen) for at, code in enumerate(codes_of(play)))
        yield Play(play.squares, codes, play.alphabet)


def _scored(state: BoardState, play: Play) -> ScoredPlay | None:
    """Return a play with its score, if the referee would take it now."""
    events, problems = referee.check(state, play)
    if problems or not isinstance(played := events[0], Played):
        return None
    return ScoredPlay(played.move, played.points, Rack(b"", play.alphabet))


def _invalid_words(state: BoardState, play: ScoredPlay) -> int:
    if state.lexicon is None:
        return 0
    return len(word_problems(try_play(state.surface.board, play.move), state.lexicon))
