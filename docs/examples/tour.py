"""A tour of every public module. It passes `mypy --strict`."""

from datetime import timedelta

from attrs import evolve

from chevalet import (
    Board,
    ClockRule,
    GameState,
    Lexicon,
    Played,
    Rack,
    ScoredPlay,
    ScrabbleError,
    View,
    legal_plays,
    presets,
    records,
    render,
)
from chevalet.bots import EquityBot, play_match
from chevalet.cards import CardGame, CardRules
from chevalet.duplicate import DuplicateGame


def longest_play(view: View) -> ScoredPlay | str:
    return max(view.legal_plays()[:20], key=lambda play: play.move.count, default="pass")


def classic(lexicon: Lexicon) -> GameState:
    rules = evolve(presets.FISF, clock=ClockRule(total=timedelta(minutes=20)))
    game = GameState.new(rules, lexicon, players=["North", "South"], seed=7)
    while game.outcome is None:
        action = longest_play(game.view(game.turn))
        game = game.apply(action, by=game.turn, elapsed=timedelta(seconds=30))
    return GameState.from_json(game.to_json(), lexicon)


def duplicate(lexicon: Lexicon) -> int:
    game = DuplicateGame.new("7-et-8", lexicon, seed=7)
    while top := game.best_play():
        game = game.apply(top)
    return game.top_total


def cards(lexicon: Lexicon) -> tuple[int, ...]:
    game = CardGame.new(CardRules(), lexicon, players=3, seed=7)
    while game.outcome is None:
        game = game.apply(game.best_play() or "pass")
    return game.outcome.scores


def main() -> None:
    lexicon = Lexicon.french()
    print("plays:", len(legal_plays(Board(), Rack.parse("AEINRS?"), lexicon)))
    try:
        Board().place("A1 LA")
    except ScrabbleError as error:
        print(error.message(lang="fr"))
    game = classic(lexicon)
    print("best:", max(event.points for event in game.history if isinstance(event, Played)))
    print("record:", records.validate(records.read(records.write(game)), lexicon=lexicon).status)
    print("picture:", len(render.svg(game.view(0))), "characters")
    print("duplicate:", duplicate(lexicon))
    print("cards:", cards(lexicon))
    print(play_match(EquityBot(), longest_play, games=10, seed=7))


if __name__ == "__main__":
    main()
