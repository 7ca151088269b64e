"""Telling a game's events in sentences."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from chevalet._base.text import type_name
from chevalet._base.translation import figure, template
from chevalet.core import Lang, Notation
from chevalet.render.description_types import Game
from chevalet.render.phrases import PHRASES
from chevalet.turns import actions, events


class Narrator(NamedTuple):
    """Writes the sentences of one game in one language."""

    lang: Lang
    notation: Notation
    game: Game = "classic"
    players: tuple[str, ...] = ()

    def say(self, phrase: str, **fields: object) -> str:
        return template(self.lang, PHRASES[phrase]).format_map(fields)

    def points(self, count: int) -> str:
        return figure(count, "tokens" if self.game == "junior" else "points", self.lang)

    def tiles(self, count: int) -> str:
        return figure(count, "cards" if self.game == "cards" else "tiles", self.lang)

    def winners(self, seats: Sequence[int], score: int) -> str:
        *others, last = (self.players[seat] for seat in seats)
        if not others:
            return self.say("winner", player=last, points=self.points(score))
        players = self.say("and", first=", ".join(others), last=last)
        return self.say("tie", players=players, points=self.points(score))

    def event(self, event: events.Event) -> str:
        player, points = self.players[event.seat], self.points(abs(event.points))
        match event:
            case events.Played() | events.Withdrawn():
                phrase = type_name(type(event))
                if self.game == "junior":
                    phrase = "laid-for" if event.points else "laid"
                move = event.move.text(notation=self.notation)
                return self.say(phrase, player=player, move=move, points=points)
            case events.TimeUsed():
                return self.say("time-used", player=player, time=_duration(event.elapsed))
            case events.Exchanged():
                return self.say("exchanged", player=player, tiles=self.tiles(event.count))
            case events.Passed() | events.Ended():
                return self.say(f"{type_name(type(event))}-{event.reason}", player=player)
            case events.Challenged():
                phrase = "challenged-invalid" if event.invalid else "challenged-valid"
                words, invalid = ", ".join(event.words), ", ".join(event.invalid)
                return self.say(phrase, player=player, words=words, invalid=invalid)
            case events.Adjusted():
                return self._change(event, f"for-{event.reason}")
            case events.BlankSwapped():
                square = event.square.name(notation=self.notation)
                return self.say("blank-swapped", player=player, square=square, letter=event.letter)
            case events.Ruled():
                sentence, reason = self._ruling(event), getattr(event.ruling, "reason", "")
                return self.say("because", sentence=sentence, reason=reason) if reason else sentence
            case events.Counted() if event.points:
                cause = "for-own-rack" if event.rack else "for-other-racks"
                return self._change(event, cause, rack=event.rack)
            case events.Counted():
                phrase = "keeps" if event.rack else "keeps-nothing"
                return self.say(phrase, player=player, rack=event.rack)
        return self.say(type_name(type(event)), player=player)

    def _ruling(self, event: events.Ruled) -> str:
        ruling, name = event.ruling, type_name(type(event.ruling))
        tiles = self.tiles(getattr(ruling, "count", 0))
        if event.points or isinstance(ruling, actions.Penalty):
            return self._change(event, f"for-{name}", tiles=tiles)
        time = _duration(ruling.time) if isinstance(ruling, actions.AddTime) else ""
        return self.say(name, player=self.players[event.seat], tiles=tiles, time=time)

    def _change(self, event: events.Event, cause: str, **fields: object) -> str:
        return self.say(
            "gains" if event.points > 0 else "loses",
            player=self.players[event.seat],
            points=self.points(abs(event.points)),
            cause=self.say(cause, **fields),
        )


def _duration(time: timedelta) -> str:
    minutes, seconds = divmod(round(time.total_seconds()), 60)
    return f"{minutes} min {seconds:02} s" if minutes else f"{seconds} s"
