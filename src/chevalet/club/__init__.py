"""What a club does, as values: a Duplicate evening, marking from spreadsheets, and training."""

from chevalet.club.evening import Evening
from chevalet.club.marking import Marking, Slips, game_of, mark
from chevalet.club.roster import Roster
from chevalet.club.training import Answer, Training

__all__ = ["Answer", "Evening", "Marking", "Roster", "Slips", "Training", "game_of", "mark"]
