"""A tournament of two-player games: its rounds, pairings, standings, files and printouts."""
