"""The arbiter's entries about words: accepting one, refusing one, and moving to another list."""

from collections.abc import Sequence

from chevalet.cli.arbitrate import reports
from chevalet.cli.arbitrate.evening import Evening
from chevalet.cli.console import tell
from chevalet.cli.language import _
from chevalet.duplicate import AcceptWord, DuplicateGame, RefuseWord


def accept(evening: Evening, words: str) -> None:
    _rule(evening, [AcceptWord(word) for word in words.replace(",", " ").split()])


def refuse(evening: Evening, words: str) -> None:
    _rule(evening, [RefuseWord(word) for word in words.replace(",", " ").split()])


def move_to_list(evening: Evening) -> None:
    before = evening.games
    evening.change(_marked_again(evening))
    tell(_("Every slip is now marked by the word list {name}.", name=evening.game.lexicon.name))
    _tell_changes(before, evening.games)


def offer_move(evening: Evening) -> None:
    """Say which marks the list would change, if the save was marked with another."""
    if changes := list(reports.changed_marks(evening.games, _marked_again(evening))):
        tell(
            _(
                "The marks are those that were saved. Type lexicon to make these changes, which "
                "the word list {name} calls for:",
                name=evening.game.lexicon.name,
            )
        )
        for line in changes:
            tell(line)


def _marked_again(evening: Evening) -> list[DuplicateGame]:
    return [game.with_lexicon(game.lexicon) for game in evening.tournament.games]


def _rule(evening: Evening, rulings: Sequence[AcceptWord | RefuseWord]) -> None:
    before = evening.tournament.games
    evening.change(game.amend(1, *rulings) for game in before)
    for kind, label in ((AcceptWord, _("Accepted")), (RefuseWord, _("Refused"))):
        if words := [x.word for x in evening.game.word_rulings if isinstance(x, kind)]:
            tell(_("{name}: {text}", name=label, text=", ".join(words)))
    _tell_changes(before, evening.games)


def _tell_changes(before: Sequence[DuplicateGame], after: Sequence[DuplicateGame]) -> None:
    for line in list(reports.changed_marks(before, after)) or [_("No mark changes.")]:
        tell(line)
    for old, new in zip(before, after, strict=True):
        reports.better_tops(old, new)
