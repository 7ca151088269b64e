"""A small multiplayer server, with a page to play on. It keeps no game in memory.

Run `python server.py`, or `uvicorn --factory server:create_app`.
"""

import argparse
import asyncio
import mimetypes
import secrets
import sqlite3
import time
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from attrs import asdict, evolve
from fastapi import Body, FastAPI, Header, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field, StringConstraints

from chevalet import (
    ClockRule,
    GameState,
    Lexicon,
    Notation,
    Pass,
    Phase,
    Rules,
    ScoredPlay,
    ScrabbleError,
    action_from_json,
    bots,
    presets,
    records,
    render,
)

RULES = Rules(clock=ClockRule(total=timedelta(minutes=20)))
NOTATIONS = {"fr": Notation.FRENCH, "en": Notation.GCG}
#: A player with no time left still has this long to challenge, before the server passes for them.
GRACE = timedelta(seconds=15)
#: A server that has not run for this many seconds was suspended.
LONGEST_PAUSE = 5
MOST_BYTES = 16_000
PAGE = Path(__file__).with_name("page")
#: Each script takes a database from one version to the next. chevalet 0.2.0 wrote version 0.
MIGRATIONS = [
    """
    CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, save TEXT, updated REAL);
    CREATE TABLE IF NOT EXISTS seats (token TEXT PRIMARY KEY, game INTEGER, seat INTEGER);
    CREATE TABLE IF NOT EXISTS invitations (token TEXT PRIMARY KEY, game INTEGER, seat INTEGER);
    CREATE TABLE IF NOT EXISTS bots (game INTEGER, seat INTEGER, level INTEGER);
    ALTER TABLE games ADD language TEXT NOT NULL DEFAULT 'fr';
    ALTER TABLE games ADD seconds_seen REAL NOT NULL DEFAULT 0;
    """,
]

Token = Annotated[str, Header()]
Lang = Annotated[str, Header(alias="accept-language")]
Action = Annotated[str, Body(embed=True, max_length=MOST_BYTES)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"\S", max_length=200)]
Secret = Annotated[str | None, Body(embed=True, pattern=r"^[0-9a-f]{32,64}$")]


class NewGame(BaseModel):
    """The first player makes the game. The others may be bots of a `level`, or be invited."""

    players: Annotated[list[Name], Field(max_length=4)]
    language: Literal["fr", "en"] = "fr"
    level: Annotated[int, Field(ge=1, le=8)] | None = None
    invite: bool = False
    minutes: Annotated[int, Field(ge=0, le=1440)] | None = None
    challenges: bool | None = None


class Table(NamedTuple):
    """A game as one request finds it. `seat` is the sender's, and `elapsed` this turn's time."""

    id: int
    game: GameState
    save: str
    language: str
    seat: int | None
    levels: dict[int, int]
    invitations: dict[int, str]
    elapsed: timedelta


