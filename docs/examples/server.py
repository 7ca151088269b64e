"""A small multiplayer server, with a page to play on. It keeps nothing in memory between requests.

Run `python server.py`, or `uvicorn --factory server:create_app`.
"""

import argparse
import secrets
import sqlite3
import time
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Annotated, NamedTuple

from attrs import evolve
from fastapi import Body, FastAPI, Header, HTTPException, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field

from chevalet import (
    ClockRule,
    GameState,
    Lexicon,
    Pass,
    Rules,
    ScrabbleError,
    action_from_json,
    bots,
    records,
    render,
)

RULES = Rules(clock=ClockRule(total=timedelta(minutes=20)))
# A player whose time is up still has this long to challenge, before the server passes for them.
GRACE = timedelta(seconds=15)
PAGE = Path(__file__).with_name("page")
SCHEMA = """
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, save TEXT, updated REAL);
CREATE TABLE IF NOT EXISTS seats (token TEXT PRIMARY KEY, game INTEGER, seat INTEGER);
CREATE TABLE IF NOT EXISTS invitations (token TEXT PRIMARY KEY, game INTEGER, seat INTEGER);
CREATE TABLE IF NOT EXISTS bots (game INTEGER, seat INTEGER, level INTEGER);
"""

Token = Annotated[str, Header()]
Lang = Annotated[str, Header(alias="accept-language")]
Action = Annotated[str, Body(embed=True)]


class NewGame(BaseModel):
    """The first player makes the game. The others may be bots of a `level`, or be invited."""

    players: list[Annotated[str, Field(max_length=200)]]
    level: Annotated[int, Field(ge=1, le=8)] | None = None
    invite: bool = False
    minutes: Annotated[int, Field(ge=0, le=1440)] | None = None
    challenges: bool | None = None


class Table(NamedTuple):
    """A game as one request finds it."""

    id: int
    game: GameState
    save: str
    seat: int | None
    levels: dict[int, int]
    invitations: list[str]
    elapsed: timedelta


