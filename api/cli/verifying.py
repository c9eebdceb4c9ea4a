"""`delvebook verify`: what an export proves, and what it does not."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from api.cli.common import fail, out, plain_errors, progress, table
from api.cli.files import ExistingFile
from api.games import GAMES
from domain import texts
from domain.campaign.state import Campaign
from domain.league.state import League
from domain.names import counted, listed
from domain.texts import ERASED, WITHHELD
from infra.proof import copied, verifying
from infra.proof.archive import Archive
from infra.proof.journeys import audit_journeys
from infra.proof.notes import BadNote, Witness
from infra.proof.receipts import Receipt
from infra.proof.seasons import audit_seasons
from infra.proof.verifying import Verdict
from projections.table.party import standings_of

Files = list[Path] | None

_ENTRIES_SHOWN = 20


def verify(
    file: ExistingFile,
    more: Annotated[
        Files, typer.Argument(exists=True, dir_okay=False, help="The same as --campaign.")
    ] = None,
    checkpoint: Annotated[
        Files,
        typer.Option(
            exists=True,
            dir_okay=False,
            help="One that you kept, or copied from a chat. Repeatable.",
        ),
    ] = None,
    key: Annotated[str | None, typer.Option(help="The verifier key to trust, or its file.")] = None,
    witness_key: Annotated[
        list[str] | None,
        typer.Option(help="A league's witness key, or its file, for its receipts. Repeatable."),
    ] = None,
    campaign: Annotated[
        Files,
        typer.Option(
            exists=True,
            dir_okay=False,
            help="A campaign's export, to check its seasons and journeys too. Repeatable.",
        ),
    ] = None,
) -> None:
    """Check an export offline: its signature, its history, and every outcome."""
    with plain_errors():
        kept = dict(each for path in checkpoint or () for each in _checkpoints(path))
        witnesses = {_witness(each) for each in witness_key or ()}
        key = None if key is None else _key(key, "--key")
        verdict = _verdict(file, kept, key)
        seen = [receipt for receipt in verdict.receipts if receipt.key in witnesses]
        if witnesses and not seen:
            verdict.fail(
                "The export holds no receipt that this witness key signed for its history."
            )
        others = {
            str(path): _verdict(path, {}, None) for path in (*(more or ()), *(campaign or ()))
        }
        seasons = []
        if verdict.history and isinstance(verdict.history.state, League):
            seasons = audit_seasons(GAMES, verdict, others)
        else:
            _check_campaigns(verdict, others)
        journeys = audit_journeys(verdict, others.values())
    for failure in verdict.failures:
        out.print(f"FAILED: {_shown(verdict, failure)}", style="bold red")
    if verdict.failures or not verdict.history or not (state := verdict.history.state):
        out.print("This export does not prove its history.")
        raise typer.Exit(1)
    out.print(f"{state.name}: {counted(verdict.size, 'entry', 'entries')}", style="bold")
    for heading, lines in (
        ("Proved", [*_proved(verdict), *_witnessed(seen), *seasons, *journeys.proved()]),
        ("Not proved", [*journeys.unproved(), *_unproved(verdict, seen)]),
    ):
        out.print(heading, style="bold")
        for line in lines:
            out.print(f"  - {line}")
    if isinstance(state, Campaign):
        board = standings_of(GAMES[state.game], state)
        rows = [(r.rank, _shown(verdict, r.player), r.character, r.score) for r in board.rows]
        out.print("Standings, worked out from the log", style="bold")
        out.print(table(("Rank", "Player", "Character", board.of), rows), soft_wrap=False)


def _check_campaigns(verdict: Verdict, others: dict[str, Verdict]) -> None:
    for name, other in others.items():
        if other.history and isinstance(other.history.state, League):
            fail(f"{name} is a league's export. Give it first, and its campaigns' after it.")
        if other.failures:
            verdict.fail(f"{name} does not verify: {other.failures[0]}")


def _text(path: Path) -> str:
    """Editors and shells may add a byte order mark, use UTF-16, or change the line endings."""
    wide = path.read_bytes().startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    return path.read_text("utf-16" if wide else "utf-8-sig", errors="replace").strip() + "\n"


def _checkpoints(path: Path) -> Iterator[tuple[str, str]]:
    """Each in a file, which may be a stretch of a chat, under a name to report it by."""
    text = _text(path)
    found = copied.notes_in(text) or [text]
    for nth, note in enumerate(found, 1):
        yield f"{path} (number {nth} in it)" if found[1:] else str(path), note


def _key(given: str, option: str) -> str:
    if given.count("+") < 2:
        if not Path(given).is_file():
            fail(f"{option} is neither a verifier key (name+id+key) nor a file that holds one.")
        given = _text(Path(given))
    if option == "--key" and "/witness+" in given:
        fail("That is a league's witness key. Pass it as --witness-key.")
    return given


def _witness(given: str) -> str:
    try:
        return str(Witness.parse(_key(given, "--witness-key")))
    except BadNote as error:
        fail(f"--witness-key is not a league's witness key: {error}.")


def _verdict(file: Path, kept: dict[str, str], key: str | None) -> Verdict:
    with Archive(file) as archive, progress(f"Checking {file.name}") as advance:
        return verifying.verify(GAMES, archive, kept, key, advance)


def _shown(verdict: Verdict, text: str) -> str:
    erased = verdict.history.state.erased if verdict.history and verdict.history.state else ()
    return texts.REFERENCE.sub(
        lambda ref: verdict.texts.get(ref[0], ERASED if ref[0] in erased else WITHHELD), text
    )


def _proved(verdict: Verdict) -> Iterator[str]:
    yield f"These are exactly the entries signed by {verdict.key}"
    for size in verdict.agreed:
        yield f"The first {size} are unchanged since your checkpoint of that size."
    yield f"In {verdict.size} of them, the outcome follows from the command and the recorded dice."
    yield f"Each text in the export matches its hash ({len(verdict.texts)} in all)."


def _some(seqs: list[int]) -> str:
    rest = [f"{len(seqs) - _ENTRIES_SHOWN} more"] if seqs[_ENTRIES_SHOWN:] else []
    return (
        f"{'entries' if seqs[1:] else 'entry'} {listed([*map(str, seqs[:_ENTRIES_SHOWN]), *rest])}"
    )


def _witnessed(seen: list[Receipt]) -> Iterator[str]:
    """The last of each day, for the latest days."""
    days = {each.at.date(): each for each in sorted(seen, key=lambda r: (r.checkpoint.size, r.at))}
    for receipt in list(days.values())[-_ENTRIES_SHOWN:]:
        yield (
            f"The first {receipt.checkpoint.size} are those that the league saw, "
            f"by {receipt.at:%Y-%m-%d %H:%M:%S} UTC."
        )


def _unproved(verdict: Verdict, seen: list[Receipt]) -> Iterator[str]:
    if verdict.receipts and not seen:
        yield "That its receipts are the league's. Pass the league's own key as --witness-key."
    kept = max([*verdict.agreed, *(receipt.checkpoint.size for receipt in seen)], default=0)
    if not kept:
        yield (
            "That the host did not rewrite the history and sign it again. "
            "Only a checkpoint that you kept shows that: pass it as --checkpoint."
        )
    elif kept < verdict.size:
        yield f"That entries after {kept} were never rewritten. No kept checkpoint covers them."
    if not verdict.trusted:
        yield "That the key is your host's: it came with the export. Pass one you trust as --key."
    if verdict.key_changes:
        which = _some(verdict.key_changes)
        yield f"That the former key's holder agreed to the change of key in {which}."
    if verdict.history and verdict.history.state and verdict.history.state.key != verdict.key:
        yield "Who holds the key. The log records another, as it does just after a restore."
    if verdict.lacking:
        which = _some(sorted(set(verdict.lacking.values())))
        yield f"The texts that the export lacks, such as sealed goals: see {which}."
    if verdict.history and isinstance(verdict.history.state, League):
        yield "Closed standings, for any campaign whose export was not given as --campaign."
    else:
        yield "That the dice were fair, the server's or the table's, or that all play was recorded."
