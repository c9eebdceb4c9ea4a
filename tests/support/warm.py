"""Importing this does once what each forked server would do for itself on first use."""

import gc
from contextlib import suppress
from importlib import import_module

from jinja2 import TemplateError

from api.web import rendering
from api.wiring import routed
from infra.log import snapshots
from tests.support.games import DECIDERS

for module in ("anyio._backends._asyncio", "uvicorn.loops.auto", "uvloop"):
    import_module(module)

for decider in DECIDERS.values():
    _ = decider.posted, decider.recorded_event, decider._loader, snapshots.topic(decider)

for name in rendering._templates.list_templates(["html"]):
    # It is then for the tests of its page to fail, and not for every server.
    with suppress(TemplateError):
        rendering._templates.get_template(name)

# This builds every route of the API.
routed().openapi()
gc.freeze()
