"""`chevalet duplicate`: print a topped game, or play one against the tops."""

import secrets
import sys
from argparse import ArgumentParser, Namespace
from io import TextIOWrapper

from attrs import evolve

from chevalet import records
from chevalet.cli import options
from chevalet.cli.console import describe, wants_colour, write_output
from chevalet.core import Lang, ScrabbleError
from chevalet.duplicate import FORMULAS, DuplicateGame, Slip
from chevalet.records.sheets.writer import as_sheet
from chevalet.render import ansi

# Short enough to pass on to a friend who wants the same game.
_SEEDS = 1_000_000

_PHRASES = {
    "en": {
        "welcome": "Game {seed}. Answer with a reference, a word and a score: H4 JOUeR 38.\n"
        "Lower case is a blank. An empty line gives up the move, and q stops.",
        "draw": "Move {number}: {draw}",
        "correct": "Correct: {points} points.",
        "warning": "Warning: {points} points.",
        "penalty": "Penalty: {points} points.",
        "zero": "Zero.",
        "rank": "Rank: {rank}.",
        "top": "Top: {top}, {score} points.",
        "standing": "Total {total} of {top_total} ({gap:+}, {percentage:.1f} %); "
        "tops found: {tops} of {moves}.",
    },
    "fr": {
        "welcome": "Partie {seed}. Répondez par une référence, un mot et un score : H4 JOUeR 38.\n"
        "Une minuscule est un joker. Une ligne vide passe le coup, et q arrête la partie.",
        "draw": "Coup {number} : {draw}",
        "correct": "Juste : {points} points.",
        "warning": "Avertissement : {points} points.",
        "penalty": "Pénalité : {points} points.",
        "zero": "Zéro.",
        "rank": "Rang : {rank}.",
        "top": "Top : {top}, {score} points.",
        "standing": "Total {total} sur {top_total} ({gap:+}, {percentage:.1f} %) ; "
        "tops trouvés : {tops} sur {moves}.",
    },
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, help="what decides the draws (default: any)")
    parser.add_argument(
        "--formula",
        type=options.as_name,
        choices=FORMULAS,
        default="normal",
        help="default: normal",
    )
    parser.add_argument("--train", action="store_true", help="show each draw, and mark your answer")
    parser.add_argument("--format", choices=["text", "csv"], help="default: csv for a .csv output")
    parser.add_argument("--output", "-o", metavar="FILE", help="write the sheet to this file")
    options.add_lexicon(parser)
    options.add_tiles(parser)
    options.add_lang(parser)


def run(args: Namespace) -> int:
    options.check_output(args.output, args.lexicon)
    seed = secrets.randbelow(_SEEDS) if args.seed is None else args.seed
    formula, tile_set = FORMULAS[args.formula], options.chosen_tiles(args)
    if tile_set:
        formula = evolve(formula, rules=evolve(formula.rules, tile_set=tile_set))
    game = DuplicateGame.new(formula, options.load_lexicon(args.lexicon, tile_set), seed=seed)
    if args.train:
        game = _train(game, seed, args.lang)
    else:
        while top := game.best_play():
            game = game.apply(top)
    if args.output or not args.train:
        _write(game, seed, args)
    return 0


def _write(game: DuplicateGame, seed: int, args: Namespace) -> None:
    sheet = evolve(as_sheet(game), title=f"Duplicate {seed}, {args.formula}, {game.lexicon.name}")
    is_csv = args.format == "csv" if args.format else str(args.output).lower().endswith(".csv")
    write_output(records.write(sheet, format="csv" if is_csv else "text"), args.output)


def _train(game: DuplicateGame, seed: int, lang: Lang) -> DuplicateGame:
    phrases = _PHRASES[lang]
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    print(phrases["welcome"].format(seed=seed))
    while top := game.best_play():
        _show(game, phrases["draw"].format(number=game.number, draw=game.draw))
        try:
            slip = _ask(lang)
        except EOFError:
            break
        answered = game.apply(slip) if slip else game
        game = answered.apply(top)
        mark = game.history[-1].marks[0]
        remarks = [phrases[mark.verdict].format(points=mark.points)]
        if mark.reason:
            remarks.append(describe(mark.reason, lang))
        if mark.play:
            remarks.append(phrases["rank"].format(rank=answered.rank(mark.play)))
        print(*remarks)
        print(phrases["top"].format(top=top, score=top.score))
        print(_standing(game, lang))
    _show(game, _standing(game, lang))
    return game


def _show(game: DuplicateGame, caption: str) -> None:
    print(f"\n{ansi(game) if wants_colour() else game.board}\n\n{caption}")


def _ask(lang: Lang) -> Slip | None:
    """Ask until the answer is a slip, or empty. Raise `EOFError` when the player stops."""
    while True:
        answer = input("> ").strip()
        if answer.lower() in ("q", "quit", "quitter"):
            raise EOFError
        try:
            return Slip.parse(answer) if answer else None
        except ScrabbleError as error:
            print(describe(error, lang))


def _standing(game: DuplicateGame, lang: Lang) -> str:
    (standing,) = game.standings()
    return _PHRASES[lang]["standing"].format(
        total=standing.total,
        top_total=game.top_total,
        gap=standing.gap,
        percentage=standing.percentage,
        tops=standing.tops,
        moves=len(game.history),
    )
