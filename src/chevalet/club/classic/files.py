"""The files that federations rate: tsh's `.t`, alone or in an archive, and TOU."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import zip_longest
from typing import NamedTuple
from urllib.parse import quote, unquote

from attrs import evolve

from chevalet._base.decoding import WINDOWS
from chevalet._base.text import split_lines, without_accents
from chevalet.club.classic import faults
from chevalet.club.classic.rounds import (
    Absence,
    Entrant,
    Pairing,
    Round,
    TournamentSystem,
    margin_of,
    results_of,
)

_TOU_NAME, _TOU_END = 20, "*** END OF FILE ***"
_TOU_WIN, _TOU_TIE = 2000, 1000
#: What Woogles writes for a round with no game.
_TOU_BYE, _TOU_FORFEIT, _TOU_FORFEIT_WIN = 50, 100, 2150
_TOU_HEAD = re.compile(r"\*M(\d{1,2})[./](\d{1,2})[./](\d{4}|\d\d)\b ?(.*)", re.IGNORECASE)
_TOU_GAMES = re.compile(r"(?: +\d{1,4} +\+? ?\d{1,5})*", re.ASCII)
_NUMBERS = re.compile(r"(?:[-+]?\d{1,10}(?: |$))*", re.ASCII)
#: tsh's `p12` for a start, a reply, and a game in which that is not known.
_STARTS, _REPLIES, _UNKNOWN = 1, 2, 4
#: A field of ours, for a name that tsh's own place cannot hold.
_FULL_NAME = "fullname"


class Division(NamedTuple):
    """What a file holds of one division."""

    entrants: tuple[Entrant, ...]
    rounds: tuple[Round, ...]
    name: str = ""
    title: str = ""
    day: date | None = None


class _Game(NamedTuple):
    """One round on a player's line. With no game, `opponent` is 0 and `score` the spread."""

    opponent: int
    score: int | None
    starts: bool = False
    win: float | None = None


class _Line(NamedTuple):
    number: int
    entrant: Entrant
    games: list[_Game]


_Lines = list[tuple[int, str]]


def read_division(text: str, name: str | None, system: TournamentSystem) -> Division:
    """Read the division of that name, or the only one."""
    lines = [(at, x.rstrip()) for at, x in enumerate(split_lines(text), start=1) if x.strip()]
    head = _TOU_HEAD.fullmatch(lines[0][1].lstrip()) if lines else None
    divisions = _tou_divisions(lines) if head else _tsh_divisions(lines)
    wanted = [x for x in divisions if name is None or x.lower() in ("", name.lower())]
    if len(wanted) != 1:
        raise faults.WHICH_DIVISION(names=list(divisions))
    if not (own := divisions[wanted[0]]):
        raise faults.BAD_TOURNAMENT_LINE(line=1, format="TOU" if head else "tsh")
    if not head:
        return _division([_tsh_line(*line) for line in own], system)._replace(name=wanted[0])
    read = [_tou_line(*line, place, system) for place, line in enumerate(own, start=1)]
    day = None
    with suppress(ValueError):
        day = date(int(head[3]) + 2000 * (len(head[3]) == 2), int(head[2]), int(head[1]))
    return _division(read, system)._replace(name=wanted[0], title=head[4].strip(), day=day)


def _tsh_divisions(lines: _Lines) -> dict[str, _Lines]:
    if not any(text.startswith("#begin_file") for _, text in lines):
        return {"": [line for line in lines if not line[1].lstrip().startswith("#")]}
    divisions: dict[str, _Lines] = {}
    own = None
    for line in lines:
        if begin := re.fullmatch(r"#begin_file name=(.*?)(\.[tT])?", line[1]):
            own = list[tuple[int, str]]()
            divisions |= {begin[1]: own} if begin[2] else {}
        elif line[1].startswith("#end_file"):
            own = None
        elif own is not None and not line[1].startswith("#"):
            own.append(line)
    if own is not None:
        raise faults.CUT_SHORT_TOURNAMENT(text="#end_file")
    return divisions


def _tsh_line(number: int, text: str) -> _Line:
    head, scores, *others = (
        " ".join(x.split()) for x in (text + ";" * (";" not in text)).split(";")
    )
    name = head.rstrip("0123456789 ")
    # Digits that are part of the name's last word stay with it.
    name += head[len(name) :].partition(" ")[0]
    fields = {x.partition(" ")[0].lower(): x.partition(" ")[2] for x in others}
    parts = head[len(name) :].strip(), scores, fields.get("p12", "")
    if not (name and parts[0] and all(map(_NUMBERS.fullmatch, parts))):
        raise faults.BAD_TOURNAMENT_LINE(line=number, format="tsh")
    (rating, *opponents), points, starts = ([*map(int, part.split())] for part in parts)
    if len(points) > len(opponents):
        raise faults.BAD_TOURNAMENT_LINE(line=number, format="tsh")
    rounds = zip_longest(opponents, points, starts[: len(opponents)])
    games = [_Game(opponent, score, start == _STARTS) for opponent, score, start in rounds]
    entrant = Entrant(unquote(fields.get(_FULL_NAME, "")) or name, rating or None, "off" in fields)
    return _Line(number, entrant, games)


