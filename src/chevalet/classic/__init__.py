"""The classic game, at three degrees of knowledge: `Scoresheet`, `View` and `GameState`."""
