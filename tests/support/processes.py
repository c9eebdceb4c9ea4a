"""Starts the command line as a process of its own.

Importing Delvebook takes longer than most tests do, so each is forked from a process that has.
"""

import multiprocessing
import os

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["api.cli.main"])


def start(command, arguments, environment, folder, log):
    """A `command` is started from nothing. With none, it is the checkout's `delvebook`."""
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
    if command:
        os.execve(command[0], [*command, *arguments], environment)
    from api.cli.main import app

    os.environ.clear()
    os.environ.update(environment)
    app(arguments, prog_name="delvebook")
