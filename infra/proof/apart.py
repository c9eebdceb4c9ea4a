"""Verifies an export in a process of its own, so that another core can store it meanwhile."""

import gc
import pickle
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from subprocess import PIPE, Popen

from domain.refusal import Refusal
from infra.errors import Unavailable
from infra.proof.archive import Archive
from infra.proof.verifying import Verdict, verify
from projections.game import Game, Games


class Verifying:
    """It blocks, but for `close`, which ends the process and so any wait for it."""

    def __init__(self, games: Games, archive: Archive) -> None:
        # Without their pages and demos, which cannot be pickled.
        self._games = {id: Game(game.rules, game.views, game.referee) for id, game in games.items()}
        self._archive = archive
        self.verdict = Verdict(failures=["It was not checked to its end."])
        # With `-P`, no package in the working folder can pass for ours.
        command = [sys.executable, "-P", "-m", __name__]
        self._process = Popen(command, stdin=PIPE, stdout=PIPE, start_new_session=True)

    def begin(self) -> Iterator[int]:
        """How many entries hold so far, every so often. Once that ends, there is a `verdict`."""
        assert self._process.stdin
        with suppress(BrokenPipeError), self._process.stdin as given:
            pickle.dump(gc.get_threshold(), given)
            pickle.dump((self._games, self._archive.packed()), given)
        return self._reports()

    def _reports(self) -> Iterator[int]:
        assert self._process.stdout
        try:
            while isinstance(said := pickle.load(self._process.stdout), int):
                yield said
        except (EOFError, pickle.UnpicklingError):
            raise Unavailable("busy", "The process that checks the export was stopped.") from None
        if isinstance(said, Refusal):
            raise said
        self.verdict = said

    def close(self) -> None:
        with self._process:
            self._process.kill()


def _report(said: int | Verdict | Refusal) -> None:
    pickle.dump(said, sys.stdout.buffer)
    sys.stdout.flush()


def _serve() -> None:
    gc.set_threshold(*pickle.load(sys.stdin.buffer))
    games, packed = pickle.load(sys.stdin.buffer)
    try:
        _report(replace(verify(games, Archive(BytesIO(packed)), holding=_report), history=None))
    except Refusal as refusal:
        _report(refusal)


if __name__ == "__main__":
    # Whoever asked has gone, and so has any need to go on.
    with suppress(BrokenPipeError):
        _serve()
