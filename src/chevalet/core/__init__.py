"""The values that every game shares: tiles, boards, moves, scores, rules and errors."""
