"""What a club does, as values: a Duplicate evening, marking, training and a classic tournament."""

from chevalet.club.classic.printouts import printout
from chevalet.club.classic.rounds import Entrant, Pairing, TournamentSystem
from chevalet.club.classic.standings import ClassicStanding
from chevalet.club.classic.tournament import ClassicTournament
from chevalet.club.evening import Evening
from chevalet.club.marking import Marking, Slips, game_of, mark
from chevalet.club.roster import Roster
from chevalet.club.screens import screen
from chevalet.club.training import Answer, Training

__all__ = [
    "Answer",
    "ClassicStanding",
    "ClassicTournament",
    "Entrant",
    "Evening",
    "Marking",
    "Pairing",
    "Roster",
    "Slips",
    "TournamentSystem",
    "Training",
    "game_of",
    "mark",
    "printout",
    "screen",
]