class Store:
    """The games, seats and invitations, in SQLite."""

    def __init__(self, path, lexicons):
        self.path, self.lexicons = path, lexicons
        with self.transaction() as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > len(MIGRATIONS):
                raise ValueError(f"{path} was written by a newer server.")
            for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
                db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
        self.resume_clocks()

    @contextmanager
    def transaction(self):
        with closing(sqlite3.connect(self.path)) as db, db:
            yield db

    def note_clocks(self):
        """Note how long each turn has lasted. No clock holds more than a day."""
        query = "UPDATE games SET seconds_seen = :now - updated WHERE seconds_seen < 86400"
        with self.transaction() as db:
            db.execute(query, {"now": time.time()})

    def resume_clocks(self):
        """Put each clock back where it was last seen, since downtime is nobody's."""
        with self.transaction() as db:
            db.execute("UPDATE games SET updated = ? - seconds_seen", [time.time()])

    def add(self, game, language, level, invites):
        """Store a new game. Return its id, and the tokens of the seats that need no invitation."""
        tokens = []
        with self.transaction() as db:
            query = "INSERT INTO games (save, updated, language) VALUES (?, ?, ?)"
            game_id = db.execute(query, [game.to_json(), time.time(), language]).lastrowid
            for seat in range(len(game.players)):
                token = secrets.token_urlsafe()
                if seat and level:
                    db.execute("INSERT INTO bots VALUES (?, ?, ?)", [game_id, seat, level])
                elif seat and invites:
                    db.execute("INSERT INTO invitations VALUES (?, ?, ?)", [token, game_id, seat])
                else:
                    db.execute("INSERT INTO seats VALUES (?, ?, ?)", [token, game_id, seat])
                    tokens.append(token)
        return game_id, tokens

    def load(self, game_id, token=""):
        def rows(query, *values):
            return db.execute(query, [game_id, *values]).fetchall()

        with self.transaction() as db:
            # One snapshot, or a guest who joins meanwhile would start a clock in the past.
            db.execute("BEGIN")
            query = "SELECT save, updated, language FROM games WHERE id = ?"
            if not (found := 0 < game_id < 2**63 and rows(query)):
                raise HTTPException(404, "No such game.")
            seats = rows("SELECT seat FROM seats WHERE game = ? AND token = ?", token)
            levels = dict(rows("SELECT seat, level FROM bots WHERE game = ?"))
            invitations = dict(rows("SELECT seat, token FROM invitations WHERE game = ?"))
        (save, updated, language), seat = found[0], seats[0][0] if seats else None
        # No clock runs until everyone has come.
        elapsed = timedelta(seconds=0 if invitations else max(0, time.time() - updated))
        game = GameState.from_json(save, self.lexicons[language])
        return Table(game_id, game, save, language, seat, levels, invitations, elapsed)

    def move_on(self, table, game):
        """Save the next state, unless another request has moved the game on since it was read."""
        query = "UPDATE games SET save = ?, updated = ?, seconds_seen = 0 WHERE id = ? AND save = ?"
        with self.transaction() as db:
            return db.execute(query, [game.to_json(), time.time(), table.id, table.save]).rowcount

    def invited_to(self, invitation):
        """Return the game and the seat of an invitation that is still open."""
        with self.transaction() as db:
            query = "SELECT game, seat FROM invitations WHERE token = ?"
            if not (found := db.execute(query, [invitation]).fetchone()):
                raise HTTPException(404, "No such invitation.")
        return found

    def join(self, invitation, token):
        """Give an invitation's seat to a new token. Return the token's game."""
        with self.transaction() as db:
            query = (
                "INSERT OR IGNORE INTO seats SELECT ?, game, seat FROM invitations WHERE token = ?"
            )
            is_new = db.execute(query, [token, invitation]).rowcount
            found = db.execute("SELECT game FROM seats WHERE token = ?", [token]).fetchone()
            if not found:
                raise HTTPException(404, "No such invitation.")
            if is_new:
                db.execute("DELETE FROM invitations WHERE token = ?", [invitation])
                query = "UPDATE games SET updated = ?, seconds_seen = 0 WHERE id = ?"
                db.execute(query, [time.time(), *found])
        return found[0]


