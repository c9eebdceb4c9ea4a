"""A session in Markdown, to paste where the group keeps its notes."""

import re
from collections.abc import Iterable
from dataclasses import replace

from domain.campaign.state import Campaign
from domain.names import listed
from projections.differences import differences
from projections.game import Game
from projections.narration import narrate
from projections.party import standings_of
from projections.replay import Frame, points_in
from projections.turning_points import TurningPoint, weightiest

# A recap leads with at most this many turning points.
LEADS = 12

_MARKUP = re.compile(r"([\\`*_\[\]<>|~#&!$])")
# At the start of a list item, these would open a list of their own.
_LIST_MARK = re.compile(r"^(\d*)([-+.)])")


def escape(text: str) -> str:
    """Keeps people's text from becoming markup, and on one line."""
    return _LIST_MARK.sub(r"\1\\\2", _MARKUP.sub(r"\\\1", " ".join(text.split())))


def recap(game: Game, campaign: Campaign, frames: Iterable[Frame]) -> str:
    story, start, lines = campaign.story, None, []
    points: list[TurningPoint] = []
    for frame in frames:
        corrected, steps, before, after = frame
        points += points_in(game, campaign, frame)
        start, story = start or before, after
        if corrected.is_play and corrected.status != "voided":
            remark = " (corrected)" if corrected.status else ""
            lines.append(f"- {escape(narrate(game, campaign, steps))}{remark}")
    session, board = story.session, standings_of(game, replace(campaign, story=story))
    title = f": {session.title}" if session.title else ""
    date = f"Played on {session.played_on}. " if session.played_on else ""
    present = listed(
        c.name for c in story.characters.values() if story.attends(c.id) and not c.dead
    )
    changed = [
        _row(d.character, d.label, d.before, d.after)
        for d in differences(game, campaign, start or story, story)
        if d.field != "name"
    ]
    standings = [_row(row.rank, row.player, row.character, row.score) for row in board.rows]
    turned = [f"- {escape(point.text)}" for point in weightiest(points, LEADS)]
    return "\n".join(
        [
            f"# {escape(campaign.name)}, session {session.number}{title}\n",
            f"{date}At the table: {escape(present)}.\n",
            *(["## Turning points\n", *turned, ""] if turned else []),
            "## What happened\n",
            *(lines or ["Nothing yet."]),
            "\n## What changed\n",
            "| Character | Number | Before | After |\n|---|---|---|---|",
            *changed,
            "\n## Standings\n",
            f"| Rank | Player | Character | {board.of} |\n|---|---|---|---|",
            *standings,
            "",
        ]
    )


def _row(*cells: int | str | None) -> str:
    shown = (escape(c) if isinstance(c, str) else "" if c is None else str(c) for c in cells)
    return f"| {' | '.join(shown)} |"
