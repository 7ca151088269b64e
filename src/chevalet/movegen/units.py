"""Constants of the generator. A .pxd that declares one of them makes it a C variable."""

#: Equities are whole thousandths of a point, so that every platform ranks moves alike.
POINT = 1000

#: No equity is this far from 0: see the limits on tile values, premiums, bonuses and leaves.
ENDLESS = 2**44