def create_app(path="games.sqlite", lexicon=None, rules=RULES, english=None):
    """`lexicon` and `rules` are for French games, and `english` is the list of English ones."""
    lexicons = {"fr": lexicon or Lexicon.french(), "en": english or Lexicon.english()}
    store = Store(path, lexicons)
    app = new_app(store)

    def show(game, seat):
        return Response(game.view(seat).to_json(), media_type="application/json")

    def read(action, table):
        return action_from_json(action, table.game.board) if action.startswith("{") else action

    @app.post("/games")
    def create_game(new: NewGame):
        """Start a game, and return the secret token of each seat that is not a bot or invited."""
        own, seed = chosen_rules(rules, new), secrets.token_bytes(16)
        game = GameState.new(own, lexicons[new.language], players=new.players, seed=seed)
        game_id, tokens = store.add(game, new.language, new.level, new.invite)
        return {"id": game_id, "tokens": tokens}

    @app.get("/invitations/{invitation}")
    def read_invitation(invitation: str):
        """Tell whose seat an invitation gives, without taking it."""
        game_id, seat = store.invited_to(invitation)
        game = store.load(game_id).game
        if game.outcome is not None:
            raise HTTPException(404, "The game is over.")
        return {"id": game_id, "host": game.players[0], "guest": game.players[seat]}

    @app.post("/invitations/{invitation}")
    def join(invitation: str, token: Secret = None):
        """Trade an invitation, once, for a token that whoever sent it does not know.

        A guest who draws that token at random can ask again if the answer is lost.
        """
        token = token or secrets.token_urlsafe()
        return {"id": store.join(invitation, token), "token": token}

    @app.get("/games/{game_id}")
    def view_game(game_id: int, token: Token = ""):
        """Return the view of the token's seat, or a spectator's, as a save."""
        table = store.load(game_id, token)
        return show(table.game, table.seat)

    @app.get("/games/{game_id}/description")
    def describe_game(game_id: int, token: Token = "", lang: Lang = ""):
        """Make any move that the server owes, and return what the page draws."""
        table = store.load(game_id, token)
        if game := due_move(table):
            store.move_on(table, game)
            table = store.load(game_id, token)
        limit = time_limit(table)
        return {
            "game": describe(table.game.view(table.seat), table, lang),
            "elapsed_ms": milliseconds(table.elapsed),
            "limit_ms": None if limit is None else milliseconds(limit),
            "is_waiting": bool(table.invitations),
            "invitations": list(table.invitations.values()) if table.seat == 0 else [],
        }

    @app.post("/games/{game_id}/preview")
    def preview(game_id: int, action: Action, token: Token = "", lang: Lang = ""):
        """Return the words, the score and the problems of a play, without making it."""
        table = store.load(game_id, token)
        view, notation = table.game.view(table.seat), NOTATIONS[table.language]
        return describe(view.preview(read(action, table), notation=notation), table, lang)

    @app.post("/games/{game_id}/actions")
    def act(
        game_id: int,
        action: Action,
        at: Annotated[int | None, Body()] = None,
        token: Token = "",
        lang: Lang = "",
    ):
        """Apply a move's text, or the output of `action_to_json`, for the token's seat.

        `at` is the length of the history that the player saw, so an action sent twice counts once.
        """
        table = store.load(game_id, token)
        if table.seat is None:
            raise HTTPException(403, "Only a player may act.")
        if at in (None, len(table.game.history)):
            # A bot is charged for its thinking, and not for the time that nobody asked it.
            elapsed = timedelta() if table.game.turn in table.levels else table.elapsed
            apply = partial(table.game.apply, by=table.seat, notation=NOTATIONS[table.language])
            try:
                game = apply(read(action, table), elapsed=elapsed)
            except ScrabbleError as error:
                return JSONResponse(describe(error, table, lang), status_code=422)
            if store.move_on(table, game):
                return show(game, table.seat)
        raise HTTPException(409, "The game has moved on.")

    @app.get("/games/{game_id}/review")
    def review(game_id: int):
        """Return the mistakes of a game, once it is over and the racks are no secret."""
        table = store.load(game_id)
        if table.game.outcome is None:
            raise HTTPException(409, "The game is not over.")
        turns = bots.review(table.game, lexicons[table.language])
        mistakes = (turn for turn in turns if turn.grade not in (None, "best", "good"))
        return [describe_mistake(turn, NOTATIONS[table.language]) for turn in mistakes]

    @app.get("/games/{game_id}/gcg")
    def download(game_id: int):
        """Return the record. It shows the racks only once the game is over."""
        game = store.load(game_id).game
        headers = {"content-disposition": f'attachment; filename="game-{game_id}.gcg"'}
        text = records.write(game if game.outcome else game.scoresheet)
        return Response(text, headers=headers, media_type="text/plain")

    return app


