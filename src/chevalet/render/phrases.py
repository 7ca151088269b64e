"""The sentences of a description.

Their French makes no word agree with a player, and puts no “de” before a name.
"""

from chevalet._base.translation import Phrase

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
    "withdrawn": Phrase("{player} takes back {move}, and loses {points}."),
    # Points gained and lost
    "gains": Phrase("{player} gains {points} {cause}."),
    "loses": Phrase("{player} loses {points} {cause}."),
    "for-challenge": Phrase("for a wrong challenge"),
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
