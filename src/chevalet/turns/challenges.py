"""Who may challenge, the verdict, and what a challenge costs."""

from collections.abc import Sequence

from chevalet._base.errors import raise_first
from chevalet.core import Alphabet, ScrabbleError
from chevalet.core.alphabet import plain_word, read_letters
from chevalet.core.rules import ChallengeRule
from chevalet.lexicon import Lexicon
from chevalet.lexicon.lexicon import graph_of
from chevalet.turns import faults
from chevalet.turns.actions import Challenge
from chevalet.turns.endings import ending_events
from chevalet.turns.events import Adjusted, Challenged, Ended, Event, Played, Withdrawn
from chevalet.turns.order import absence_problems, author_of
from chevalet.turns.tally import Tally


def challenge_problems(tally: Tally, challenger: int) -> list[ScrabbleError]:
    """Return why a seat may not challenge now."""
    if problems := absence_problems(tally, challenger):
        return problems
    if tally.rules.open_dictionary:
        return [faults.NO_CHALLENGES()]
    if tally.open_play is None:
        return [faults.NOTHING_TO_CHALLENGE()]
    return [faults.OWN_PLAY(**tally.named(challenger))] if tally.has_open_play(challenger) else []


def challenge_events(
    tally: Tally,
    challenge: Challenge,
    by: int | None,
    formed: Sequence[bytes],
    lexicon: Lexicon | None,
) -> list[Event]:
    """Return the events of a challenge of the open play, which formed these words."""
    challenger = author_of(tally, challenge.by, by)
    if by is not None and challenge.invalid is not None:
        raise faults.ARBITER_ONLY(**tally.named(by))
    raise_first(challenge_problems(tally, challenger))
    assert tally.open_play is not None
    alphabet = tally.rules.tile_set.alphabet
    codes = {plain_word(word, alphabet): word for word in formed}
    words = _among(challenge.words, tuple(codes), alphabet) or tuple(codes)
    if challenge.invalid is not None:
        invalid = _among(challenge.invalid, words, alphabet)
    elif lexicon is not None:
        invalid = tuple(word for word in words if codes[word] not in graph_of(lexicon))
    else:
        raise faults.VERDICT_NEEDED()
    verdict = Challenged(challenger, words, invalid)
    play, rule = tally.open_play.event, tally.rules.challenge
    events = [verdict, *_consequences(verdict, play, rule)]
    loser = play.seat if invalid else challenger
    if rule.loses_game and loser not in tally.left:
        events += ending_events(tally, Ended(loser, "loss"))
    return events


def _among(named: Sequence[str], choices: tuple[str, ...], alphabet: Alphabet) -> tuple[str, ...]:
    words = dict.fromkeys(plain_word(read_letters(word, alphabet), alphabet) for word in named)
    if others := tuple(word for word in words if word not in choices):
        raise faults.WORD_NOT_FORMED(words=others, choices=choices)
    return tuple(word for word in choices if word in words)


def _consequences(verdict: Challenged, play: Played, rule: ChallengeRule) -> list[Event]:
    events: list[Event] = []
    if verdict.invalid:
        events.append(Withdrawn(play.seat, play.move, points=-play.points))
    valid = len(verdict.words) - len(verdict.invalid)
    if valid and rule.penalty and not (verdict.invalid and rule.only_if_all_valid):
        points = rule.penalty * (valid if rule.per_word else 1)
        seat, points = (play.seat, points) if rule.to_player else (verdict.seat, -points)
        events.append(Adjusted(seat, "challenge", points=points))
    return events
