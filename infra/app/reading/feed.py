"""Following entries live, at the pace of whoever is reading."""

from collections.abc import AsyncGenerator
from contextlib import suppress

from domain.refusal import Refusal
from infra.app.access.admission import Access, admit_again
from infra.app.access.fairness import asker_of
from infra.app.reading import history
from infra.errors import Unavailable
from infra.ledger.threads import for_play
from projections.log.entries import EntryView
from projections.viewer import Viewer

_PAGE = 100
# What a feed that is not being read holds on to.
_PAGE_BYTES = 64 * 1024


def check_position(access: Access, after: int) -> None:
    """Past the end, as after going back to a backup, new entries would be skipped in silence."""
    if after > (last := access.state.seq):
        raise Refusal(
            "past_the_end",
            f"The last entry is {last}, not {after}. This log may have gone back to a backup, "
            "so read it again.",
            seq=last,
        )


async def follow(access: Access, after: int) -> AsyncGenerator[tuple[Viewer, EntryView], None]:
    """Each entry once and in order, until the server stops or the database or access is lost."""
    notifier, stream = access.ledger.notifier, access.state.id
    who = asker_of(access.app, access.grant)
    with suppress(Refusal, Unavailable):
        async for _ in notifier.follow(stream):
            while not notifier.closing:
                async with access.app.feed_turns.before_others(who):
                    access = await admit_again(access)
                    check_position(access, after)
                    entries = await _next_page(access, after)
                for entry in entries:
                    after = entry.seq
                    yield access.viewer, entry
                if after == access.state.seq:
                    break


async def _next_page(access: Access, after: int) -> list[EntryView]:
    if after == access.state.seq:
        return []
    # The stream's other feeds are waiting, so it must not queue behind this reader's long jobs.
    return await for_play(lambda: history.read_page(access, _PAGE_BYTES, _PAGE, after=after).rows)
