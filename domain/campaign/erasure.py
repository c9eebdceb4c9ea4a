"""Erasing prose. The entries keep its hash, so every proof still holds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, takewhile
from operator import not_
from typing import Annotated, Literal

from pydantic import Field

from domain import model, texts
from domain.campaign import row_notes
from domain.campaign.corrected_history import CorrectedEntry, Window, revisions
from domain.campaign.corrections import Correct
from domain.campaign.disputes import AddStatement, check_entry
from domain.campaign.row_notes import places, rows_in
from domain.campaign.state import EVIDENCE_KEPT, Campaign
from domain.decider import Context
from domain.entry import By, Entry
from domain.fields import KnownPlayer, Label, Seq
from domain.members import TextsErased, erase
from domain.play.characters import ImportRow
from domain.play.game import AnyRules
from domain.play.versions import require
from domain.refusal import Forbidden, Refusal
from domain.senders import ANY_MEMBER
from domain.texts import TextWriter


class EraseText(model.Command):
    """Erase for good every name that a player has had, or all or some of an entry's texts."""

    type: Literal["erase_text"] = "erase_text"
    entry: Seq | None = None
    field: Annotated[Label | None, Field(title="Only this field")] = None
    which: Annotated[
        Seq | None, Field(title="Only this text of it", description="from 1", exclude_if=not_)
    ] = None
    player: KnownPlayer | None = None

    sender = ANY_MEMBER
    slow = True

    def check_fields(self) -> None:
        if (self.entry is None) == (self.player is None) or (self.field and self.player):
            raise ValueError("name either an entry or a player")
        if self.which and not self.field:
            raise ValueError("`which` counts the texts of one `field`, so name that too")


class RecordedErasure(EraseText):
    """As it is stored. Only the words show what is a copy, and `verify` no longer has them."""

    copies: tuple[str, ...] | None = None


def decide(
    game: AnyRules,
    version_of: Callable[[str], int],
    campaign: Campaign,
    command: EraseText,
    context: Context[Campaign],
) -> tuple[RecordedErasure, TextsErased]:
    """The command as it is stored, and its outcome."""
    by, shared = context.by, game.versions[context.version].shared
    stored = RecordedErasure.model_construct(**dict(command))
    require(shared.erases_copies or not (stored.which or stored.copies))
    if command.entry is None:
        _check_own(by, own=command.player == by.player)
        player = command.player or ""
        return stored, erase(campaign, {player, *campaign.later_names.get(player, ())})
    check_entry(campaign, command.entry)
    history, seq, protects = context.history, command.entry, shared.protects_evidence
    [corrected] = Window(game, history, seq, seq, campaign.seq)
    _check_own(by, own=corrected.entry.by.member == by.member)
    if protects and by.role == "gm" and is_evidence(campaign, corrected, context.now):
        raise evidence(command.entry, "a dispute")
    fields = texts_of(corrected, by, carried=not protects)
    fields = {field: held for field, held in fields.items() if command.field in (None, field)}
    n = command.which
    refs = {ref for held in fields.values() for ref in held.refs[n and n - 1 : n]}
    if shared.erases_copies and refs - campaign.erased:

        def copying() -> Iterator[Entry]:
            """The start of the log, which was played under rules that made copies."""
            # The first entry is read alone, as most logs have no such part.
            log = chain(history.entries(1, 1), history.entries(2, campaign.seq))
            versions = game.versions
            return takewhile(lambda e: not versions[version_of(e.rules)].shared.erases_copies, log)

        notes = {row.note for outcome in corrected.outcomes for row in rows_in(outcome)}
        if context.text_writer:
            found = _Copies(campaign, context.text_writer, notes, copying).of(fields, seq, n)
        else:
            found = set(stored.copies or ())
            possible = {ref for held in fields.values() for ref in held.refs}
            if refs & notes and found - possible:
                possible |= {row.note or "" for _, rows in places(copying()) for row in rows}
            found &= possible
        copies = found - refs - campaign.erased
        stored = stored.model_copy(update={"copies": tuple(sorted(copies)) or None})
        refs |= copies
        if refs & notes:
            _check_disputed_rows(campaign, refs - campaign.erased, context)
    return stored, erase(campaign, refs)


def _check_own(by: By, *, own: bool) -> None:
    if by.role != "gm" and not own:
        raise Forbidden(
            "not_yours", "You can erase only your own name and your own entries' texts."
        )


@dataclass
class FieldTexts:
    """Each text that has stood in one field of an entry, oldest first."""

    refs: list[str]
    # Whether they may be different actions' or rows', and not wordings of one text.
    apart: bool = False

    def choices(self) -> list[tuple[int | None, list[str]]]:
        """Each `which` to offer, with the texts that it names."""
        if self.apart and len(self.refs) > 1:
            return [(n, [ref]) for n, ref in enumerate(self.refs, 1)]
        return [(None, self.refs)]