def create_app(path="games.sqlite", lexicon=None, rules=RULES):
    app = FastAPI()
    app.mount("/page", StaticFiles(directory=PAGE, check_dir=False))
    lexicon = Lexicon.french() if lexicon is None else lexicon

    @contextmanager
    def transaction():
        with closing(sqlite3.connect(path)) as db, db:
            yield db

    with transaction() as db:
        db.executescript(SCHEMA)

    def load(game_id, token):
        def rows(query, *values):
            return db.execute(query, [game_id, *values]).fetchall()

        with transaction() as db:
            found = 0 < game_id < 2**63 and rows("SELECT save, updated FROM games WHERE id = ?")
            if not found:
                raise HTTPException(404, "No such game.")
            seats = rows("SELECT seat FROM seats WHERE game = ? AND token = ?", token)
            levels = dict(rows("SELECT seat, level FROM bots WHERE game = ?"))
            invitations = [x for (x,) in rows("SELECT token FROM invitations WHERE game = ?")]
        (save, updated), seat = found[0], seats[0][0] if seats else None
        # No clock runs until everyone has come.
        elapsed = timedelta(seconds=0 if invitations else max(0, time.time() - updated))
        game = GameState.from_json(save, lexicon)
        return Table(game_id, game, save, seat, levels, invitations, elapsed)

    def store(table, game):
        """Save the next state, unless another request has moved the game on since it was read."""
        query = "UPDATE games SET save = ?, updated = ? WHERE id = ? AND save = ?"
        with transaction() as db:
            return db.execute(query, [game.to_json(), time.time(), table.id, table.save]).rowcount

    def due_move(table):
        """Return the game after a move that the server owes: a bot's, or a pass out of time."""
        game = table.game
        if game.outcome is not None:
            return None
        if level := table.levels.get(game.turn):
            started = time.monotonic()
            move = bots.level(level, seed=table.id)(game.view(game.turn))
            return game.apply(move, elapsed=timedelta(seconds=time.monotonic() - started))
        if game.clocks and table.elapsed > (game.time_left or timedelta()) + GRACE:
            return game.apply(Pass(), elapsed=table.elapsed)
        return None

    def read(action, game):
        return action_from_json(action, game.board) if action.startswith("{") else action

    def show(game, seat):
        return Response(game.view(seat).to_json(), media_type="application/json")

    @app.exception_handler(ScrabbleError)
    def refuse(request: Request, error: ScrabbleError):
        lang = language(request.headers.get("accept-language", ""))
        return JSONResponse(render.describe(error, lang=lang), status_code=422)

    @app.get("/", include_in_schema=False)
    def page():
        return FileResponse(PAGE / "index.html")

    @app.post("/games")
    def create_game(new: NewGame):
        """Start a game, and return the secret token of each seat that is not a bot or invited."""
        game = GameState.new(
            chosen_rules(rules, new), lexicon, players=new.players, seed=secrets.token_bytes(16)
        )
        tokens = []
        with transaction() as db:
            row = db.execute("INSERT INTO games VALUES (NULL, ?, ?)", [game.to_json(), time.time()])
            for seat in range(len(new.players)):
                values = [secrets.token_urlsafe(), row.lastrowid, seat]
                if seat and new.level:
                    db.execute("INSERT INTO bots VALUES (?, ?, ?)", [*values[1:], new.level])
                elif seat and new.invite:
                    db.execute("INSERT INTO invitations VALUES (?, ?, ?)", values)
                else:
                    db.execute("INSERT INTO seats VALUES (?, ?, ?)", values)
                    tokens.append(values[0])
        return {"id": row.lastrowid, "tokens": tokens}

    @app.post("/invitations/{invitation}")
    def join(invitation: str):
        """Trade an invitation, once, for a token that whoever sent it does not know."""
        token = secrets.token_urlsafe()
        with transaction() as db:
            query = "INSERT INTO seats SELECT ?, game, seat FROM invitations WHERE token = ?"
            if not db.execute(query, [token, invitation]).rowcount:
                raise HTTPException(404, "No such invitation.")
            (game_id,) = db.execute("SELECT game FROM seats WHERE token = ?", [token]).fetchone()
            db.execute("DELETE FROM invitations WHERE token = ?", [invitation])
            db.execute("UPDATE games SET updated = ? WHERE id = ?", [time.time(), game_id])
        return {"id": game_id, "token": token}

    @app.get("/games/{game_id}")
    def view_game(game_id: int, token: Token = ""):
        """Return the view of the token's seat, or a spectator's, as a save."""
        table = load(game_id, token)
        return show(table.game, table.seat)

    @app.get("/games/{game_id}/description")
    def describe_game(game_id: int, token: Token = "", lang: Lang = ""):
        """Make any move that the server owes, and return what the page draws."""
        table = load(game_id, token)
        if game := due_move(table):
            store(table, game)
            table = load(game_id, token)
        return {
            "game": render.describe(table.game.view(table.seat), lang=language(lang)),
            "elapsed_ms": table.elapsed // timedelta(milliseconds=1),
            "is_waiting": bool(table.invitations),
            "invitations": [] if table.seat is None else table.invitations,
        }

    @app.post("/games/{game_id}/preview")
    def preview(game_id: int, action: Action, token: Token = "", lang: Lang = ""):
        """Return the words, the score and the problems of a play, without making it."""
        table = load(game_id, token)
        tried = table.game.view(table.seat).preview(read(action, table.game))
        return render.describe(tried, lang=language(lang))

    @app.post("/games/{game_id}/actions")
    def act(
        game_id: int, action: Action, at: Annotated[int | None, Body()] = None, token: Token = ""
    ):
        """Apply a move's text, or the output of `action_to_json`, for the token's seat.

        `at` is the length of the history that the player saw, so an action sent twice counts once.
        """
        table = load(game_id, token)
        if table.seat is None:
            raise HTTPException(403, "Only a player may act.")
        if at in (None, len(table.game.history)):
            # A bot is charged for its thinking, and not for the time that nobody asked it.
            elapsed = timedelta() if table.game.turn in table.levels else table.elapsed
            game = table.game.apply(read(action, table.game), by=table.seat, elapsed=elapsed)
            if store(table, game):
                return show(game, table.seat)
        raise HTTPException(409, "The game has moved on.")

    @app.get("/games/{game_id}/gcg")
    def download(game_id: int):
        """Return the record. It shows the racks only once the game is over."""
        game = load(game_id, "").game
        headers = {"content-disposition": f'attachment; filename="game-{game_id}.gcg"'}
        text = records.write(game if game.outcome else game.scoresheet)
        return Response(text, headers=headers, media_type="text/plain")

    return app


def language(accepted):
    return "fr" if accepted.startswith("fr") else "en"


def chosen_rules(rules, new):
    if new.minutes is not None:
        rules = evolve(rules, clock=ClockRule(total=timedelta(minutes=new.minutes) or None))
    return rules if new.challenges is None else evolve(rules, open_dictionary=not new.challenges)


if __name__ == "__main__":
    import uvicorn

    parser = argparse.ArgumentParser(description="Serve a page to play Scrabble on.")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--database", default="games.sqlite")
    parser.add_argument("--lexicon", type=Lexicon.load, help="default: the bundled French list")
    args = parser.parse_args()
    app = create_app(args.database, args.lexicon)
    uvicorn.run(app, host=args.host, port=args.port, access_log=False)