def new_app(store):
    """Return an app that serves the page, refuses bad requests, and notices being suspended."""

    def note_running():
        if (pause := time.time() - app.state.last_run) >= 1:
            if pause > LONGEST_PAUSE:
                store.resume_clocks()
            store.note_clocks()
            app.state.last_run = time.time()

    async def keep_watch():
        while True:
            with suppress(sqlite3.OperationalError):  # The database is busy.
                note_running()
            await asyncio.sleep(0.5)

    @asynccontextmanager
    async def lifespan(app):
        app.state.last_run = time.time()
        watch = asyncio.create_task(keep_watch())
        yield
        watch.cancel()

    app = FastAPI(lifespan=lifespan)
    # Windows' registry may give these types under which a browser ignores them.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/page", StaticFiles(directory=PAGE, check_dir=False))

    @app.get("/", include_in_schema=False)
    def page():
        return FileResponse(PAGE / "index.html", media_type="text/html")

    @app.middleware("http")
    async def admit(request: Request, call_next):
        if "transfer-encoding" in request.headers:
            return JSONResponse({"detail": "A request must give its length."}, status_code=411)
        if int(request.headers.get("content-length", 0)) > MOST_BYTES:
            detail = f"A request holds at most {MOST_BYTES} bytes."
            return JSONResponse({"detail": detail}, status_code=413)
        if hasattr(app.state, "last_run"):
            note_running()
        return await call_next(request)

    @app.exception_handler(ScrabbleError)
    def refuse(request: Request, error: ScrabbleError):
        lang = language(request.headers.get("accept-language", ""))
        return JSONResponse(render.describe(error, lang=lang), status_code=422)

    @app.exception_handler(RequestValidationError)
    def refuse_fields(request: Request, error: RequestValidationError):
        # The usual answer repeats the input, which may be a NaN that JSON cannot hold.
        problems = [{key: x[key] for key in ("type", "loc", "msg")} for x in error.errors()[:5]]
        return JSONResponse({"detail": problems}, status_code=422)

    return app


def time_limit(table):
    """Return how long the server waits in this turn before it passes, or None if for ever."""
    game = table.game
    if game.outcome is not None or table.invitations or game.turn in table.levels:
        return None
    people = (seat for seat in range(len(game.players)) if seat not in table.levels)
    may_challenge = any("challenge" in game.view(seat).open_actions for seat in people)
    if game.time_left is not None:
        return game.time_left + (GRACE if may_challenge else timedelta())
    if game.phase is Phase.LAST_PLAY and not may_challenge:
        return timedelta()
    return GRACE if game.clocks else None


def due_move(table):
    """Return the game after a move that the server owes: a bot's, or a pass at the time limit."""
    game = table.game
    if game.outcome is None and (level := table.levels.get(game.turn)):
        started = time.monotonic()
        move = bots.level(level, seed=table.id)(game.view(game.turn))
        return game.apply(move, elapsed=timedelta(seconds=time.monotonic() - started))
    if (limit := time_limit(table)) is not None and table.elapsed >= limit:
        return game.apply(Pass(), elapsed=table.elapsed)
    return None


def chosen_rules(rules, new):
    if new.language == "en":
        rules = evolve(presets.WESPA, clock=rules.clock, open_dictionary=rules.open_dictionary)
    if new.minutes is not None:
        rules = evolve(rules, clock=ClockRule(total=timedelta(minutes=new.minutes) or None))
    return rules if new.challenges is None else evolve(rules, open_dictionary=not new.challenges)


def describe(subject, table, accepted):
    return render.describe(subject, lang=language(accepted), notation=NOTATIONS[table.language])


def describe_mistake(turn, notation):
    def option(move):
        if not isinstance(move, ScoredPlay):
            return {"text": move.text(notation=notation), "points": 0, "tiles": []}
        text, new = move.move.text(notation=notation), turn.board.place(move).tiles()
        return {"text": text, "points": move.score, "tiles": tiles(new, move.move.squares)}

    def tiles(on_board, squares):
        return [[*square, asdict(on_board[square])] for square in squares]

    before = turn.board.tiles()
    return {
        **{name: getattr(turn, name) for name in ("turn", "seat", "grade", "loss", "chance_lost")},
        "rack": str(turn.rack),
        "tiles": tiles(before, before),
        "played": option(turn.move),
        "better": option(turn.best),
    }


def language(accepted):
    return "fr" if accepted.startswith("fr") else "en"


def milliseconds(duration):
    return duration // timedelta(milliseconds=1)


if __name__ == "__main__":
    import uvicorn

    parser = argparse.ArgumentParser(description="Serve a page to play Scrabble on.")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--database", default="games.sqlite")
    parser.add_argument("--lexicon", type=Lexicon.load, help="default: the bundled French list")
    parser.add_argument("--english", type=Lexicon.load, help="default: the bundled English list")
    args = parser.parse_args()
    app = create_app(args.database, args.lexicon, english=args.english)
    uvicorn.run(app, host=args.host, port=args.port, access_log=False)