def texts_of(corrected: CorrectedEntry, by: By, *, carried: bool = False) -> dict[str, FieldTexts]:
    """An entry's texts, by field. Those that a correction `carried` belong to what it amended."""
    found: dict[str, FieldTexts] = {}
    for outcome in corrected.outcomes:
        filled = set()
        for command in (step.command for step in outcome):
            # Whatever else a correction put in this place is the GM's.
            if by.role != "gm" and command.type != corrected.entry.command.type:
                continue
            for field in type(command).model_fields:
                if not carried and isinstance(command, Correct) and field == "changes":
                    continue
                refs = texts.REFERENCE.findall(command.model_dump_json(include={field}))
                if refs := [ref for ref in refs if not texts.is_player(ref)]:
                    held = found.setdefault(field, FieldTexts([]))
                    held.refs += refs
                    held.apart |= field in filled or isinstance(command, ImportRow)
                    filled.add(field)
    return {field: FieldTexts([*dict.fromkeys(h.refs)], h.apart) for field, h in found.items()}


@dataclass(frozen=True)
class _Copies:
    """Finds by their words the copies that were made of an entry's texts."""

    campaign: Campaign
    text_writer: TextWriter
    # Those of the entry's texts that are imported rows' notes.
    notes: Set[str | None]
    copying: Callable[[], Iterator[Entry]]

    def of(self, fields: Mapping[str, FieldTexts], seq: int, which: int | None) -> set[str]:
        found = set()
        for field, held in fields.items():
            if which or held.apart:
                same = self._same(held.refs[(which or 1) - 1], held.refs)
                if not (which or same >= {*held.refs} or self.campaign.erased >= {*held.refs}):
                    raise _which_text(field, held.refs)
                found |= same
        return found

    def _same(self, ref: str, beside: Sequence[str]) -> set[str]:
        if ref not in self.notes:
            # An amendment that seals a text or unseals it must copy it, under any rules.
            words = self.text_writer.words([each for each in beside if each not in self.notes])
            return {ref, *(each for each in words if words[each] == words.get(ref))}
        if next(self.copying(), None) and len(repeats := self.text_writer.repeats(ref)) > 1:
            return {ref, *row_notes.copies(self.campaign, self.copying(), ref, repeats)}
        return {ref}


def _which_text(field: str, refs: Sequence[str]) -> Refusal:
    return Refusal(
        "which_text",
        f"That entry's {field} has held {len(refs)} separate texts. "
        "Give that `field`, and the number of one of them as `which`.",
        texts=[{"field": field, "which": n, "text": ref} for n, ref in enumerate(refs, 1)],
    )


def _check_disputed_rows(campaign: Campaign, refs: Set[str], context: Context[Campaign]) -> None:
    def read(seqs: Iterable[int]) -> list[Entry]:
        return [entry for seq in sorted(set(seqs)) for entry in context.history.entries(seq, seq)]

    if disputed := read(dispute.entry for dispute in campaign.in_question(context.now)):
        named = (r.entry for entry in disputed for r in revisions(entry) if r.how != "redecided")
        corrections = context.history.corrections(1, campaign.seq)
        check_rows(refs, [*disputed, *read(named)], corrections, "a dispute")


def check_rows(
    refs: Set[str], in_question: Sequence[Entry], corrections: Iterable[Entry], case: str
) -> None:
    """A row that has moved shares its note with the entry that it left, which may be evidence."""
    seqs = {entry.seq for entry in in_question}
    for seq, rows in places(chain(in_question, corrections)):
        if seq in seqs and any(row.note in refs for row in rows):
            raise evidence(seq, case)


def is_evidence(campaign: Campaign, corrected: CorrectedEntry, now: datetime) -> bool:
    """Whether the entry is in question, or is what a player said of one that is."""
    entry, disputes = corrected.entry, campaign.in_question(now)
    amended_by = (seq for seq, revised in corrected.revisions if revised.how != "redecided")
    if {entry.seq, *amended_by} & {dispute.entry for dispute in disputes}:
        return True
    thread = entry.command.dispute if isinstance(entry.command, AddStatement) else entry.seq
    return entry.by.role != "gm" and any(dispute.seq == thread for dispute in disputes)


def evidence(entry: int, case: str) -> Refusal:
    return Refusal(
        "evidence_kept",
        f"That entry is evidence in {case}. "
        f"The GM cannot erase its texts until {EVIDENCE_KEPT.days} days after the ruling.",
        entry=entry,
    )
