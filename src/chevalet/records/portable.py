"""Portable GCG: a game as the strictest reader takes it, with every play and the final spread.

That reader is MAGPIE. It replays a file under its own rules: the first player moves first, every
turn has a rack, six scoreless turns end the game, and only a play can gain a bonus.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from attrs import Factory, define

from chevalet.classic.surface import BoardState
from chevalet.core import STANDARD_RULES, Rack, names
from chevalet.core.rack import as_rack
from chevalet.records import faults
from chevalet.records.cgp import as_macondo_writes
from chevalet.records.check.report import CheckedRecord, Turn
from chevalet.records.gcg import Entry, Kind, Pragma, Record, writer
from chevalet.turns import events
from chevalet.turns.endings import finisher_of, leaders, outcome
from chevalet.turns.state import new_tally

#: For each tile set that MAGPIE has: how its lexicons' names start, and the one to name otherwise.
_LEXICONS = {
    "french": (("FRA",), "FRA20"),
    "english": (("CSW", "NWL", "TWL"), "CSW21"),
    "english_super": (("CSW", "NWL", "TWL"), "CSW21"),
    "german": (("RD",), "RD29"),
    "catalan": (("DISC",), "DISC2"),
    "polish": (("OSPS",), "OSPS49"),
    "dutch": (("DSW",), "DSW25"),
}
_SCORELESS_LIMIT = 6
_MOST_EVENTS = 200
_LONGEST_NOTE = 2000


@define
class _Move:
    """A turn. `bonus` is what its player gained by the other's penalties.

    `next_rack` goes on that bonus's line, since Quackle takes one with no rack for the game's end.
    """

    seat: int
    kind: Kind
    rack: Rack
    next_rack: Rack
    reference: str = ""
    tiles: str = ""
    points: int = 0
    is_withdrawn: bool = False
    bonus: int = 0
    notes: list[str] = Factory(list)

    @property
    def is_scoreless(self) -> bool:
        return self.kind != "play" or self.is_withdrawn


def as_portable(record: Record, checked: CheckedRecord) -> Record:
    """Return the portable form of a record that has no error, or raise why there is none."""
    state = checked.state
    # A pass that accepts the last play is no turn.
    turns = [turn for turn in checked.turns if not turn.before.tally.is_out]
    _check_rules(state, turns)
    moves = _moves(state, turns, checked.kept)
    _add_notes(moves, turns, record)
    _add_bonuses(moves, turns, state)
    moves = _with_usual_blockage(moves, state)
    first = moves[0].seat if moves else state.tally.turn
    players = state.players[first], state.players[1 - first]
    nicknames = writer.nicknames_of(players)
    # MAGPIE refuses two players of one name.
    is_one_name = writer.plain_text(players[0]) == writer.plain_text(players[1])
    body = list(_lines(moves, state, dict(zip((first, 1 - first), nicknames, strict=True))))
    if sum(isinstance(item, Entry) for item in body) > _MOST_EVENTS:
        raise faults.UNPORTABLE_LENGTH(most=_MOST_EVENTS)
    if state.tally.ending is None and (kept := checked.kept[state.tally.turn]):
        tile_set = state.surface.tile_set
        rack = as_macondo_writes(str(Rack(kept, tile_set.alphabet)), tile_set)
        body.append(Pragma("rack1" if state.tally.turn == first else "rack2", rack))
    header = writer.player_pragmas(nicknames if is_one_name else players)
    return Record((*header, *_header(record, state), *body))


def _check_rules(state: BoardState, turns: Sequence[Turn]) -> None:
    rules, (surface, start) = state.tally.rules, state.start
    if len(state.players) != 2:
        raise faults.UNPORTABLE_PLAYERS(count=len(state.players))
    if names.name_of(rules.tile_set) not in _LEXICONS or not names.layout_name(rules.layout):
        raise faults.UNPORTABLE_EQUIPMENT(tiles=rules.tile_set.name)
    usual_start = new_tally(surface, state.players, start.turn)._replace(clocks=start.clocks)
    if not surface.board.is_empty() or start != usual_start:
        raise faults.UNPORTABLE_START()
    usual = STANDARD_RULES
    counts = [turn.play.count for turn in turns if turn.play]
    bags = [turn.before.tally.bag_size for turn in turns if turn.line.entry.kind == "exchange"]
    house_rules = {
        "rack_size": rules.rack_size != usual.rack_size,
        "bingo_bonus": any(rules.bonus(count) != usual.bonus(count) for count in counts),
        "exchange_minimum": any(size < usual.exchange_minimum for size in bags),
        "recoverable_blank": any(isinstance(x, events.BlankSwapped) for x in state.tally.history),
    }
    for name in filter(house_rules.get, house_rules):
        raise faults.UNPORTABLE_RULE(name=name)
    if (result := outcome(state.tally)) and not _is_told_by_the_scores(state, result.winners):
        raise faults.UNPORTABLE_ENDING(reason=result.reason)


def _is_told_by_the_scores(state: BoardState, winners: tuple[int, ...]) -> bool:
    """Whether the winner leads, with scores that were played for and a count that adds up."""
    tally, tile_set = state.tally, state.surface.tile_set
    agreed = (x for x in tally.history if isinstance(x, events.Adjusted))
    if winners != leaders(tally.scores) or any(
        x.reason in ("forfeit", "resignation") for x in agreed
    ):
        return False
    if not (counts := _counts(state)):
        return True
    values = [count.rack.points(tile_set) for count in counts]
    if (finisher := finisher_of(tally)) is None:
        return all(x.rack and x.points == -values[x.seat] for x in counts)
    gain = counts[finisher].points - counts[1 - finisher].points
    return gain == 2 * sum(values) and counts[1 - finisher].rack == state.surface.unplayed()


def _counts(state: BoardState) -> list[events.Counted]:
    return [event for event in state.tally.history if isinstance(event, events.Counted)]


def _moves(state: BoardState, turns: Sequence[Turn], kept: Sequence[bytes]) -> list[_Move]:
    """Return the turns, each with all that it and the later ones show of its rack."""
    alphabet = state.surface.tile_set.alphabet
    later = [count.rack for count in _counts(state)] or [Rack(x, alphabet) for x in kept]
    moves = []
    for number, (line, before, codes, _, play, points) in reversed(list(enumerate(turns, start=1))):
        seat, tally, unplayed = line.seat, before.tally, before.surface.unplayed()
        move = _Move(seat, line.entry.kind, Rack(codes, alphabet), later[seat], points=points)
        shown = later[seat]
        if play is not None:
            move.reference, move.tiles = writer.write_play(before.surface.board, play)
            move.is_withdrawn = not line.stands
            if line.stands:
                shown = play.tiles + ("" if tally.bag_size else shown)
        elif move.kind == "exchange" and line.entry.tiles.isdigit():
            # MAGPIE takes no exchange of tiles that are not named.
            move.kind, shown = "pass", move.rack
            move.notes.append(f"This pass stands for an exchange of {line.entry.tiles}.")
        elif move.kind == "exchange":
            shown = as_rack(line.entry.tiles, alphabet)
            move.tiles = str(shown)
        whole = move.rack + move.rack.lacks(shown)
        if len(whole) <= tally.rack_sizes[seat] and not unplayed.lacks(whole):
            move.rack = whole
        # With the bag empty, a play of every tile written would be taken for going out.
        seems_out = not tally.bag_size and play and play.count == len(move.rack)
        is_too_short = seems_out and len(move.rack) < tally.rack_sizes[seat]
        if not move.rack or is_too_short or unplayed.lacks(move.rack):
            raise faults.UNPORTABLE_RACK(player=state.players[seat], turn=number)
        later[seat] = move.rack
        moves.append(move)
    return moves[::-1]


def _add_notes(moves: Sequence[_Move], turns: Sequence[Turn], record: Record) -> None:
    """Give each note to the turn before it."""
    notes = [pragma for pragma in record.pragmas if pragma.name == "note"]
    starts = [turn.line.entry.line for turn in turns]
    for move, (start, end) in zip(moves, pairwise([*starts, len(record.source) + 1]), strict=True):
        move.notes += [note.text for note in notes if start < note.line < end]


def _add_bonuses(moves: Sequence[_Move], turns: Sequence[Turn], state: BoardState) -> None:
    """Turn each penalty into a bonus on the other player's last play, or else on their next."""
    starts = [len(turn.before.tally.history) for turn in turns]
    is_counted = bool(_counts(state))
    for at, event in enumerate(state.tally.history):
        is_adjustment = isinstance(event, events.Adjusted | events.Ruled)
        if not (event.points and is_adjustment) or (is_counted and _is_overtime(event)):
            continue
        seat, points = event.seat if event.points > 0 else 1 - event.seat, abs(event.points)
        plays = [
            x
            for x in zip(starts, moves, strict=True)
            if x[1].seat == seat and not x[1].is_scoreless
        ]
        if not plays:
            raise faults.UNPORTABLE_POINTS(player=state.players[seat], points=points)
        _, move = max((x for x in plays if x[0] < at), key=lambda x: x[0], default=plays[0])
        move.bonus += points
        if isinstance(event, events.Ruled) or _is_overtime(event):
            cause = "overtime" if _is_overtime(event) else "a ruling"
            move.notes.append(f"{points} points of this bonus stand for {cause}.")


