"""A small multiplayer server that keeps nothing in memory between requests.

uvicorn --factory server:create_app
"""

import secrets
import sqlite3
import time
from contextlib import closing, contextmanager
from datetime import timedelta
from typing import Annotated

from fastapi import Body, FastAPI, Header, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from chevalet import ClockRule, GameState, Lexicon, Rules, ScrabbleError, action_from_json

RULES = Rules(clock=ClockRule(total=timedelta(minutes=20)))
SCHEMA = """
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, save TEXT, updated REAL);
CREATE TABLE IF NOT EXISTS seats (token TEXT PRIMARY KEY, game INTEGER, seat INTEGER);
"""


def create_app(path="games.sqlite", lexicon=None, rules=RULES):
    app = FastAPI()
    lexicon = Lexicon.french() if lexicon is None else lexicon

    @contextmanager
    def transaction():
        with closing(sqlite3.connect(path)) as db, db:
            db.executescript(SCHEMA)
            # Lock before reading, so that two requests cannot both act on the same state.
            db.execute("BEGIN IMMEDIATE")
            yield db

    def load(db, game_id, token):
        row = db.execute("SELECT save, updated FROM games WHERE id = ?", [game_id]).fetchone()
        if row is None:
            raise HTTPException(404, "No such game.")
        query = "SELECT seat FROM seats WHERE game = ? AND token = ?"
        (seat,) = db.execute(query, [game_id, token]).fetchone() or [None]
        return GameState.from_json(row[0], lexicon), seat, row[1]

    def show(game, seat):
        return Response(game.view(seat).to_json(), media_type="application/json")

    @app.exception_handler(ScrabbleError)
    def refuse(request: Request, error: ScrabbleError):
        lang = "fr" if request.headers.get("accept-language", "").startswith("fr") else "en"
        body = {"code": error.code, "message": error.message(lang=lang), "squares": error.squares}
        return JSONResponse(body, status_code=422)

    @app.post("/games")
    def create_game(players: Annotated[list[str], Body(embed=True)]):
        """Start a game, and return the secret token of each seat."""
        game = GameState.new(rules, lexicon, players=players, seed=secrets.token_bytes(16))
        tokens = [secrets.token_urlsafe() for _ in players]
        with transaction() as db:
            row = db.execute("INSERT INTO games VALUES (NULL, ?, ?)", [game.to_json(), time.time()])
            seats = [(token, row.lastrowid, seat) for seat, token in enumerate(tokens)]
            db.executemany("INSERT INTO seats VALUES (?, ?, ?)", seats)
            return {"id": row.lastrowid, "tokens": tokens}

    @app.get("/games/{game_id}")
    def view_game(game_id: int, token: Annotated[str, Header()] = ""):
        """Return the view of the token's seat, or a spectator's."""
        with transaction() as db:
            game, seat, _ = load(db, game_id, token)
        return show(game, seat)

    @app.post("/games/{game_id}/actions")
    def act(
        game_id: int,
        action: Annotated[str, Body(embed=True)],
        token: Annotated[str, Header()] = "",
    ):
        """Apply a move's text, or the output of `action_to_json`, for the token's seat."""
        with transaction() as db:
            game, seat, updated = load(db, game_id, token)
            if seat is None:
                raise HTTPException(403, "Only a player may act.")
            now = time.time()
            game = game.apply(
                action_from_json(action, game.board) if action.startswith("{") else action,
                by=seat,
                elapsed=timedelta(seconds=max(0, now - updated)),
            )
            query = "UPDATE games SET save = ?, updated = ? WHERE id = ?"
            db.execute(query, [game.to_json(), now, game_id])
        return show(game, seat)

    return app
