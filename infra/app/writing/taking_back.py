"""A ruling that only takes back another. A league would count both, so voiding is better."""

from domain.campaign.corrected_history import Window
from domain.campaign.corrections import Correct, Replacement
from domain.entry import Entry
from domain.model import Command
from domain.play.characters import Adjust
from domain.refusal import Refusal
from infra.app.access.admission import Access
from infra.log import index

_LATEST_RULINGS = 200


def voiding(seq: int, instead_of: Adjust) -> Correct:
    void = Replacement(entry=seq, replace=())
    return Correct(reason=instead_of.reason, note=instead_of.note, changes=(void,))


def taken_back(access: Access, command: Command) -> Entry | None:
    """The entry whose voiding would move the number just as this ruling does. It blocks."""
    if not isinstance(command, Adjust):
        return None
    stream, rules = access.state.id, access.game.rules
    try:
        ruled = access.ledger.scratch(access.head).decide(stream, command, access.by).entry.command
        assert isinstance(ruled, Adjust)
        if (entry := _opposite(access, ruled)) is None:
            return None
        draft = access.ledger.scratch(access.head)
        draft.decide(stream, voiding(entry.seq, command), access.by)
    except Refusal:
        return None
    was, now = (
        rules.numbers(campaign.story, ruled.character)[ruled.field.lower()]
        for campaign in (access.campaign, draft.campaign(stream))
    )
    return entry if now - was == ruled.by else None


def _opposite(access: Access, ruled: Adjust) -> Entry | None:
    """The latest that stands by itself in its entry, and that no ruling has taken back yet."""
    campaign, unpaired = access.campaign, 0
    for entry, row in index.search(
        access.ledger.database,
        access.head.decider,
        campaign,
        tags=(ruled.type, ruled.character),
        limit=_LATEST_RULINGS,
        newest_first=True,
    ):
        commands = [] if row.status == "voided" else [entry.command]
        if row.status == "amended":
            [now] = Window(access.game.rules, access.history, entry.seq, entry.seq, campaign.seq)
            commands = [step.command for step in now.steps]
        match commands:
            case [Adjust(character=ruled.character) as old] if (
                old.field.lower() == ruled.field.lower() and abs(old.by) == abs(ruled.by)
            ):
                unpaired += 1 if old.by == ruled.by else -1
                if unpaired < 0:
                    return entry
    return None
