"""The checker of GCG records, in four steps that each take values and return values.

1. `infer` works out what the record does not state: its players, its tiles and its rules.
2. `repair` turns each line into an action, and finds what a mistyped play was meant to be.
3. `judge_lines` gives those actions to the referee, and commits them whatever it says.
4. `report` compares the written figures with the computed ones, and gives each fault once.
"""
