"""Duplicate: everyone has the same draw and board, and scores their own solution."""

from chevalet.duplicate.draws import Draw
from chevalet.duplicate.formula import FORMULAS, Formula
from chevalet.duplicate.game import DuplicateGame
from chevalet.duplicate.results import DuplicateOutcome, Round, Standing
from chevalet.duplicate.rulings import (
    AcceptWord,
    Impose,
    Overrule,
    RefuseWord,
    RemoveSlip,
    Revoke,
    Warn,
)
from chevalet.duplicate.slips import Mark, Slip
from chevalet.duplicate.tournament import Tournament

__all__ = [
    "FORMULAS",
    "AcceptWord",
    "Draw",
    "DuplicateGame",
    "DuplicateOutcome",
    "Formula",
    "Impose",
    "Mark",
    "Overrule",
    "RefuseWord",
    "RemoveSlip",
    "Revoke",
    "Round",
    "Slip",
    "Standing",
    "Tournament",
    "Warn",
]
