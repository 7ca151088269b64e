"""`chevalet selfplay`: a whole game in which each player takes the top score."""

from argparse import ArgumentParser, Namespace
from random import Random

from chevalet import records
from chevalet.classic.game import GameState
from chevalet.cli import options
from chevalet.cli.console import in_words
from chevalet.cli.language import _
from chevalet.cli.options import adder, player_name
from chevalet.cli.outputs import Outputs, write_output
from chevalet.cli.players import Game, add_game, new_game
from chevalet.core import Move, Pass, ScoredPlay
from chevalet.core.draw import scene_of
from chevalet.core.draw.text import draw_board
from chevalet.turns.endings import Outcome
from chevalet.turns.events import Counted
from chevalet.turns.tally import Phase


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    add = adder(parser)
    add("--seed", "N", "decides every draw", type=int, default=0)
    add("--players", "N", "2 to 4; 6 with cards", type=int, default=2)
    add("--gcg", "FILE", "save a classic game")
    options.add_lexicon(parser)
    options.add_rules(parser)
    options.add_tiles(parser)
    options.add_notation(parser)


def run(args: Namespace) -> int:
    Outputs(args.lexicon).claim(args.gcg)
    game = new_game(args, options.rules_to_play(args), args.players, args.seed)
    random = Random(args.seed)
    while game.outcome is None:
        move = game.best_play() or _idle_move(game, random)
        if game.phase is Phase.PLAYING:
            points = move.score if isinstance(move, ScoredPlay) else 0
            text = in_words(move.text(notation=args.notation))
            _print_line(game, game.turn, str(game.racks[game.turn]), text, points, points)
        game = game.apply(move)
    for event in game.history:
        if isinstance(event, Counted) and game.outcome.reason != "covered":
            _print_line(game, event.seat, str(event.rack), _("final count"), event.points, 0)
    print(f"\n{draw_board(scene_of(game), args.notation)}\n\n{_result(game.outcome)}")
    if args.gcg and isinstance(game, GameState):
        write_output(records.write(game), args.gcg)
    return 0


def _idle_move(game: Game, random: Random) -> ScoredPlay | Move:
    """Pass, unless the rules call for an exchange, as Junior's do."""
    return Pass() if "pass" in game.open_actions else random.choice(game.legal_moves())


def _print_line(game: Game, seat: int, rack: str, move: str, points: int, due: int) -> None:
    total = game.scores[seat] + due
    print(f"{player_name(seat)}  {rack:<9} {move:<20} {points:>+4} {total:>4}")


def _result(outcome: Outcome) -> str:
    winners = _(" and ").join(map(player_name, outcome.winners))
    scores = " - ".join(map(str, outcome.scores))
    if len(outcome.winners) == 1:
        return _("{winner} wins: {scores}", winner=winners, scores=scores)
    return _("{winners} tie: {scores}", winners=winners, scores=scores)
