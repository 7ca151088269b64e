"""The description of a Duplicate game."""

from collections.abc import Iterator, Sequence

from chevalet._base.translation import with_names
from chevalet.core import Lang, Notation
from chevalet.duplicate import DuplicateGame
from chevalet.render import description_types as types
from chevalet.render import equipment
from chevalet.render.sentences import Narrator


def describe_duplicate(game: DuplicateGame, lang: Lang, notation: Notation) -> types.Description:
    """Describe what the whole room sees: no slip and no top until the move is over."""
    players = tuple(with_names(name, lang) for name in game.players)
    scene, narrator = game._scene(), Narrator(lang, notation, "duplicate", players)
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
        "players": list(_players(game, players)),
        "board": equipment.describe_board(scene, lang, notation),
        "rack": equipment.describe_rack(game.rack, scene),
        "unseen": equipment.describe_unseen(game.bag.tiles, scene),
        "bag_size": len(game.bag),
        "actions": actions,
        "choices": {
            "exchange_counts": [],
            "challenge_words": [],
            "blank_letters": equipment.blank_letters(game.board.tile_set),
            "blank_swaps": [],
        },
        "last_play": _last_top(game, notation),
        "history": list(_history(game, narrator)),
        "outcome": outcome,
    }


def _players(game: DuplicateGame, names: Sequence[str]) -> Iterator[types.Player]:
    rack_size = len(game.rack)
    for name, score in zip(names, game.scores, strict=True):
        yield {
            "name": name,
            "score": score,
            "rack_size": rack_size,
            "known_tiles": [],
            "clock_ms": None,
            "has_left": False,
        }


def _last_top(game: DuplicateGame, notation: Notation) -> types.LastPlay | None:
    if not game.history:
        return None
    top, points = game.history[-1].top, game.history[-1].score
    squares = equipment.as_pairs(top.squares)
    return {"seat": None, "move": top.text(notation=notation), "points": points, "squares": squares}


def _history(game: DuplicateGame, narrator: Narrator) -> Iterator[types.Event]:
    total = 0
    for number, move in enumerate(game.history, start=1):
        total += move.score
        top, points = move.top.text(notation=narrator.notation), narrator.points(move.score)
        text = narrator.say("top", number=number, draw=move.draw, move=top, points=points)
        yield {"type": "top", "seat": None, "points": move.score, "total": total, "text": text}
