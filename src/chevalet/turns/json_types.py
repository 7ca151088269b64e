"""The actions and the events that JSON can hold."""

from chevalet.core import Action, Exchange, Pass, Play
from chevalet.core.saves import Family
from chevalet.turns import actions, events

_RULINGS = (
    actions.Penalty,
    actions.UndeclaredBlank,
    actions.Overdraw,
    actions.AddTime,
    actions.Loss,
    actions.Forfeit,
    actions.Resignation,
    actions.BlockedBoard,
    actions.Stop,
    actions.LostTiles,
)
_OTHERS = (
    Play,
    Exchange,
    Pass,
    actions.Challenge,
    actions.SwapBlank,
    actions.Quit,
    actions.FinalRacks,
)

FAMILIES: tuple[Family, ...] = (
    (actions.Ruling, _RULINGS),
    (Action, (*_OTHERS, *_RULINGS)),
    (
        events.Event,
        tuple(x for x in vars(events).values() if events.Event in getattr(x, "__bases__", ())),
    ),
)
