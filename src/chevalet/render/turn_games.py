"""The description of a game that is played in turns: classic, cards or Junior."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any, cast, get_args

from chevalet._base.checks import MILLISECOND
from chevalet._base.text import type_name
from chevalet._base.translation import with_names
from chevalet.cards.game import CardState
from chevalet.classic.state import ClassicState
from chevalet.core import Exchange, Lang, Notation, Pass, Rack, Scene
from chevalet.render import description_types as types
from chevalet.render import equipment
from chevalet.render.equipment import describe_rack
from chevalet.render.sentences import Narrator
from chevalet.turns import events, referee
from chevalet.turns.challenges import challenge_problems
from chevalet.turns.game import BaseGame
from chevalet.turns.hand import revealed
from chevalet.turns.order import absence_problems, turn_problems
from chevalet.turns.public import PublicState
from chevalet.turns.tally import Phase
from chevalet.turns.view import BaseView

_ACTION_TYPES = get_args(types.ActionType)


def describe_turn_game(game: PublicState[Any], lang: Lang, notation: Notation) -> types.Description:
    game = game.view() if isinstance(game, BaseGame) else game
    players = tuple(with_names(name, lang) for name in game.players)
    scene, narrator = game._scene(), Narrator(lang, notation, _kind(game), players)
    if isinstance(game, BaseView):
        seat, rack, unseen = game.seat, describe_rack(game.rack, scene), game.unseen
    else:
        seat, rack, unseen = None, [], game._state.surface.unplayed()
    outcome, (actions, choices) = _outcome(game, narrator), _options(game, narrator)
    return {
        "game": narrator.game,
        "phase": cast(types.Phase, game.phase.value),
        "seat": seat,
        "turn": game.turn if game._state.tally.ending is None else None,
        "status": outcome["text"] if outcome else _status(game, seat, narrator),
        "time_left_ms": _milliseconds(game.time_left),
        "players": list(_players(game, players, scene)),
        "board": equipment.describe_board(scene, lang, notation),
        "rack": rack,
        "unseen": equipment.describe_unseen(unseen, scene),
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
    tally, known = game._state.tally, _known_racks(game)
    for seat, name in enumerate(names):
        has_quit = tally.ending == events.Ended(seat, "quit")
        yield {
            "name": name,
            "score": tally.scores[seat],
            "rack_size": tally.rack_sizes[seat],
            "known_tiles": describe_rack(known[seat], scene),
            "clock_ms": _milliseconds(tally.clocks[seat] if tally.clocks else None),
            "has_left": has_quit or seat in tally.left,
        }


def _known_racks(game: PublicState[Any]) -> list[Rack]:
    """Return the tiles that everyone has seen on each rack."""
    state = game._state
    if isinstance(game, BaseView) and state.surface.has_open_hands:
        return list(game._racks().values())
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
    state, surface, tally = game._state, game._state.surface, game._state.tally
    if isinstance(game, BaseView):
        seat, racks, rack = game.seat, game._racks(), game.rack
    else:
        seat, racks, rack = tally.turn, {}, surface.unplayed()
    kinds: set[str] = {"final-racks"} if tally.phase is Phase.COUNTING else set()
    counts = []
    if seat is not None and not absence_problems(tally, seat):
        kinds.add("quit")
        if not turn_problems(tally, seat):
            kinds.update(surface.open_moves(rack))
            sizes = range(1, tally.rack_sizes[seat] + 1)
            counts = [
                x for x in sizes if not surface.idle_problems(Exchange(x), tally, racks.get(seat))
            ]
        if counts:
            kinds.add("exchange")
        if not referee.check(state, Pass(), racks, seat).problems:
            kinds.add("pass")
        if not challenge_problems(tally, seat):
            kinds.add("challenge")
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
        "blank_letters": equipment.blank_letters(surface.board.tile_set),
        "blank_swaps": equipment.as_pairs(swap.square for swap in swaps),
    }


def _last_play(game: PublicState[Any], scene: Scene, notation: Notation) -> types.LastPlay | None:
    if (last := game._state.tally.last_play) is None:
        return None
    return {
        "seat": last.event.seat,
        "move": last.event.move.text(notation=notation),
        "points": last.event.points,
        "squares": equipment.as_pairs(scene.last),
    }


def _history(game: PublicState[Any], narrator: Narrator) -> Iterator[types.Event]:
    totals = list(game._state.start[1].scores)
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
