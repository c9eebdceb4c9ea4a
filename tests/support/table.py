"""A campaign in memory, for testing rules: real decisions and views, with scripted dice."""

import json
from datetime import UTC, datetime
from random import Random

import pytest

from api.games import GAMES
from domain import names, texts
from domain.campaign.founding import CreateCampaign
from domain.decider import Context
from domain.entry import HOST, By
from domain.pending_history import PendingHistory
from domain.refusal import Refusal
from projections.log.entries import entry_view
from projections.log.index import IndexRow
from projections.table import party
from tests.support.games import DECIDERS
from tests.support.manual import refusal_codes

GM = By(role="gm", member=1)
NOW = datetime(2026, 3, 14, 20, tzinfo=UTC)


class Table:
    def __init__(self, game, seed=0, **options):
        self.game, self.decider = GAMES[game], DECIDERS[game]
        self.history = PendingHistory(self.decider)
        self.random = Random(seed)
        # The faces that the server's dice show next. After them it rolls at random.
        self.faces = []
        self._texts = {}
        founding = {"name": "Tuesdays", "game": game, "options": options, "key": "k"}
        self._record(CreateCampaign.model_validate_json(json.dumps(founding)), HOST)

    @property
    def campaign(self):
        return self.history.state

    @property
    def story(self):
        return self.campaign.story

    def do(self, type, /, *, sender=None, **fields):
        """Records a command as the GM, or as the player `sender`. Returns the entry's view."""
        command = self.decider.posted.validate_json(json.dumps({"type": type, **fields}))
        by = By(role="player", member=2, player=self.player(sender)) if sender else GM
        entry = self._record(command, by)
        return self._shown(
            entry_view(self.game, self.campaign, entry, IndexRow(entry.seq, 0), self.history),
            sparse=True,
        )

    def refused(self, code, type, /, **fields):
        with pytest.raises(Refusal) as caught:
            self.do(type, **fields)
        assert caught.value.code == code, caught.value.message
        return caught.value

    def correct(self, changes):
        listed = [{"entry": entry, "replace": replace} for entry, replace in changes.items()]
        return self.do("correct", reason="A slip", changes=listed)

    def __getitem__(self, name):
        id = party.find_character(self.campaign, name)
        return self._shown(party.character_view(self.game, self.campaign, id))

    @property
    def party(self):
        return self._shown(party.party_view(self.game, self.campaign))

    @property
    def leaderboard(self):
        return self._shown(party.leaderboard(self.game, self.campaign))["rows"]

    def entries(self):
        """Every entry, read back from its stored bytes."""
        return list(self.history.entries(1, self.history.seq))

    def replayed(self):
        """The state that the stored bytes alone give."""
        fresh = PendingHistory(self.decider)
        for entry, line in zip(self.entries(), self.history.lines, strict=True):
            fresh.add(entry, line)
        return fresh.state

    def text(self, text, *, sealed=False):
        ref = texts.reference("sealed" if sealed else "text", b"", text)
        self._texts[ref] = text
        return ref

    def player(self, name, *, create=True):
        ref = texts.reference("player", b"", names.folded(name))
        self._texts.setdefault(ref, name)
        return ref

    def names_of(self, player):
        ever = (player, *self.campaign.later_names.get(player, ()))
        words = self.words(ever)
        return [words[ref] for ref in reversed(ever) if ref in words]

    def words(self, refs):
        return {ref: self._texts[ref] for ref in refs if ref not in self.history.state.erased}

    def _chance(self, purpose, choices):
        return self.faces.pop(0) - 1 if self.faces else self.random.randrange(choices)

    def _record(self, command, by):
        context = Context(
            stream="0" * 16,
            by=by,
            now=NOW,
            version=max(self.decider.versions),
            history=self.history,
            text_writer=self,
            chance=self._chance,
        )
        try:
            decision = self.decider.decide(self.campaign, command, context)
        except Refusal as refusal:
            # So the manual names whatever any test, or any random play, is refused with.
            assert refusal.code in refusal_codes(self.decider.name), "not in the manual"
            raise
        self.history.add(decision.entry, decision.entry.line(), decision.state)
        return decision.entry

    def _shown(self, view, sparse=False):
        payload = view.model_dump_json(exclude_none=sparse)
        return json.loads(
            texts.REFERENCE.sub(lambda m: json.dumps(self._texts[m[0]])[1:-1], payload)
        )


def types(entry):
    return [event["type"] for event in entry["events"]]


def event(entry, type):
    [found] = [each for each in entry["events"] if each["type"] == type]
    return found
