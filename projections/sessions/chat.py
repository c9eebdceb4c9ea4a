"""Play and standings as lines for a chat, in Discord's dialect of Markdown, which has no tables."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from domain.campaign.state import Campaign
from domain.names import listed
from projections.game import Game, shown
from projections.league.standings import Standing, Standings
from projections.sessions.recap import Recap
from projections.sessions.replay import Frame, points_in
from projections.table.cards import Thrown, thrown
from projections.wording.retelling import told

# Of a message, in UTF-16 units, which is the strictest way to count.
LONGEST = 2_000
_FACES = 40

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#]")
_LIST_MARK = re.compile(r"^(\d*)([-+.)])(?= )")
# What would start a mention, a link or a false checkpoint. Only a gap stops those.
_LIVE = re.compile(r"@|:(?=/)|(?<=delvebook)/|(?<=\w)\.(?=[^\W\d]{2})")
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_GAP = "\N{ZERO WIDTH SPACE}"


@dataclass(frozen=True)
class Line:
    """Plain text, which may hold anything that people wrote, after markup of our own."""

    text: str
    mark: str = ""


def escape(text: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", _REORDERING.sub("", text))
    return _LIVE.sub(rf"\g<0>{_GAP}", _LIST_MARK.sub(r"\1\\\2", text))


def length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def pieces(line: Line) -> Iterator[str]:
    """As markup that fits a message: cut after a sentence if it must be, or else after a word."""
    rest, mark = " ".join(line.text.split()), line.mark
    while rest:
        end = min(len(rest), LONGEST)
        while (over := length(mark + escape(rest[:end])) - LONGEST) > 0:
            end -= (over + 1) // 2
        if end < len(rest):
            sentence, word = rest.rfind(". ", end // 2, end), rest.rfind(" ", end // 2, end)
            end = sentence + 1 or word + 1 or end
        yield mark + escape(rest[:end].rstrip())
        rest = rest[end:].lstrip()


def _dice(each: Thrown) -> str:
    what = each.purpose.replace("_", " ") + (f" for {each.character}" if each.character else "")
    if each.roll:
        return f"{what} ({shown(each.roll, _FACES)})"
    # The sentence says what was drawn, by its name.
    by_server = each.draw and each.draw.source == "server"
    return f"{what} ({'by the server' if by_server else 'reported'})"


def _told(each: Thrown, text: str) -> bool:
    return each.roll is not None and shown(each.roll, _FACES) in text


def play(game: Game, campaign: Campaign, frame: Frame) -> list[Line]:
    corrected, steps, *_ = frame
    note = f" “{steps[0].command.note}”" if steps[0].command.note else ""
    lines = [Line(told(game, campaign, steps, frame.history) + note, f"`{corrected.entry.seq}` ")]
    untold = (each for each in thrown(campaign, steps) if not _told(each, lines[0].text))
    if dice := list(untold):
        lines.append(Line(", ".join(map(_dice, dice)), "-# 🎲 "))
    return lines


def turns(game: Game, campaign: Campaign, frame: Frame) -> list[Line]:
    return [Line(point.text, f"`{point.seq}` ") for point in points_in(game, campaign, frame)]


Teller = Callable[[Game, Campaign, Frame], list[Line]]


def recap(campaign: Campaign, summed: Recap) -> list[Line]:
    session, board, present = summed.session, summed.board, listed(summed.present)
    title = f": {session.title}" if session.title else ""
    changed: dict[str, list[str]] = {}
    for d in summed.changed:
        if d.after is not None:
            was = "" if d.before is None else f"{d.before} → "
            changed.setdefault(d.character, []).append(f"{d.label} {was}{d.after}")
    sections = {
        "Turning points": [Line(point.text, "- ") for point in summed.points],
        "What changed": [Line(f"{who}: {', '.join(all)}", "- ") for who, all in changed.items()],
        f"Standings, by {board.of}": [
            Line(f"{row.player}, with {row.character}: {row.score}", f"`{row.rank}` ")
            for row in board.rows
        ],
    }
    lines = [Line(f"{campaign.name}, recap of session {session.number}{title}", "## ")]
    lines += [Line(f"At the table: {present}.")] if present else []
    for heading, under in sections.items():
        lines += [Line(heading, "### "), *under] if under else []
    return lines


def _row(row: Standing, of: str) -> Line:
    campaign = row.campaign + (" (own server)" if row.rolled_by == "group" else "")
    who = row.person or f"{row.player}, with {row.character}"
    who += f" of {campaign}" if row.campaign else ""
    placed = " (placed by the final)" if row.decided_by == "final" else ""
    return Line(f"{who}: {row.score} {of}{placed}", f"`{row.rank}` ")


def board(heading: str, standings: Standings) -> list[Line]:
    title = Line(f"{standings.league}, {standings.season or 'all time'}: {heading}", "### ")
    rows = [_row(row, standings.of) for row in standings.rows]
    if standings.more_tied:
        rows.append(Line(f"and {standings.more_tied} more tied", f"`{standings.rows[-1].rank}` "))
    return [title, *(rows or [Line("Nobody is ranked.")])]
