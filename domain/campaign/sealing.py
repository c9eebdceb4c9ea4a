"""Asides: words about a secret that its own events do not hold, and so cannot reveal.

They are the reason and note of a correction to it, and its own note before version 3 of the rules.
"""

from collections.abc import Iterable, Iterator, Sequence

from domain import texts
from domain.campaign.corrected_history import EntryRevised, revisions, with_revisions
from domain.campaign.corrections import Correct
from domain.campaign.state import Campaign
from domain.campaign.undo import Undo
from domain.decider import History
from domain.entry import Entry, Step
from domain.frozen import replace
from domain.play.game import AnyRules
from domain.play.story import Story


def _secrets(steps: Iterable[Step]) -> set[str]:
    """The sealed texts that these steps made."""
    events = (event for step in steps if step.command.is_secret() for event in step.events)
    refs = texts.references_in(event.model_dump_json().encode() for event in events)
    return set(filter(texts.is_sealed, refs))


def _named(revised: Iterable[EntryRevised]) -> list[EntryRevised]:
    return [each for each in revised if each.how != "redecided"]


def touches_secret(
    game: AnyRules,
    campaign: Campaign,
    history: History[Campaign],
    revised: Sequence[EntryRevised],
    after: Story,
) -> bool:
    """Whether a correction or an undo puts in, or takes out, a secret that is still sealed."""
    named = _named(revised)
    if _secrets(step for each in named for step in each.steps) - after.revealed:
        return True
    seqs = {each.entry for each in named}
    later = history.corrections(min(seqs) + 1, campaign.seq) if seqs else ()
    stood = with_revisions(game, _entries(history, seqs), later)
    return bool(_secrets(step for each in stood for step in each.steps) - campaign.story.revealed)


def _entries(history: History[Campaign], seqs: set[int]) -> Iterator[Entry]:
    """A run of neighbours, such as an import's rows, is read at once."""
    firsts = sorted(seq for seq in seqs if seq - 1 not in seqs)
    lasts = sorted(seq for seq in seqs if seq + 1 not in seqs)
    for first, last in zip(firsts, lasts, strict=True):
        yield from history.entries(first, last)


def _take_in(asides: dict[str, tuple[str, ...]], entry: Entry) -> None:
    named = _named(revisions(entry))
    steps = [step for each in named for step in each.steps] if named else [entry]
    for step in steps:
        if (note := step.command.note) is None:
            continue
        if not step.command.is_secret():
            # An amendment that makes a secret public may keep its note.
            asides.pop(note, None)
        elif (secrets := _secrets([step])) and note not in secrets:
            asides[note] = tuple(sorted(secrets))
    # What is voided is never revealed, and the reason may speak of it.
    if named and all(each.steps for each in named) and (secrets := _secrets(steps)):
        said = filter(None, (getattr(entry.command, "reason", None), entry.command.note))
        asides.update(dict.fromkeys(said, tuple(sorted(secrets))))


def advance(campaign: Campaign, entries: Sequence[Entry], story: Story) -> Campaign:
    """Takes in the entries' asides, and brings out those whose secrets `story` has revealed."""
    entries = [e for e in entries if e.command.is_secret() or isinstance(e.command, Correct | Undo)]
    if not entries and (not campaign.asides or story.revealed is campaign.story.revealed):
        return campaign
    asides = dict(campaign.asides)
    for entry in entries:
        _take_in(asides, entry)
    out = (text for text, secrets in asides.items() if story.revealed.issuperset(secrets))
    revealed = story.revealed.union(out) if asides else frozenset()
    return replace(campaign, asides=asides, revealed_with_asides=revealed)
