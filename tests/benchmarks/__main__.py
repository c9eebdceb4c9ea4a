"""`make bench`. Name some of the benchmarks or databases as arguments to run only those."""

import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import breadth, feeds, length, throughput
from tests.support.postgres import Cluster

BENCHMARKS = {"throughput": throughput, "length": length, "breadth": breadth, "feeds": feeds}
DATABASES = ("SQLite", "PostgreSQL")


def chosen(names):
    return [name for name in names if name in sys.argv[1:]] or names


if unknown := set(sys.argv[1:]) - {*BENCHMARKS, *DATABASES}:
    sys.exit(f"Unknown: {', '.join(unknown)}. Choose from {', '.join([*BENCHMARKS, *DATABASES])}.")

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
