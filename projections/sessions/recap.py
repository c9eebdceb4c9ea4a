"""A session summed up, and that in Markdown, to paste where the group keeps its notes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from domain.campaign.state import Campaign
from domain.dates import written
from domain.names import listed
from domain.play.story import Character, Session, Story
from projections.audit.differences import Changed, Difference, changed, in_words
from projections.game import Game
from projections.sessions.chapters import Closing, Reckoning, reckoning
from projections.sessions.replay import Frame, points_in
from projections.sessions.strays import OWN, Strays, Sum
from projections.sessions.turning_points import TurningPoint, weightiest
from projections.table.party import Leaderboard, board_of, ranking
from projections.wording.narration import narrate

# A recap leads with at most this many turning points.
LEADS = 12
# Standings of more players than this show only the leaders, and those who came.
WHOLE_BOARD, LEADERS = 50, 10

_MARKUP = re.compile(r"([\\`*_\[\]<>|~#&!$])")
# At the start of a list item, these would open a list of their own.
_LIST_MARK = re.compile(r"^(\d*)([-+.)])")


def escape(text: str) -> str:
    """Keeps people's text from becoming markup, and on one line."""
    return _LIST_MARK.sub(r"\1\\\2", _MARKUP.sub(r"\\\1", " ".join(text.split())))


@dataclass(frozen=True)
class Recap:
    session: Session
    present: list[str]
    points: list[TurningPoint]
    # A sentence for each act: of the session itself under `OWN`, and of each date that follows it.
    acts: dict[date, list[str]]
    changed: list[Difference]
    board: Leaderboard


def recap(
    game: Game,
    campaign: Campaign,
    strays: Strays,
    closings: tuple[Closing | None, Closing],
    stories: tuple[Story, Story] | None,
    frames: Iterable[tuple[date, Frame]],
) -> Recap:
    """`closings` and `stories` are as recorded on either side of the session.

    Where no rows stray, the first and last frames have those stories, and none need be given.
    """
    own, sides = closings[1], stories
    points: list[TurningPoint] = []
    acts: dict[date, list[str]] = defaultdict(list)
    for day, frame in frames:
        corrected, steps, before, after, _ = frame
        sides = stories or (sides[0] if sides else before, after)
        points += points_in(game, campaign, frame)
        if corrected.is_play and corrected.status != "voided":
            remark = " (corrected)" if corrected.status else ""
            acts[day].append(narrate(game, campaign, steps) + remark)
    assert sides
    recorded = list(changed(game, *sides))
    reckoned = reckoning(game, campaign.story, strays, *closings, {c.character for c in recorded})
    # Not those who went home early.
    stayed = {*own.here, *own.seated}.difference(own.dead)
    stayed.update(each.character for each in strays.standing(own.number).get(OWN, ()))
    return Recap(
        session=Session(own.number, own.title, own.played_on),
        present=[campaign.name_of(id) for id in reckoned.after if id in reckoned.came & stayed],
        points=weightiest(points, LEADS),
        acts=dict(sorted(acts.items())),
        changed=[
            in_words(game, campaign, each) for each in _changed(game, reckoned, recorded, sides[1])
        ],
        board=_board(
            game, campaign, sides[1], reckoned, strays.shift(own.number, afterwards=False)
        ),
    )


def _changed(
    game: Game, reckoned: Reckoning, recorded: Sequence[Changed], end: Story
) -> Iterator[Changed]:
    """The numbers go by the dates of play. No row changes anything else on a sheet."""
    for id, after in reckoned.after.items():
        before, is_new = reckoned.before[id], id in reckoned.joined
        fields = [field for field in after if after[field] != before[field]]
        if is_new:
            # Only what they have to show for their play.
            worth = (field for field in game.rules.importable_in(end) if field in fields)
            fields = list(dict.fromkeys((game.rules.score, *worth)))
        for field in fields:
            yield Changed(id, field, before[field] or (None if is_new else 0), after[field])
        yield from (c for c in recorded if c.character == id and c.field not in {"name", *after})


def _board(
    game: Game, campaign: Campaign, story: Story, reckoned: Reckoning, shift: Sum
) -> Leaderboard:
    score, scores = game.rules.score, game.rules.scores(story)
    cast = {id: c for id, c in story.characters.items() if id not in reckoned.yet_to_join}
    for id, numbers in reckoned.after.items():
        newcomer = Character(id=id, name=campaign.name_of(id), player=campaign.first_players[id])
        character = story.characters.get(id, newcomer)
        former = character.former_players.items()
        shares = {player: share + shift.shares[id, player][score] for player, share in former}
        cast[id], scores[id] = replace(character, former_players=shares), numbers[score]
    then = replace(campaign, story=replace(story, characters=cast))
    best = ranking(then, scores)
    if len(best) <= WHOLE_BOARD:
        return board_of(game, then, best)
    shown = {player for _, player, _ in best[:LEADERS]} | {cast[id].player for id in reckoned.came}
    return board_of(game, then, best, shown)


def markdown(campaign: Campaign, recap: Recap) -> str:
    session, board = recap.session, recap.board
    title = f": {session.title}" if session.title else ""
    played = f"Played on {written(session.played_on)}. " if session.played_on else ""
    acts = {day: [f"- {escape(act)}" for act in told] for day, told in recap.acts.items()}
    happened = acts.pop(OWN, ["Nothing yet."])
    turned = [f"- {escape(point.text)}" for point in recap.points]
    return "\n".join(
        [
            f"# {escape(campaign.name)}, session {session.number}{title}\n",
            f"{played}At the table: {escape(listed(recap.present))}.\n",
            *(["## Turning points\n", *turned, ""] if turned else []),
            "## What happened\n",
            *happened,
            "\n## What changed\n",
            "| Character | Number | Before | After |\n|---|---|---|---|",
            *(_row(d.character, d.label, d.before, d.after) for d in recap.changed),
            "\n## Standings\n",
            f"| Rank | Player | Character | {board.of} |\n|---|---|---|---|",
            *(_row(row.rank, row.player, row.character, row.score) for row in board.rows),
            *(line for day in acts for line in (f"\n## Imported for {written(day)}\n", *acts[day])),
            "",
        ]
    )


def _row(*cells: int | str | None) -> str:
    shown = (escape(c) if isinstance(c, str) else "" if c is None else str(c) for c in cells)
    return f"| {' | '.join(shown)} |"
