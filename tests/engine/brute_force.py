"""A generator that shares nothing with the real one: it tries every word everywhere."""

from itertools import combinations

from chevalet._base.squares import Square
from chevalet.core.alphabet import AS_RACK_TILES, BLANK
from chevalet.core.moves import Play, ScoredPlay
from chevalet.core.placement import try_play
from chevalet.core.rack import Rack
from chevalet.core.spelling import Spelling


def brute_force(board, rack, words, rules):
    """Return the plays that a set of encoded words allows, in the documented order."""
    alphabet = board.tile_set.alphabet
    plays = {}
    for across, start, word, squares, letters in _placements(board, words):
        if not 0 < len(squares) <= rules.most_playable:
            continue
        placement = try_play(board, Play(squares, letters, alphabet))
        if placement.problems or not words.issuperset(placement.words()):
            continue
        for codes in _with_blanks(letters, rack._codes.count(0)):
            tiles = Rack(codes.translate(AS_RACK_TILES), alphabet)
            placed, spelling = dict(zip(squares, codes, strict=True)), Spelling(start, across, word)
            marked = bytes(map(placed.get, spelling.squares(), word))
            move = Play(squares, codes, alphabet, spelling._replace(word=marked))
            if not rack.lacks(tiles) and move not in plays:
                plays[move] = ScoredPlay(move, board.score(move, rules=rules).total, rack - tiles)
    return sorted(plays.values(), key=lambda play: (-play.score, place(play)))


def place(play):
    """What orders plays of equal score."""
    (row, col), across, _ = play.move._spelling
    line = (0, row, col) if across else (1, col, row)
    return line, len(play.move._codes), play.move._codes


def _placements(board, words):
    """Each way to lay a whole word over the board, those across first."""
    height, width = board.layout.height, board.layout.width

    def letter_at(row, col):
        inside = 0 <= row < height and 0 <= col < width
        return board._cells[row * width + col] % BLANK if inside else 0

    for down, right in ((0, 1), (1, 0)):
        for word in words:
            last = len(word) - 1
            for row in range(height - last * down):
                for col in range(width - last * right):
                    line = [(row + n * down, col + n * right) for n in range(-1, last + 2)]
                    before, *there, after = (letter_at(*square) for square in line)
                    pairs = zip(there, word, strict=True)
                    if before or after or any(old not in (0, new) for old, new in pairs):
                        continue
                    empty = [n for n, old in enumerate(there) if not old]
                    squares = tuple(Square(*line[n + 1]) for n in empty)
                    letters = bytes(word[n] for n in empty)
                    yield bool(right), Square(row, col), word, squares, letters


def _with_blanks(letters, blanks):
    for count in range(blanks + 1):
        for chosen in combinations(range(len(letters)), count):
            yield bytes(code + BLANK * (n in chosen) for n, code in enumerate(letters))
