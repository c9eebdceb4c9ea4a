"""Disputes, corrections and undos, told by what happened in the entries that they are about.

Those are quoted as they stood at the time. A text in them is still only a reference, so the viewer
filter hides it in the quotation just as it does at home.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from domain.campaign import disputes
from domain.campaign.corrected_history import EntryRevised, Undone, revisions, with_revisions
from domain.campaign.corrections import Correct
from domain.campaign.state import Campaign
from domain.campaign.undo import Undo
from domain.decider import History
from domain.entry import Entry, Step
from domain.model import Event
from projections.game import Game, Headline, View
from projections.wording.leading import an_import, lead
from projections.wording.members import who
from projections.wording.narration import (
    NOTHING,
    in_sums,
    narrate,
    reason_of,
    reasons,
    sentence,
    sentences_of,
)
from projections.wording.sentences import condensed

# How many sentences a quotation has, and of how many entries of a long act it is made.
_QUOTED, _READ = 3, 24
# Of the entries that a correction revised, so many are told. One that names more has only sums.
_TOLD, _NAMED = 6, 20
# Single, as double ones are for people's own words, which a quotation may hold.
_MARKS = "\N{LEFT SINGLE QUOTATION MARK}{}\N{RIGHT SINGLE QUOTATION MARK}"
_ABOUT_OTHERS = frozenset(
    each.tag()
    for each in (Correct, Undo, disputes.OpenDispute, disputes.AddStatement, disputes.RuleDispute)
)


class Retold(NamedTuple):
    headline: str
    # Its sentences, less the GM's reason for a correction or an undo.
    lines: list[str]
    # For each of the first lines, the entry that it is about.
    about: Sequence[int] = ()


class Quotation(View):
    """An entry as it was recorded, for a page that is about it."""

    headline: str
    text: str
    # The GM's, for a ruling or a correction.
    reason: str | None


def _quoted(sentences: Sequence[str]) -> str:
    text = " ".join(sentences[:_QUOTED]) or NOTHING
    return _MARKS.format(text.removesuffix(".") + ("…" if sentences[_QUOTED:] else ""))


def _at_length(sentences: Sequence[str]) -> str:
    return " ".join(sentences[:_READ]) + (" …" if sentences[_READ:] else "")


def words_in(said: disputes.Command) -> str:
    return said.text if isinstance(said, disputes.AddStatement) else said.reason


def told(game: Game, campaign: Campaign, steps: Sequence[Step], history: History[Campaign]) -> str:
    """Any entry in full, or the steps that stand in its place."""
    if steps[0].command.type not in _ABOUT_OTHERS:
        return narrate(game, campaign, steps)
    return " ".join([*Reteller(game, campaign, history).lines(steps), *reasons(steps[0])])


@dataclass(frozen=True)
class Reteller:
    game: Game
    campaign: Campaign
    history: History[Campaign]

    def lines(self, steps: Sequence[Step]) -> list[str]:
        """Every sentence of one act."""
        if not any(step.command.type in _ABOUT_OTHERS for step in steps):
            return self._plain(steps) or [NOTHING]
        each = ((step, self.retold(step)) for step in steps)
        return [line for step, own in each for line in (own.lines if own else self._plain([step]))]

    def of_request(self, entries: Sequence[Entry]) -> Headline:
        """From its entries, or the last of them."""
        last = entries[-1]
        if last.batch and last.command.mark == "import":
            return an_import(last.seq - last.batch + 1)
        return self.headline(
            entries, max(last.seq - (last.batch or last.seq) + 1 - len(entries), 0)
        )

    def headline(self, act: Sequence[Step], unread: int = 0) -> Headline:
        if not (retold := [*filter(None, map(self.retold, act))]):
            return lead(self.game, self.campaign, act, unread)
        plain = [step for step in act if step.command.type not in _ABOUT_OTHERS]
        rest = [lead(self.game, self.campaign, plain).text] if plain else []
        return Headline(" ".join([*(each.headline for each in retold[:_QUOTED]), *rest]))

    def retold(self, step: Step) -> Retold | None:
        """None unless it is about other entries."""
        if step.command.type not in _ABOUT_OTHERS:
            return None
        assert isinstance(step, Entry), step
        if isinstance(step.command, disputes.Command):
            return self._dispute(step, step.command)
        undone = Undone.of(step)
        return self._undo(undone) if undone else self._correction(step)

    def disputed(self, entry: int, dispute: int) -> str:
        """What the entry said when the dispute was opened."""
        return _at_length(self._in_question(entry, dispute)[1])

    def quotation(self, seq: int) -> Quotation:
        act = [*self.history.entries(seq, seq)]
        text = _at_length(self.lines(act))
        return Quotation(headline=self.headline(act).text, text=text, reason=reason_of(act[0]))

    def in_marks(self, seq: int) -> str:
        """What now stands in an entry's place, to go inside another sentence."""
        return _quoted([self._in_question(seq, self.campaign.seq + 1)[0]])

    def _in_question(self, entry: int, dispute: int) -> tuple[str, list[str]]:
        [steps] = self._stood([entry], dispute)
        # Disputes of disputes could go back for ever.
        if isinstance(steps[0].command, disputes.Command):
            return lead(self.game, self.campaign, steps).text, self._plain(steps)
        return self.headline(steps).text, self.lines(steps)

    def _plain(self, steps: Iterable[Step]) -> list[str]:
        return sentences_of(self.game, self.campaign, (e for step in steps for e in step.events))

    def _stood(self, seqs: Sequence[int], before: int, *, void: bool = False) -> list[list[Step]]:
        """In each of those places. Where that was nothing, what last did, unless `void`."""
        entries = [entry for seq in seqs for entry in self.history.entries(seq, seq)]
        corrections = self.history.corrections(min(seqs) + 1, before - 1)
        return [
            [*(each.steps if void else next(filter(None, reversed(each.outcomes))))]
            for each in with_revisions(self.game.rules, entries, corrections)
        ]

    def _dispute(self, entry: Entry, said: disputes.Command) -> Retold:
        match said:
            case disputes.OpenDispute():
                opening, did = entry, "disputed"
            case disputes.AddStatement():
                [opening] = self.history.entries(said.dispute, said.dispute)
                did = "added to the dispute of"
            case disputes.RuleDispute():
                [opening] = self.history.entries(said.dispute, said.dispute)
                did = f"{'upheld' if said.upheld else 'dismissed'} the dispute of"
        assert isinstance(opening.command, disputes.OpenDispute), opening
        seq, deed = opening.command.entry, f"{who(entry.by)} {did}"
        headline, lines = self._in_question(seq, opening.seq)
        return Retold(
            f"{deed} {_quoted([headline])}.",
            [f"{deed} {_quoted(lines)}: “{words_in(said)}”."],
            [seq],
        )

    def _undo(self, undone: Undone) -> Retold:
        first = max(undone.since, undone.entry - _READ + 1)
        act = list(self.history.entries(first, undone.entry))
        headline = self.of_request(act).text
        is_long = first > undone.since or (act[1:] and act[-1].command.mark == "import")
        lines = [headline] if is_long else self.lines(act)
        return Retold(
            f"Undone: {headline}", [f"The GM took back {_quoted(lines)}."], [undone.since]
        )

    def _correction(self, entry: Entry) -> Retold:
        revised = sorted(revisions(entry), key=lambda each: each.how == "redecided")
        named = sum(each.how != "redecided" for each in revised)
        if named > _NAMED or not revised:
            sums = in_sums(revised) or [NOTHING]
            return Retold(" ".join(sums), sums)
        some = revised[:_TOLD]
        stood = self._stood([each.entry for each in some], entry.seq, void=True)
        changes = [*filter(None, map(partial(self._change, who(entry.by)), some, stood))]
        leads = [change.headline for change in changes[: min(named, _QUOTED)]]
        return Retold(
            " ".join(leads + in_sums(revised[len(leads) : named], "other ")),
            [change.lines[0] for change in changes] + in_sums(revised[_TOLD:], "other "),
            [change.about[0] for change in changes],
        )

    def _change(self, by: str, revised: EntryRevised, stood: Sequence[Step]) -> Retold | None:
        """Only the sentences that differ. None if it followed from another, and reads the same."""
        now, about = revised.steps, [revised.entry]
        if not now:
            stood = stood or [*self.history.entries(revised.entry, revised.entry)]
            headline = lead(self.game, self.campaign, stood).text
            line = f"{by} voided {_quoted(self._plain(stood))}."
            return Retold(f"Voided: {headline}", [line], about)
        gone, come = self._only_in(stood, now), self._only_in(now, stood)
        was, is_now = _quoted(gone), _quoted(come)
        if revised.how == "redecided":
            if gone and come:
                line = f"So {was} became {is_now}."
            else:
                line = f"So {was} no longer happened." if gone else f"So {is_now} happened too."
            return Retold(line, [line], about) if gone or come else None
        if gone and come:
            line = f"{by} corrected {was} to {is_now}."
        elif gone or come:
            line = f"{by} took out {was}." if gone else f"{by} put in {is_now}."
        else:
            line = f"{by} amended the details of {_quoted(self._plain(now))}."
        return Retold(f"Corrected: {' '.join(come[:2])}" if come else line, [line], about)

    def _only_in(self, steps: Sequence[Step], others: Sequence[Step]) -> list[str]:
        def said(some: Sequence[Step]) -> list[tuple[Event, str]]:
            events = (event for step in some for event in step.events)
            return [(event, sentence(self.game, self.campaign, event)) for event in events]

        shared, own = Counter(text for _, text in said(others)), []
        for event, text in said(steps):
            shared[text] -= 1
            if shared[text] < 0:
                own.append((event, text))
        return condensed(own, self.campaign.name_of)