def _is_overtime(event: events.Event) -> bool:
    return isinstance(event, events.Adjusted) and event.reason == "overtime"


def _with_usual_blockage(moves: list[_Move], state: BoardState) -> list[_Move]:
    """Add or drop scoreless turns, so that there are six in a row only to end a blocked game."""
    runs = [list(run) for _, run in groupby(moves, key=lambda move: move.is_scoreless)]
    counts = _counts(state) if finisher_of(state.tally) is None else []
    if counts and not (runs and runs[-1][0].is_scoreless):
        runs.append([])
    for run in runs:
        is_last = bool(counts) and run is runs[-1]
        while len(run) >= _SCORELESS_LIMIT + is_last and run[0].is_scoreless:
            # Two at a time, so that the players still alternate, and passes before the others.
            kinds = [(a.kind != "pass") + (b.kind != "pass") for a, b in pairwise(run)]
            at = kinds.index(min(kinds))
            del run[at : at + 2]
    moves = [move for run in runs for move in run]
    for _ in range(_SCORELESS_LIMIT - len(runs[-1]) if counts else 0):
        seat = 1 - moves[-1].seat if moves else state.start[1].turn
        moves.append(_Move(seat, "pass", counts[seat].rack, counts[seat].rack))
    return moves


def _lines(
    moves: Sequence[_Move], state: BoardState, nicknames: dict[int, str]
) -> Iterator[Entry | Pragma]:
    totals = [0, 0]

    def line(seat: int, kind: Kind, rack: object, points: int, *play: str) -> Entry:
        totals[seat] += points
        reference, tiles = play or ("", "")
        rack, tiles = (as_macondo_writes(str(x), state.surface.tile_set) for x in (rack, tiles))
        return Entry(nicknames[seat], kind, rack, reference, tiles, points, totals[seat])

    for move in moves:
        yield line(move.seat, move.kind, move.rack, move.points, move.reference, move.tiles)
        if move.is_withdrawn:
            yield line(move.seat, "withdrawal", move.rack, -move.points)
        if move.bonus:
            yield line(move.seat, "challenge", move.next_rack, move.bonus)
        notes = (writer.plain_text(note, _LONGEST_NOTE) for note in move.notes)
        yield from (Pragma("note", note) for note in notes if note)
    counts, finisher = _counts(state), finisher_of(state.tally)
    for count in counts:
        value, tiles = count.rack.points(state.surface.tile_set), str(count.rack)
        if finisher is None:
            yield line(count.seat, "count", tiles, -value, "", tiles)
        elif count.seat != finisher:
            yield line(finisher, "count", "", 2 * value, "", tiles)
    for event in filter(_is_overtime, state.tally.history if counts else ()):
        yield line(event.seat, "time", counts[event.seat].rack, event.points)


def _header(record: Record, state: BoardState) -> Iterator[Pragma]:
    given = {x.name: writer.plain_text(x.text, _LONGEST_NOTE) for x in record.pragmas}
    if given.get("game-type", "").lower().startswith("wordsmog"):
        yield Pragma("game-type", "wordsmog")
    yield from (Pragma(name, given[name]) for name in ("title", "description") if given.get(name))
    starts, usual = _LEXICONS[names.name_of(state.surface.tile_set) or ""]
    lexicon = given.get("lexicon", "")
    is_known = lexicon.startswith(starts) and lexicon.isalnum()
    if lexicon and not is_known:
        yield Pragma("description", f"Played with the lexicon {lexicon}, not {usual}.")
    yield Pragma("lexicon", lexicon if is_known else usual)
    yield from writer.equipment_pragmas(state.tally.rules)
