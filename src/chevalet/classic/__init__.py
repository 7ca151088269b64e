"""The classic game: as the table knows it, as one player does, and with every secret."""
