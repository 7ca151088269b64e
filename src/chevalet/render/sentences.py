"""Telling a game in sentences.

Their French makes no word agree with a player, and puts no “de” before a name.
"""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from chevalet._base.text import type_name
from chevalet._base.translation import Phrase, figure, template
from chevalet.core import Lang, Notation
from chevalet.core.rules import ChallengeRule
from chevalet.render.description_types import Game
from chevalet.turns import actions, events

PHRASES = {
    # Where the game stands
    "your-turn": Phrase("Your turn."),
    "their-turn": Phrase("{player} is to move."),
    "to-accept": Phrase("The last play is down. {player} may accept it or challenge it."),
    "counting": Phrase("The final racks are to be counted."),
    "winner": Phrase("{player} wins with {points}."),
    "tie": Phrase("{players} tie with {points}."),
    "and": Phrase("{first} and {last}"),
    "draw-is": Phrase("Move {number}: {draw}."),
    "draw-awaited": Phrase("Move {number} waits for its draw."),
    # Buttons
    "do-play": Phrase("Play"),
    "do-exchange": Phrase("Exchange"),
    "do-pass": Phrase("Pass"),
    "do-accept": Phrase("Accept"),
    "do-challenge": Phrase("Challenge"),
    "do-swap-blank": Phrase("Take a blank back"),
    "do-quit": Phrase("Quit"),
    "do-final-racks": Phrase("Count the racks"),
    "do-draw": Phrase("Enter the draw"),
    "do-slip": Phrase("Hand in a slip"),
    "do-top": Phrase("Place the top"),
    # Previews
    "scores": Phrase("{words}: {points}"),
    "scores-bonus": Phrase("{words}: {points}, with a bonus of {bonus}"),
    # Turns
    "played": Phrase("{player} plays {move} for {points}."),
    "laid": Phrase("{player} lays {move}."),
    "laid-for": Phrase("{player} lays {move} and wins {points}."),
    "top": Phrase("Move {number}, {draw}: the top is {move}, for {points}."),
    "exchanged": Phrase("{player} exchanges {tiles}."),
    "passed-choice": Phrase("{player} passes."),
    "passed-acceptance": Phrase("{player} accepts the last play."),
    "passed-challenge": Phrase("{player} loses a turn for a wrong challenge."),
    "passed-turn-limit": Phrase("{player} takes too long, and passes."),
    "passed-clock": Phrase("{player} has no time left, and passes."),
    "time-used": Phrase("{player} takes {time}."),
    "blank-swapped": Phrase(
        "{player} takes the blank from {square}, in exchange for the {letter}."
    ),
    "left": Phrase("{player} leaves the game."),
    # Challenges
    "challenged-valid": Phrase("{player} challenges {words}: valid."),
    "challenged-invalid": Phrase("{player} challenges {words}. Not valid: {invalid}."),
    "cost-none": Phrase("A wrong challenge costs nothing."),
    "cost-once": Phrase("A wrong challenge costs you {points}."),
    "cost-each": Phrase("Each valid word that you challenge costs you {points}."),
    "cost-given-once": Phrase("A wrong challenge gives the player {points}."),
    "cost-given-each": Phrase("Each valid word that you challenge gives the player {points}."),
    "cost-waived": Phrase("That is waived if another is not valid."),
    "cost-turn": Phrase("If the play stands, you lose your turn."),
    "cost-game": Phrase("Whoever is wrong loses the game."),
    "withdrawn": Phrase("{player} takes back {move}, and loses {points}."),
    # Points gained and lost
    "gains": Phrase("{player} gains {points} {cause}."),
    "loses": Phrase("{player} loses {points} {cause}."),
    "for-challenge": Phrase("for a wrong challenge"),
    "for-being-challenged": Phrase("for being wrongly challenged"),
    "for-overtime": Phrase("for overtime"),
    "for-forfeit": Phrase("by the forfeit"),
    "for-resignation": Phrase("by the resignation"),
    "for-penalty": Phrase("by the arbiter's ruling"),
    "for-undeclared-blank": Phrase("for an undeclared blank"),
    "for-overdraw": Phrase("for drawing {tiles} too many"),
    "for-own-rack": Phrase("for the tiles left, {rack}"),
    "for-other-racks": Phrase("for the tiles left to the others"),
    "because": Phrase("{sentence} Reason: {reason}"),
    "keeps": Phrase("{player} is left with {rack}."),
    "keeps-nothing": Phrase("{player} is left with nothing."),
    # Rulings
    "overdraw": Phrase("{player} draws {tiles} too many, and puts as many back."),
    "add-time": Phrase("{player} is given {time} more."),
    "loss": Phrase("The arbiter rules against {player}."),
    "forfeit": Phrase("{player} is absent."),
    "resignation": Phrase("{player} resigns."),
    "blocked-board": Phrase("The arbiter declares the board blocked."),
    "stop": Phrase("The players agree to stop."),
    "lost-tiles": Phrase("The box is {tiles} short."),
    # Endings
    "ended-out": Phrase("{player} goes out."),
    "ended-covered": Phrase("The grid is covered."),
    "ended-blockage": Phrase("The game ends after too many turns with no play."),
    "ended-blocked-board": Phrase("The game ends, since nobody can play."),
    "ended-clocks": Phrase("Everyone is out of time."),
    "ended-overtime": Phrase("{player} loses on time."),
    "ended-loss": Phrase("{player} loses the game."),
    "ended-forfeit": Phrase("{player} loses by forfeit."),
    "ended-resignation": Phrase("{player} loses by resignation."),
    "ended-quit": Phrase("{player} quits, and loses."),
    "ended-stop": Phrase("The game is stopped."),
}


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

    def challenge_cost(self, rule: ChallengeRule) -> str:
        penalty = f"cost-{'given-' if rule.to_player else ''}{'each' if rule.per_word else 'once'}"
        applies = {
            penalty: rule.penalty,
            "cost-waived": rule.penalty and rule.only_if_all_valid,
            "cost-turn": rule.loses_turn,
            "cost-game": rule.loses_game,
        }
        phrases = [phrase for phrase in applies if applies[phrase]] or ["cost-none"]
        return " ".join(self.say(phrase, points=self.points(rule.penalty)) for phrase in phrases)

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
            case events.Adjusted(reason="challenge") if event.points > 0:
                return self._change(event, "for-being-challenged")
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