def _tou_divisions(lines: _Lines) -> dict[str, _Lines]:
    end = next((at for at, x in enumerate(lines) if x[1].upper().strip() == _TOU_END), None)
    if end is None:
        raise faults.CUT_SHORT_TOURNAMENT(text=_TOU_END)
    divisions: dict[str, _Lines] = {}
    own: _Lines = []
    for number, text in lines[:end]:
        if _TOU_HEAD.fullmatch(text.lstrip()):
            continue
        if text.startswith("*"):
            own = divisions.setdefault(text[1:].strip(), [])
        elif not divisions:
            raise faults.BAD_TOURNAMENT_LINE(line=number, format="TOU")
        elif own or not _is_high_word(text):
            own.append((number, text))
    return divisions


def _is_high_word(text: str) -> bool:
    """That line ends in one figure, where a player's has two for each round."""
    return text.strip().isdigit() or bool(re.fullmatch(r"\D*\d+", text[_TOU_NAME:]))


def _tou_line(number: int, text: str, place: int, system: TournamentSystem) -> _Line:
    name, rest = text[:_TOU_NAME].strip(), text[_TOU_NAME:]
    if not (name and _TOU_GAMES.fullmatch(rest)):
        raise faults.BAD_TOURNAMENT_LINE(line=number, format="TOU")
    games = []
    for figure, plus, opponent in re.findall(r"(\d+) +(\+?) ?(\d+)", rest):
        if int(opponent) == place:
            games.append(_Game(0, _tou_spread(int(figure), number, system)))
        elif int(opponent) and int(figure) < _TOU_WIN + _TOU_TIE:
            halves, score = divmod(int(figure), _TOU_TIE)
            games.append(_Game(int(opponent), score, bool(plus), halves / 2))
        else:
            raise faults.BAD_TOURNAMENT_LINE(line=number, format="TOU")
    return _Line(number, Entrant(name), games)


def _tou_spread(figure: int, line: int, system: TournamentSystem) -> int:
    known = {
        0: 0,
        _TOU_BYE: system.bye_spread,
        _TOU_WIN: system.bye_spread,
        _TOU_FORFEIT: -system.forfeit_spread,
        _TOU_FORFEIT_WIN: system.forfeit_spread,
    }
    if figure not in known and not _TOU_WIN < figure < _TOU_WIN + _TOU_TIE:
        raise faults.UNCLEAR_BYE(line=line, score=figure)
    return known.get(figure, figure - _TOU_WIN)


def _division(lines: list[_Line], system: TournamentSystem) -> Division:
    count = max(len(line.games) for line in lines)
    rounds = tuple(_round(lines, at, system) for at in range(count))
    return Division(tuple(line.entrant for line in lines), rounds)


def _round(lines: list[_Line], at: int, system: TournamentSystem) -> Round:
    games: list[Pairing] = []
    byes, absences = [], []
    for place, line in enumerate(lines, start=1):
        name, own = line.entrant.name, line.games[at] if at < len(line.games) else _Game(0, 0)
        if own.opponent:
            other = lines[own.opponent - 1] if own.opponent <= len(lines) else line
            theirs = other.games[at] if at < len(other.games) else _Game(0, 0)
            if other is line or not _agree(own, theirs, place):
                raise faults.UNMATCHED_GAME(number=at + 1, name=name, line=line.number)
            if place < own.opponent:
                games.append(_pairing(len(games) + 1, {name: own, other.entrant.name: theirs}))
        elif own.score is None or own.score > 0:
            spread = None if own.score == system.bye_spread else own.score
            byes.append(Pairing(0, name, None, bye_spread=spread))
        elif own.score:
            absences.append(
                Absence(name, None if -own.score == system.forfeit_spread else own.score)
            )
    return Round((*games, *byes), tuple(absences))


def _agree(own: _Game, theirs: _Game, place: int) -> bool:
    has_one_result = own.win is None or own.win + (theirs.win or 0) == 1
    is_half_entered = (own.score is None) != (theirs.score is None)
    is_false_tie = own.win == 0.5 and own.score != theirs.score
    has_two_starts = own.starts and theirs.starts
    return (
        theirs.opponent == place
        and has_one_result
        and not (is_half_entered or is_false_tie or has_two_starts)
    )


