from chevalet import ScoredPlay, View


def thrifty(view: View) -> ScoredPlay | str:
    """Take the best score, but count 25 points for each blank kept."""

    def worth(play: ScoredPlay) -> int:
        return play.score + 25 * list(play.leave).count("?")

    return max(view.legal_plays()[:100], key=worth, default="pass")
