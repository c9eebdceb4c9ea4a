"""`make bench`. Name some of the benchmarks or databases as arguments to run only those."""

import os
import sys
from importlib import import_module
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from api.cli.connections import allow_many
from tests.support.postgres import Cluster

BENCHMARKS = (
    *("throughput", "length", "breadth", "feeds", "fairness"),
    *("pages", "chronicle", "table", "leagues", "undoing", "two_servers"),
    *("replay", "witnessing", "standings", "seasons", "club", "people"),
)
DATABASES = ("SQLite", "PostgreSQL")


def chosen(names):
    return [name for name in names if name in sys.argv[1:]] or names


if unknown := set(sys.argv[1:]) - {*BENCHMARKS, *DATABASES}:
    sys.exit(f"Unknown: {', '.join(unknown)}. Choose from {', '.join([*BENCHMARKS, *DATABASES])}.")

# Servers start as a host's would, so that their memory is all their own.
os.environ.setdefault("INSTALLED", str(Path(sys.executable).with_name("delvebook")))
allow_many()
print("| Work | Measured | Target | |\n|---|---|---|---|")
with TemporaryDirectory() as scratch, Cluster() as cluster:
    folder, numbers = Path(scratch), count()
    makers = {
        "SQLite": lambda: str(folder / f"{next(numbers)}.db"),
        "PostgreSQL": cluster.new_database,
    }
    for name in chosen(BENCHMARKS):
        for kind in chosen(DATABASES):
            import_module(f"tests.benchmarks.{name}").run(folder, kind, makers[kind])
