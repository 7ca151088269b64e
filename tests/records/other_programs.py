"""What other programs require of a GCG file, as checks that fail with the offending line."""

import re

from chevalet import Board, Move, Notation, Rack, presets

PRAGMAS = {"character-encoding", "title", "description", "id", "lexicon", "game-type", "note"}
PRAGMAS |= {"board-layout", "tile-distribution", "player1", "player2", "rack1", "rack2"}
TILES = {"french": presets.FRENCH, "english": presets.ENGLISH}


def kind_of(line):
    """Return an event's kind, or None if macondo would not read it."""
    _, *fields = line.split()
    *what, points, total = fields
    shapes = {
        "play": len(what) == 3 and points[0] == "+",
        "pass": what[1:] == ["-"] and points == "+0",
        "withdrawal": what[1:] == ["--"] and points[0] == "-",
        "bonus": what[-1] == "(challenge)" and points[0] == "+",
        "exchange": len(what) == 2 and what[1][0] == "-" and points == "+0",
        "time": what[-1] == "(time)" and points[0] == "-",
        "out": len(what) == 1 and what[0][0] == "(" and points[0] == "+",
        "left": what[1:] == [f"({what[0]})"] and points[0] == "-",
    }
    kind = next((name for name, fits in shapes.items() if fits), None)
    return kind if int(total) >= 0 or kind in ("time", "out", "left") else None


def assert_macondo_reads(text):
    has_begun = False
    for line in text.splitlines():
        if line.startswith(">"):
            assert kind_of(line), line
            has_begun = True
            continue
        name, _, rest = line[1:].partition(" ")
        assert line[0] == "#" and name in PRAGMAS | {"incomplete"}, line
        assert not has_begun or name in ("note", "rack1", "rack2", "incomplete"), line
        assert not name.startswith("player") or len(rest.split()) > 1, line
        # An event is found anywhere in a line.
        assert not re.search(r">\S+:", rest), line


def spread_in_magpie(text):
    """Replay a file as MAGPIE does, and return the first player's lead."""
    assert_macondo_reads(text)
    lines = text.splitlines()
    header = {x[1:].split()[0]: x.split(maxsplit=1)[1] for x in lines if x[0] == "#"}
    assert header.keys() <= PRAGMAS and header["lexicon"].startswith(("FRA", "CSW", "NWL"))
    assert header["player1"].split()[1:] != header["player2"].split()[1:]
    assert not any(re.search(r"#[a-z]", line[1:]) for line in lines)
    assert not any(line.startswith("#rack") for line in lines[:-1])
    first_event = next((at for at, line in enumerate(lines) if line[0] == ">"), len(lines))
    assert not any(line.startswith("#note") for line in lines[:first_event])
    events = [line for line in lines if line[0] == ">"]
    assert len(events) <= 200
    tiles = TILES[header["tile-distribution"]]
    nicknames = [f">{header[name].split()[0]}:" for name in ("player1", "player2")]
    boards, totals = [Board(tile_set=tiles)], [0, 0]
    turn, scoreless, before, is_out, previous = 0, 0, 0, False, None
    for line in events:
        nickname, *what, points, total = line.split()
        seat, kind, points = nicknames.index(nickname), kind_of(line), int(points)
        if kind in ("play", "pass", "exchange"):
            assert seat == turn and scoreless < 6 and not is_out, line
            turn, before, scoreless = 1 - turn, scoreless, scoreless + 1
        if kind == "play":
            move = Move.parse(" ".join(what[1:]), boards[-1], notation=Notation.GCG)
            rack = Rack.parse(what[0], tile_set=tiles)
            assert boards[-1].score(move).total == points and not rack.lacks(move.tiles), line
            boards.append(boards[-1].place(move))
            unplayed = len(tiles) - len(boards[-1].tiles())
            scoreless, is_out = 0, rack == move.tiles and unplayed <= 7
        elif kind == "exchange":
            assert not what[1][1:].isdigit() and len(tiles) - len(boards[-1].tiles()) >= 21, line
        elif kind in ("withdrawal", "bonus"):
            assert previous == ("play", seat), line
            if kind == "withdrawal":
                boards, scoreless, is_out = boards[:-1], before + 1, False
        elif kind in ("out", "left"):
            value = Rack.parse(what[-1][1:-1], tile_set=tiles).points(tiles)
            assert (is_out, scoreless, points) in ((True, 0, 2 * value), (False, 6, -value)), line
        elif kind == "time":
            assert previous[0] in ("out", "left", "time"), line
        totals[seat] += points
        assert totals[seat] == int(total), line
        previous = kind, seat
    return totals[0] - totals[1]
