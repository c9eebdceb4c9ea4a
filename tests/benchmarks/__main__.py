"""`make bench`. Name some of the benchmarks or databases as arguments to run only those."""

import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from api.cli.connections import allow_many
from tests.benchmarks import (
    breadth,
    fairness,
    feeds,
    leagues,
    length,
    pages,
    throughput,
    two_servers,
    undoing,
)
from tests.support.postgres import Cluster

BENCHMARKS = {
    module.__name__.rpartition(".")[2]: module
    for module in (
        throughput,
        leagues,
        length,
        breadth,
        feeds,
        fairness,
        pages,
        two_servers,
        undoing,
        leagues,
    )
}
DATABASES = ("SQLite", "PostgreSQL")


def chosen(names):
    return [name for name in names if name in sys.argv[1:]] or names


if unknown := set(sys.argv[1:]) - {*BENCHMARKS, *DATABASES}:
    sys.exit(f"Unknown: {', '.join(unknown)}. Choose from {', '.join([*BENCHMARKS, *DATABASES])}.")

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
            BENCHMARKS[name].run(folder, kind, makers[kind])
