"""Saying once that the bundled list is not the ODS."""

from collections.abc import Iterable

from chevalet import duplicate
from chevalet.cli.console import warn
from chevalet.cli.language import _
from chevalet.cli.options import BUNDLED, LEXICON_VARIABLE

_REFUSALS = frozenset(["invalid-word", "invalid-word-stands"])


class OdsHint:
    """It has nothing to say if `--lexicon` names a list other than the bundled one."""

    def __init__(self, lexicon: str | None) -> None:
        self._is_due = lexicon in (None, BUNDLED)

    def give(self) -> None:
        if self._is_due:
            self._is_due = False
            warn(
                _(
                    "The bundled list is not the ODS, and refuses some valid words. Name your own "
                    "list with --lexicon FILE, or for good in the {variable} environment variable.",
                    variable=LEXICON_VARIABLE,
                )
            )

    def give_after_marks(self, marks: Iterable["duplicate.Mark"]) -> None:
        self.give_after(mark.reason.code for mark in marks if mark.reason)

    def give_after(self, codes: Iterable[str]) -> None:
        """Give the hint if one of these problems is a refused word."""
        if not _REFUSALS.isdisjoint(codes):
            self.give()
