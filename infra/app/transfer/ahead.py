"""A long campaign is stored and followed, unseen, while another process checks its export."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from eventsourcing.persistence import StoredEvent

from domain.texts import SaltedText, is_player
from infra.app.access.application import Application
from infra.ledger.draft import Draft
from infra.ledger.long_writes import Unseen, clearing
from infra.progress import Progress
from infra.proof.apart import Verifying
from infra.proof.archive import Archive
from infra.proof.verifying import Verdict
from infra.store import texts
from infra.store.batch import Batch

# Entries. The views are no further behind than this when the checking ends.
FOLLOW_EVERY = 4_000


class Ahead:
    """`stream`, `game` and `size` are as the export claims. Views follow only what holds."""

    def __init__(
        self, app: Application, archive: Archive, stream: str, game: str, size: int
    ) -> None:
        self._ledger, self._archive, self._game, self._size = app.ledger, archive, game, size
        self._unseen, self._prose = Unseen(stream, 0), set[str]()
        self._verifying = Verifying(app.games, archive)

    def steps(self, progress: Progress) -> Iterator[Batch]:
        ledger, unseen, stream = self._ledger, self._unseen, self._unseen.stream
        holding, follower = self._verifying.begin(), ledger.follower.of_unfinished()
        # Somebody else may have restored it while we waited for its lock.
        if ledger.streams.last_seq(stream):
            deque(holding, 0)
            return
        yield from clearing(ledger.database, follower, stream)
        lines, stored = enumerate(self._archive.lines(), 1), 1
        entries = (StoredEvent(stream, seq, self._game, line) for seq, line in lines)
        yield from unseen.begin(Batch(entries=[next(entries)]), self._unchecked_prose())
        # The last entries wait for the step that shows them all.
        for held in (seq for seq in holding if seq < self._size):
            yield unseen.step(Batch(entries=[*islice(entries, held - stored)]))
            if (stored := held) % FOLLOW_EVERY == 0:
                follower.advance(stream)
                progress(stored, self._size)
        while not self._verifying.verdict.failures and follower.advance(stream) is not None:
            pass

    def _unchecked_prose(self) -> Iterator[SaltedText]:
        for text in self._archive.texts():
            if not is_player(text.ref) and text.ref not in self._prose:
                self._prose.add(text.ref)
                yield text

    def show(self, draft: Draft) -> Verdict:
        """After the steps. The draft must be given up unless the export holds."""
        stream, verdict = self._unseen.stream, self._verifying.verdict
        if not verdict.failures and not draft.holds(stream):
            draft.show(self._unseen)
            if unwanted := self._prose - verdict.texts.keys():
                draft.erase(stream, unwanted)
                texts.drop(draft.write, stream, unwanted)
        return verdict

    def close(self) -> None:
        self._verifying.close()
