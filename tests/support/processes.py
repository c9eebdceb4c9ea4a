"""Starts the command line as a process of its own.

Importing Delvebook takes longer than most tests do, so each is forked from a process that has.
"""

import multiprocessing
import os
from importlib import import_module

_FORKS = multiprocessing.get_context("forkserver")
# Warming up pays only in a run of many tests.
_WARM = ["tests.support.warm"] if "PYTEST_XDIST_WORKER" in os.environ else []
_FORKS.set_forkserver_preload(["api.cli.main", *_WARM])


def start(command, arguments, environment, folder, log):
    """A list is a `command` to start from nothing. A dict has constants to change in a fork."""
    arguments = [str(each) for each in arguments]
    process = _FORKS.Process(
        target=_run, args=(command, arguments, environment, folder, log), daemon=True
    )
    process.start()
    return process


def _run(command, arguments, environment, folder, log):
    os.chdir(folder)
    with log.open("a") as file:
        for output in (1, 2):
            os.dup2(file.fileno(), output)
    if isinstance(command, list):
        os.execve(command[0], [*command, *arguments], environment)
    from api.cli.main import app

    for (module, name), value in (command or {}).items():
        assert hasattr(import_module(module), name), name
        setattr(import_module(module), name, value)
    os.environ.clear()
    os.environ.update(environment)
    app(arguments, prog_name="delvebook")
