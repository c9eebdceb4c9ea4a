"""A statement worked out from the story itself. The stored one's lines must always equal its."""

from itertools import accumulate

from projections.audit.statements import Line, heading, movements, why


def statement(game, campaign, applied_events, id, of):
    blank = heading(game, campaign, id, of)
    moved = [
        (applied, each.change)
        for applied in applied_events
        for each in movements(game.rules, applied)
        if (each.character, each.field) == (id, blank.of)
    ]
    balances = accumulate(change for _, change in moved)
    lines = [
        Line(
            seq=applied.corrected.entry.seq,
            session=applied.after.session.number,
            corrected_by=applied.corrected.corrected_by,
            change=change,
            balance=balance,
            **why(game, campaign, applied.step, applied.event),
        )
        for (applied, change), balance in zip(moved, balances, strict=True)
    ]
    return blank.model_copy(update={"lines": lines})
