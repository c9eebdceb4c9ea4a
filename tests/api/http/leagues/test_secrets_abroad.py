"""A league on another server is sent nothing that was typed with a secret, until it is revealed."""

from io import BytesIO

import pytest

from domain.campaign import binding
from domain.games.speed_dungeon.versions import VERSIONS
from infra.app.transfer.extending import shared_texts
from infra.proof.archive import Archive
from infra.proof.parts import Part
from tests.api.http.leagues.laptop import join, sends, stored_texts
from tests.api.http.test_sealed_goals import ENTER, exported
from tests.infra.proof.forging import Export
from tests.support.secret_commands import (
    MARK,
    REVEALED_BY,
    amendment,
    every_secret,
    marks_in,
    typed,
)


@every_secret
def test_deliveries_hold_them_once_they_are_revealed(harbour, laptop, game, secret):
    league = harbour.league(game)
    gm = join(league, laptop.campaign(game))
    gm.do("import_character", name="Ash", player="Ann")
    seq = gm.post("/entries", typed(secret, "replaced")[0])["seq"]
    standing, marks = typed(secret, "standing")
    correction, reasons = amendment(seq, standing)
    gm.post("/entries", correction)
    sends(gm)
    assert league.at(gm).seq == gm.seq
    sent = [call.content for call in laptop.network.calls if "deliveries" in call.url.path]
    assert sent and not marks_in([Export(each).files for each in sent])

    gm.do(REVEALED_BY[secret.tag()])
    sends(gm)
    assert marks_in(stored_texts(league, gm)) == marks | reasons
    assert marks_in(league.at(gm).entries()) == marks | reasons


@pytest.fixture
def earlier(harbour, monkeypatch):
    """A campaign whose notes were stored in the open beside its secrets, under version 2."""
    bind = binding.bind

    def in_the_open(game, story, command, writer, *others, **named):
        bound = bind(
            game, story, command.model_copy(update={"note": None}), writer, *others, **named
        )
        note = command.note and writer.text(command.note, sealed=False)
        return bound.model_copy(update={"note": note})

    with monkeypatch.context() as patch:
        for version in [each for each in VERSIONS if each > 2]:
            patch.delitem(VERSIONS, version)
        patch.setattr(binding, "bind", in_the_open)
        gm = harbour.campaign()
        gm.post("/entries", {**ENTER, "goal": "A bell", "note": f"{MARK}crypt"})
        gm.do("secret_roll", dice="d6", note=f"{MARK}roll")
    assert '"note":"text:' in exported(gm) and gm.entries()[-1]["rules"] == "speed-dungeon/2"
    return gm


def test_a_note_from_earlier_rules_is_hidden_until_its_secret_is_revealed(harbour, earlier):
    gm, guest = earlier, earlier.invite("spectator")
    gm.post("/entries/batch", {"commands": [{"type": "journal", "text": "On"}] * 32})
    harbour.rebuild()
    assert len(marks_in(gm.entries(q=MARK))) == 2
    assert not marks_in([guest.entries(), exported(guest)]) and not guest.entries(q=MARK)
    gm.do("reveal_roll")
    assert marks_in([guest.entries(), exported(guest)]) == {f"{MARK}roll"}
    assert [entry["seq"] for entry in guest.entries(q=MARK)] == [3]


def test_a_league_keeps_such_a_note_if_it_is_sent_one(harbour, earlier):
    with Archive(BytesIO(earlier.get("/export"))) as archive:
        campaign = harbour.app.ledger.streams.load(earlier.id)[1]
        kept = shared_texts(Part.read(archive, 1_000_000), campaign)
    assert sorted(each.text for each in kept) == [f"{MARK}crypt", f"{MARK}roll"]


def test_it_can_be_amended_to_another_secret_or_to_none(earlier):
    gm, guest = earlier, earlier.invite("spectator")
    gm.post(
        "/entries", amendment(3, {"type": "secret_roll", "dice": "d6", "note": f"{MARK}new"})[0]
    )
    assert not marks_in(guest.entries())
    gm.do("reveal_roll")
    assert f"{MARK}new" in marks_in(guest.entries())
    public = {**ENTER, "secret": False, "goal": "A bell", "note": f"{MARK}crypt"}
    gm.correct({2: [public]})
    assert f"{MARK}crypt" in marks_in(guest.entries())
