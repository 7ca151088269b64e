"""Games, previews and errors as plain JSON values, for a front end to draw."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from functools import lru_cache
from typing import Any, cast, get_args, overload

from chevalet._base.checks import MILLISECOND, check_choice
from chevalet._base.faults import BAD_TYPE
from chevalet._base.squares import Notation, Square, col_label, row_label
from chevalet._base.text import type_name
from chevalet._base.translation import with_names
from chevalet.cards.game import CardState
from chevalet.classic.game import ClassicState
from chevalet.core import BLANK, Lang, Layout, Rack, ScrabbleError, TileSet, cells_of
from chevalet.core.alphabet import tile_names
from chevalet.core.draw import Pictured, Scene, premium_label, scene_of
from chevalet.core.rack import blanks_last
from chevalet.core.tiles import tile_of
from chevalet.duplicate import DuplicateGame
from chevalet.render import description_types as types
from chevalet.render.description_types import Description, ErrorDescription, PreviewDescription
from chevalet.render.sentences import Narrator
from chevalet.turns import events, referee
from chevalet.turns.dealer import revealed
from chevalet.turns.game import BaseGame, BaseView, PublicState, racks_of, state_of, tally_of
from chevalet.turns.order import absence_problems
from chevalet.turns.referee import Preview
from chevalet.turns.tally import Phase

_ACTION_TYPES = get_args(types.ActionType)


@overload
def describe(subject: Pictured, *, lang: Lang = ..., notation: Notation = ...) -> Description: ...
@overload
def describe(
    subject: Preview, *, lang: Lang = ..., notation: Notation = ...
) -> PreviewDescription: ...
@overload
def describe(
    subject: ScrabbleError, *, lang: Lang = ..., notation: Notation = ...
) -> ErrorDescription: ...
def describe(
    subject: Pictured | Preview | ScrabbleError,
    *,
    lang: Lang = "fr",
    notation: Notation = Notation.FRENCH,
) -> Description | PreviewDescription | ErrorDescription:
    """Return plain JSON values from which a front end can draw with no rule of its own.

    Names are given as they were typed, so put every string into a page as text, never as HTML.

    Args:
        subject: A view, a scoresheet, a game of any kind, a preview or an error. A game is
            described as a spectator sees it, with no rack.
        lang: The language of the sentences and the labels.
        notation: How squares and moves are named.
    """
    check_choice("lang", lang, get_args(Lang))
    check_choice("notation", notation, tuple(Notation))
    match subject:
        case PublicState():
            return describe_turn_game(subject, lang, notation)
        case DuplicateGame():
            return describe_duplicate(subject, lang, notation)
        case Preview():
            return _describe_preview(subject, Narrator(lang, notation))
        case ScrabbleError():
            return _describe_error(subject, lang, notation)
    expected = "View, Scoresheet, GameState, Preview, ScrabbleError…"
    raise BAD_TYPE(name="subject", expected=expected, found=type(subject).__name__)


def _describe_preview(preview: Preview, narrator: Narrator) -> PreviewDescription:
    score, notation = preview.score, narrator.notation
    words, points = ", ".join(x.word for x in score.words), narrator.points(score.total)
    phrase = "scores-bonus" if score.bonus else "scores"
    return {
        "move": preview.move.text(notation=notation) if preview.move else None,
        "points": score.total,
        "bonus": score.bonus,
        "words": [
            {"word": x.word, "points": x.points, "squares": as_pairs(x.squares), "text": str(x)}
            for x in score.words
        ],
        "problems": [_describe_error(x, narrator.lang, notation) for x in preview.problems],
        "text": narrator.say(phrase, words=words, points=points, bonus=score.bonus)
        if words
        else "",
    }


def _describe_error(error: ScrabbleError, lang: Lang, notation: Notation) -> ErrorDescription:
    message = error.message(lang=lang, notation=notation)
    return {"code": error.code, "message": message, "squares": as_pairs(error.squares)}


def describe_turn_game(game: PublicState[Any], lang: Lang, notation: Notation) -> types.Description:
    game = game.view() if isinstance(game, BaseGame) else game
    players = tuple(with_names(name, lang) for name in game.players)
    scene, narrator = scene_of(game), Narrator(lang, notation, _kind(game), players)
    if isinstance(game, BaseView):
        seat, rack, unseen = game.seat, describe_rack(game.rack, scene), game.unseen
    else:
        seat, rack, unseen = None, [], state_of(game).surface.unplayed()
    outcome, (actions, choices) = _outcome(game, narrator), _options(game, narrator)
    return {
        "game": narrator.game,
        "phase": cast(types.Phase, game.phase.value),
        "seat": seat,
        "turn": game.turn if tally_of(game).ending is None else None,
        "status": outcome["text"] if outcome else _status(game, seat, narrator),
        "time_left_ms": _milliseconds(game.time_left),
        "players": list(_players(game, players, scene)),
        "board": describe_board(scene, lang, notation),
        "rack": rack,
        "unseen": describe_unseen(unseen, scene),
        "bag_size": game.bag_size,
        "actions": actions,
        "choices": choices,
        "last_play": _last_play(game, scene, notation),
        "history": list(_history(game, narrator)),
        "outcome": outcome,
    }


def _kind(game: PublicState[Any]) -> types.Game:
    if isinstance(game, ClassicState):
        return "classic"
    return "cards" if isinstance(game, CardState) else "junior"


def _status(game: PublicState[Any], seat: int | None, narrator: Narrator) -> str:
    phrases = {Phase.LAST_PLAY: "to-accept", Phase.COUNTING: "counting"}
    phrase = phrases.get(game.phase, "your-turn" if seat == game.turn else "their-turn")
    return narrator.say(phrase, player=narrator.players[game.turn])


def _outcome(game: PublicState[Any], narrator: Narrator) -> types.Outcome | None:
    if (outcome := game.outcome) is None:
        return None
    text = narrator.winners(outcome.winners, outcome.scores[outcome.winners[0]])
    return {"reason": outcome.reason, "winners": list(outcome.winners), "text": text}


def _players(game: PublicState[Any], names: Sequence[str], scene: Scene) -> Iterator[types.Player]:
    tally, known = tally_of(game), _known_racks(game)
    for seat, name in enumerate(names):
        has_quit = tally.ending == events.Ended(seat, "quit")
        clock = _milliseconds(tally.clocks[seat] if tally.clocks else None)
        own = describe_rack(known[seat], scene), clock, has_quit or seat in tally.left
        yield _player(name, tally.scores[seat], tally.rack_sizes[seat], *own)


def _player(
    name: str,
    score: int,
    size: int,
    known: Sequence[types.LooseTile] = (),
    clock: int | None = None,
    left: bool = False,
) -> types.Player:
    return types.Player(
        name=name, score=score, rack_size=size, known_tiles=[*known], clock_ms=clock, has_left=left
    )


def _known_racks(game: PublicState[Any]) -> list[Rack]:
    """Return the tiles that everyone has seen on each rack."""
    state = state_of(game)
    if isinstance(game, BaseView) and state.surface.has_open_hands:
        return list(racks_of(game).values())
    if counts := [
        x.rack for x in game.history[-len(game.players) :] if isinstance(x, events.Counted)
    ]:
        return counts
    if isinstance(game, ClassicState):
        return list(game.revealed)
    return [revealed(game.history, x, state.surface.tile_set.alphabet) for x in state.tally.seats]


def _options(
    game: PublicState[Any], narrator: Narrator
) -> tuple[list[types.OpenAction], types.Choices]:
    """Return what the viewer may do, or what a scorekeeper may enter for the player to move."""
    state, surface, tally = state_of(game), state_of(game).surface, tally_of(game)
    if isinstance(game, BaseView):
        seat, racks, rack = game.seat, racks_of(game), game.rack
    else:
        seat, racks, rack = tally.turn, {}, surface.unplayed()
    kinds: set[str] = {"final-racks"} if tally.phase is Phase.COUNTING else set()
    counts: list[int] = []
    if seat is not None and not absence_problems(tally, seat):
        moves, counts = referee.options(state, seat, racks)
        kinds = {"quit", *moves}
    labels = {"pass": "accept"} if tally.phase is Phase.LAST_PLAY else {}
    actions: list[types.OpenAction] = [
        {"type": kind, "label": narrator.say(f"do-{labels.get(kind, kind)}")}
        for kind in _ACTION_TYPES
        if kind in kinds
    ]
    swaps = surface.blank_swaps(rack) if "swap-blank" in kinds else ()
    return actions, {
        "exchange_counts": counts,
        "challenge_words": list(dict.fromkeys(state.open_words())) if "challenge" in kinds else [],
        "challenge_cost": ""
        if tally.rules.open_dictionary
        else narrator.challenge_cost(tally.rules.challenge),
        "blank_letters": blank_letters(surface.board.tile_set),
        "blank_swaps": as_pairs(swap.square for swap in swaps),
    }


def _last_play(game: PublicState[Any], scene: Scene, notation: Notation) -> types.LastPlay | None:
    if (last := tally_of(game).last_play) is None:
        return None
    return {
        "seat": last.event.seat,
        "move": last.event.move.text(notation=notation),
        "points": last.event.points,
        "squares": as_pairs(scene.last),
    }


def _history(game: PublicState[Any], narrator: Narrator) -> Iterator[types.Event]:
    totals = list(state_of(game).start[1].scores)
    for event in game.history:
        totals[event.seat] += event.points
        yield {
            "type": type_name(type(event)),
            "seat": event.seat,
            "points": event.points,
            "total": totals[event.seat],
            "text": narrator.event(event),
        }


def _milliseconds(time: timedelta | None) -> int | None:
    return None if time is None else time // MILLISECOND


def describe_duplicate(game: DuplicateGame, lang: Lang, notation: Notation) -> types.Description:
    """Describe what the whole room sees: no slip and no top until the move is over."""
    players = tuple(with_names(name, lang) for name in game.players)
    scene, narrator = scene_of(game), Narrator(lang, notation, "duplicate", players)
    status = narrator.say(
        "draw-is" if game.draw else "draw-awaited", number=game.number, draw=game.draw
    )
    actions: list[types.OpenAction] = [{"type": "draw", "label": narrator.say("do-draw")}]
    outcome: types.Outcome | None = None
    if game.outcome:
        winners = list(game.outcome.winners)
        status, actions = narrator.winners(winners, game.scores[winners[0]]), []
        outcome = {"reason": game.outcome.reason, "winners": winners, "text": status}
    elif game.draw:
        actions = [
            {"type": "slip", "label": narrator.say("do-slip")},
            {"type": "play", "label": narrator.say("do-top")},
        ]
    return {
        "game": "duplicate",
        "phase": "finished" if outcome else "playing",
        "seat": None,
        "turn": None,
        "status": status,
        "time_left_ms": None,
        "players": [_player(*x, len(game.rack)) for x in zip(players, game.scores, strict=True)],
        "board": describe_board(scene, lang, notation),
        "rack": describe_rack(game.rack, scene),
        "unseen": describe_unseen(game.bag.tiles, scene),
        "bag_size": len(game.bag),
        "actions": actions,
        "choices": {
            "exchange_counts": [],
            "challenge_words": [],
            "challenge_cost": "",
            "blank_letters": blank_letters(game.board.tile_set),
            "blank_swaps": [],
        },
        "last_play": _last_top(game, notation),
        "history": list(_tops(game, narrator)),
        "outcome": outcome,
    }


def _last_top(game: DuplicateGame, notation: Notation) -> types.LastPlay | None:
    if not game.history:
        return None
    top, points = game.history[-1].top, game.history[-1].score
    squares = as_pairs(top.squares)
    return {"seat": None, "move": top.text(notation=notation), "points": points, "squares": squares}


def _tops(game: DuplicateGame, narrator: Narrator) -> Iterator[types.Event]:
    total = 0
    for number, move in enumerate(game.history, start=1):
        total += move.score
        top, points = move.top.text(notation=narrator.notation), narrator.points(move.score)
        text = narrator.say("top", number=number, draw=move.draw, move=top, points=points)
        yield {"type": "top", "seat": None, "points": move.score, "total": total, "text": text}


def describe_board(scene: Scene, lang: Lang, notation: Notation) -> types.Board:
    layout, tiles = scene.board.layout, _board_tiles(scene.board.tile_set)
    squares = [square.copy() for square in _empty_squares(layout, lang, notation)]
    for square, code in zip(squares, cells_of(scene.board), strict=True):
        if code:
            square["tile"] = tiles[code].copy()
    for square, code in zip(
        squares, cells_of(scene.printed) if scene.printed else (), strict=False
    ):
        square["printed"] = tiles[code]["letter"] if code else None
    for row, col in scene.last:
        squares[row * layout.width + col]["is_last"] = True
    if scene.star:
        squares[layout.index(scene.star)]["is_start"] = True
    return {
        "row_labels": [row_label(row, notation) for row in range(layout.height)],
        "col_labels": [col_label(col, notation) for col in range(layout.width)],
        "squares": [squares[at : at + layout.width] for at in range(0, len(squares), layout.width)],
    }


def describe_rack(rack: Rack, scene: Scene) -> list[types.LooseTile]:
    tiles = _loose_tiles(scene.rack_tiles, scene.board.tile_set)
    return [tiles[code].copy() for code in blanks_last(rack)]


def describe_unseen(unseen: Rack, scene: Scene) -> list[types.UnseenTile]:
    tiles = _loose_tiles(scene.rack_tiles, scene.board.tile_set)
    return [{**tiles[code], "count": n} for code, n in Counter(blanks_last(unseen)).items()]


def blank_letters(tile_set: TileSet) -> list[types.BlankLetter]:
    if not tile_set.counts[0]:
        return []
    names, letters = tile_names(tile_set.alphabet), enumerate(tile_set.alphabet.letters, start=1)
    return [{"letter": letter, "text": names[code + BLANK]} for code, letter in letters]


def as_pairs(squares: Iterable[Square]) -> list[list[int]]:
    return [[row, col] for row, col in squares]


@lru_cache(maxsize=64)
def _empty_squares(layout: Layout, lang: Lang, notation: Notation) -> tuple[types.Square, ...]:
    return tuple(
        {
            "row": row,
            "col": col,
            "name": Square(row, col).name(notation=notation),
            "letter_premium": layout.premium((row, col))[0],
            "word_premium": layout.premium((row, col))[1],
            "label": premium_label(symbol, lang),
            "is_start": False,
            "printed": None,
            "tile": None,
            "is_last": False,
        }
        for row, symbols in enumerate(layout.rows)
        for col, symbol in enumerate(symbols)
    )


@lru_cache(maxsize=16)
def _board_tiles(tile_set: TileSet) -> dict[int, types.Tile]:
    tiles = {code: tile_of(code, tile_set) for code in tile_names(tile_set.alphabet) if code}
    return {
        code: {"letter": tile.letter, "points": tile.points, "is_blank": tile.is_blank}
        for code, tile in tiles.items()
    }


@lru_cache(maxsize=16)
def _loose_tiles(deck: TileSet, letters: TileSet) -> dict[int, types.LooseTile]:
    """A deck of cards has its premium cards after its letters: the double, then the triple."""
    last_letter = len(letters.alphabet.letters)
    return {
        code: {
            **tile,
            "text": tile["letter"] if len(tile["letter"]) == 1 else f"[{tile['letter']}]",
            "word_premium": 1 + max(0, code % BLANK - last_letter),
        }
        for code, tile in _board_tiles(deck).items()
        if code <= BLANK
    }
