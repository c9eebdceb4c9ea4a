"""Showing the top few of a board, without hiding those who are level with the last of them."""

from collections.abc import Sequence

from projections.league.standings import Standings


def more_tied(scores: Sequence[int], shown: int) -> int:
    """How many of those who are left out have the score of the last who is shown."""
    return scores[shown:].count(scores[shown - 1]) if scores[shown:] else 0


def first_rows(page: Standings, shown: int) -> Standings:
    if not page.rows[shown:]:
        return page
    ranks = [row.rank for row in page.rows]
    beyond = page.more_tied if ranks[-1] == ranks[shown - 1] else 0
    cut = {"rows": page.rows[:shown], "more_tied": more_tied(ranks, shown) + beyond, "next": None}
    return page.model_copy(update=cut)


def leaders(page: Standings, most: int) -> Standings:
    """The first three rows, or up to `most` where more than three tie for first."""
    return first_rows(page, max(3, sum(row.rank == 1 for row in page.rows[:most])))
