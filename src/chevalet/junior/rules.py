"""The settings of Junior."""

from attrs import Factory, field, frozen

from chevalet._base.checks import number, of_type
from chevalet.core import Rules
from chevalet.core.rack import LARGEST_RACK
from chevalet.junior.grid import Grid

#: A turn lays this many tiles, or exchanges as many.
TILES_A_TURN = 2


@frozen(kw_only=True)
class JuniorRules:
    """The settings of the printed-words game.

    Attributes:
        grid: The printed words; by default, the bundled French ones.
        rack_size: The number of tiles on a full rack.
    """

    grid: Grid = field(default=Factory(Grid.french), validator=of_type(Grid))
    rack_size: int = field(
        default=7, validator=number(TILES_A_TURN, LARGEST_RACK), metadata={"stored_as": "hand_size"}
    )
    _turn_rules: Rules = field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        turn_rules = Rules(
            tile_set=self.grid._printed.tile_set,
            layout=self.grid._printed.layout,
            rack_size=self.rack_size,
            play_limit=TILES_A_TURN,
            bingo_bonus=0,
            # Tiles go back before the draw, so that two can be exchanged with one in the bag.
            exchange_minimum=1,
            exchange_order="return-first",
            # No word is ever challenged.
            open_dictionary=True,
        )
        object.__setattr__(self, "_turn_rules", turn_rules)
