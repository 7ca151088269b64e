"""French Duplicate on paper: a game's sheet, the players' slips, and the results."""
