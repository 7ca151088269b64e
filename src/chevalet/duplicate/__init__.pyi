from .draws import Draw
from .formula import FORMULAS, Formula
from .game import DuplicateGame
from .results import DuplicateOutcome, Round, Standing
from .rulings import AcceptWord, Impose, Overrule, RefuseWord, RemoveSlip, Revoke, Warn
from .slips import Mark, Slip
from .tournament import Tournament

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