def _pairing(table: int, sides: dict[str, _Game]) -> Pairing:
    (first, own), (second, theirs) = sorted(sides.items(), key=lambda side: not side[1].starts)
    if own.score is None or theirs.score is None:
        return Pairing(table, first, second, has_starter=own.starts)
    is_ruled = (own.win == 0 and own.score >= theirs.score) or (
        own.win == 1 and own.score <= theirs.score
    )
    loser = (second if own.win else first) if is_ruled else None
    return Pairing(table, first, second, (own.score, theirs.score), loser, has_starter=own.starts)


def _games_by_player(division: Division, system: TournamentSystem) -> dict[str, list[_Game]]:
    """Return each player's rounds. In both formats, a game that was forfeited is no game."""
    places = {x.name: place for place, x in enumerate(division.entrants, start=1)}
    games: dict[str, list[_Game]] = {name: [] for name in places}
    for round_ in division.rounds:
        own = {x.name: _Game(0, x.spread, win=x.win) for x in results_of(round_, system)}
        for pairing in (x for x in round_.pairings if x.second and not x.forfeits):
            for side, name in enumerate(pairing.players):
                score, win = pairing.scores and pairing.scores[side], own.get(name, _Game(0, 0)).win
                opponent = places[pairing.players[1 - side]]
                own[name] = _Game(opponent, score, pairing.has_starter and not side, win)
        for name in places:
            games[name].append(own.get(name, _Game(0, 0)))
    return games


def write_tsh(division: Division, system: TournamentSystem) -> str:
    rounds = tuple(Round(tuple(map(_by_scores, x.pairings)), x.absences) for x in division.rounds)
    games = _games_by_player(division._replace(rounds=rounds), system)
    rows = list(games.values())
    return "".join(_tsh_text(x, games[x.name], rows) + "\n" for x in division.entrants)


def _by_scores(pairing: Pairing) -> Pairing:
    """tsh has no ruled loss, so the loser's score is brought below the winner's."""
    if pairing.scores is None or pairing.loser is None:
        return pairing
    (first, second), lead = pairing.scores, margin_of(pairing, 0)
    scores = (first, first - lead) if lead > 0 else (second + lead, second)
    return evolve(pairing, scores=scores, loser=None)


def _tsh_text(entrant: Entrant, games: list[_Game], rows: list[list[_Game]]) -> str:
    name = entrant.name.replace(";", ",").lstrip("# ")
    name += "." * name[-1].isdigit()
    scores = [game.score for game in games]
    entered = scores.index(None) if None in scores else len(scores)

    replies = (x.opponent and rows[x.opponent - 1][at].starts for at, x in enumerate(games))
    starts = [
        0 if not x.opponent else _STARTS if x.starts else _REPLIES if is_reply else _UNKNOWN
        for x, is_reply in zip(games, replies, strict=True)
    ]
    fields: list[Sequence[object]] = [
        [name, entrant.rating or 0, *(game.opponent for game in games)],
        scores[:entered],
        *([["p12", *starts]] if {_STARTS, _REPLIES} & set(starts) else []),
        *([["off", 0]] if entrant.has_withdrawn else []),
        *([[_FULL_NAME, quote(entrant.name)]] if name != entrant.name else []),
    ]
    return "; ".join(" ".join(map(str, field)) for field in fields).rstrip()


def write_tou(division: Division, system: TournamentSystem) -> str:
    games = _games_by_player(division, system)
    names = [_tou_text(name).lstrip("* ")[:_TOU_NAME].rstrip() for name in games]
    for name in (name for name, count in Counter(names).items() if count > 1):
        raise faults.SAME_TOU_NAME(name=name)
    day = f"{division.day:%d.%m.%Y}" if division.day else "00.00.0000"
    head = f"*M{day} {_tou_text(division.title)}".rstrip()
    lines = [head, f"*{_tou_text(division.name).lstrip('* ') or 'A'}", f"{0:39}"]
    width = len(str(max(len(names), 99))) + 1
    for place, (name, own) in enumerate(zip(names, games.values(), strict=True), start=1):
        lines.append(f"{name:<{_TOU_NAME}}" + "".join(_tou_games(name, own, place, width)))
    return "\r\n".join([*lines, _TOU_END, ""])


def _tou_games(name: str, games: list[_Game], place: int, width: int) -> Iterator[str]:
    for game in games:
        score = game.score or 0
        if not game.opponent:
            figure = _TOU_WIN + min(score, 999) if score > 0 else _TOU_FORFEIT if score else 0
        elif 0 <= score < _TOU_TIE:
            figure = round(_TOU_WIN * (game.win or 0)) + score
        else:
            raise faults.NO_TOU_SCORE(name=name, score=score)
        opponent = f"{'+' if game.starts else ''}{game.opponent or place}"
        yield f" {figure:4} {opponent:>{width}}"


def _tou_text(text: str) -> str:
    """TOU's columns count bytes, so each character must be one in Windows' code page."""
    plain = " ".join(text.split())
    return "".join(x if x.encode(WINDOWS, "ignore") else without_accents(x) or "?" for x in plain)
