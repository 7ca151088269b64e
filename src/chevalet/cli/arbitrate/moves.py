"""The arbiter's entries that move a game on: draws, tops and the next game."""

from attrs import evolve

from chevalet._base.checks import check_choice
from chevalet.cli import faults, options
from chevalet.cli.arbitrate import reports
from chevalet.cli.arbitrate.evening import Evening
from chevalet.cli.duplicate_text import print_draw, print_top
from chevalet.cli.language import _
from chevalet.core import ScoredPlay, ScrabbleError
from chevalet.duplicate import FORMULAS, Draw, DuplicateGame, Impose
from chevalet.duplicate.faults import DRAW_AWAITED, DUPLICATE_OVER, LATER_MOVE_CLASH
from chevalet.duplicate.game import before_top, duplicate_state


def draw(evening: Evening, letters: str, top: str = "", *, is_imposed: bool = False) -> None:
    """Enter a draw. A past one may come with another top, if the old one used a wrong letter."""
    game, number = evening.game, evening.move_to_play()
    if game.draw and not evening.named_move:
        raise faults.DRAW_NOT_PLAYED(number=number)
    drawn = _typed_or_dealt(evening, number, letters)
    actions = [Impose(drawn) if is_imposed else drawn, *([Impose(top)] if top else [])]
    try:
        evening.change_game(game.amend(number, *actions))
    except ScrabbleError as problem:
        if problem.code == LATER_MOVE_CLASH.code and problem.data["number"] == number and not top:
            raise faults.TOP_NEEDED(detail=problem, number=number, draw=letters) from None
        raise
    evening.chosen_move = None
    print_draw(entered := before_top(evening.game, number))
    if entered.draw and entered.draw.after_rejection and not drawn.after_rejection:
        leftover = duplicate_state(entered).position.leftover
        print(
            _(
                "It lacks some of the leftover, {tiles}, and so counts as a rejection.",
                tiles=leftover,
            )
        )
    if number < game.number:
        reports.changes(game, evening.game, number)


def top(evening: Evening, choice: str) -> None:
    """Place a play by its text, or by its number in the list. A sub-top is imposed."""
    if choice and not choice.isdecimal():
        _place(evening, choice)
        return
    game = before_top(evening.game, evening.move_to_play())
    if not game.draw:
        raise DUPLICATE_OVER() if game.outcome else DRAW_AWAITED(number=game.number)
    choices, number = reports.choices(game), int(choice[:9] or 1)
    if not 1 <= number <= len(choices):
        raise faults.NO_SUCH_TOP(number=number)
    _place(evening, Impose(choices[number - 1]))


def impose(evening: Evening, is_draw: str, text: str) -> None:
    if is_draw:
        draw(evening, text, is_imposed=True)
    else:
        _place(evening, Impose(text))


def back(evening: Evening) -> None:
    game = evening.game
    if len(evening.games) > 1 and not game.history and not game.draw:
        evening.change(evening.games[: evening.at] + evening.games[evening.at + 1 :])
    else:
        evening.change_game(game.undo())
        if lost := sum(map(bool, game.slips)):
            print(
                _("That takes away {count:slips} too. Type undo if that is a mistake.", count=lost)
            )
    evening.chosen_move = None
    reports.status(evening)


def new_game(evening: Evening, name: str) -> None:
    """Start the next game, or only change the formula if the last one has not begun."""
    last = evening.tournament.games[-1]
    formula = last.formula
    if name := options.as_name(name).replace("normale", "normal"):
        check_choice(_("The formula"), name, tuple(FORMULAS))
        formula = options.formula_named(name, formula.rules.tile_set)
    game = DuplicateGame.new(formula, last.lexicon, players=last.players, tables=last.tables)
    game = game.amend(1, *last.word_rulings)
    has_begun = bool(last.history or last.draw)
    evening.change([*evening.games[: None if has_begun else -1], game])
    evening.at, evening.chosen_move = len(evening.games) - 1, None
    if has_begun and not last.outcome:
        print(_("The last game is not finished. It counts {count:moves}.", count=len(last.history)))
    reports.unplaced(evening, len(evening.games) - 1)
    reports.status(evening)


def _typed_or_dealt(evening: Evening, number: int, letters: str) -> Draw:
    game = before_top(evening.game, number)
    if not letters:
        return game.random_draw(f"{evening.seed} {evening.at}".encode())
    typed = Draw.parse(letters, tile_set=game.board.tile_set)
    position = duplicate_state(game).position
    if letters.startswith("+") and not typed.after_rejection:
        typed = Draw(position.leftover, typed.tiles)
    # In a joker game the blank is not drawn from the bag, so it may go without saying.
    is_short = len(typed.tiles) < game.formula.rules.rack_size
    if game.formula.joker and is_short and "?" in position.stock.tiles and "?" not in typed.tiles:
        return evolve(typed, drawn=typed.drawn + "?")
    return typed


def _place(evening: Evening, play: Impose | ScoredPlay | str) -> None:
    before, number = evening.game, evening.move_to_play()
    evening.change_game(before.amend(number, play))
    evening.chosen_move = None
    print_top(evening.game.history[number - 1])
    if number < before.number:
        reports.changes(before, evening.game, number)
    else:
        reports.after_top(evening, before)
