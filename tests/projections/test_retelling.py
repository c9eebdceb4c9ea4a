"""What is told of an entry says what happened, and never a number or an id in its place."""

import ast
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from api.web.wording import plainly
from domain import texts
from domain.campaign.corrected_history import CorrectedEntry, is_play
from domain.refusal import Refusal
from projections.sessions import chat, scenes
from projections.sessions.chronicle import Chronicler
from projections.sessions.replay import Frame
from projections.sessions.strays import OWN
from projections.table.cards import card
from projections.wording.retelling import told
from tests.domain.campaign.slips import slip
from tests.domain.games.dungeon_plungin.delver import Delver
from tests.domain.games.speed_dungeon.delve import Delve
from tests.support.speed_dungeon_player import next_command

NOT_WORDS = re.compile(
    r"\b(entry|entries|dispute|member|device) #?\d|#\d|\b[a-z]+-\d|[a-z]_[a-z]|\d{4}-\d\d-\d\d",
    re.I,
)

ROOT = Path(__file__).parents[2]


def speed_dungeon(seed):
    table, random = Delve(seed=seed), Random(seed)

    def play():
        command = next_command(table.party, random)
        table.do(command.pop("type"), **command)

    return table, play


def plungin(seed):
    delver = Delver(seed)
    return delver.table, lambda: next(delver.states(1))


def object_to(table, random):
    last, open_ones = table.campaign.seq, [*table.campaign.disputes]
    match random.choice(["correct", "correct", "undo", "open", *["add", "rule"] * bool(open_ones)]):
        case "correct":
            recent = [
                {
                    "seq": entry.seq,
                    "command": table._shown(entry.command, sparse=True),
                    "correctable": is_play(table.game.rules, entry.command),
                }
                for entry in table.history.entries(max(last - 15, 2), last)
            ]
            table.correct(slip(recent, random))
        case "undo":
            table.do("undo")
        case "open":
            table.do("open_dispute", entry=random.randint(max(last - 6, 1), last), reason="Wrong")
        case "add":
            table.do("add_statement", dispute=random.choice(open_ones), text="I saw it")
        case "rule":
            table.do("rule_dispute", dispute=random.choice(open_ones), upheld=True, reason="So")


def tellings(table, before):
    """Of the last entry: on its card, in the log, the chronicle, the replay and a chat."""
    game, campaign, history = table.game, table.campaign, table.history
    [entry] = history.entries(campaign.seq, campaign.seq)
    corrected = CorrectedEntry(entry, is_play(game.rules, entry.command))
    frame = Frame(corrected, (entry,), before, campaign.story, history)
    shown = card(game, campaign, [entry], before, campaign.story, history)
    yield from (shown.headline, *shown.lines, *shown.shifts)
    yield from (each.character or "" for each in shown.dice)
    yield told(game, campaign, [entry], history)
    yield scenes.lead_line(game, campaign, frame)
    for passage in Chronicler(game, campaign).pages([(OWN, frame)]).passages:
        yield from (line for beat in passage.beats for line, _ in beat.about)
    for tell in (chat.play, chat.turns):
        yield from (line.text for line in tell(game, campaign, frame))


@pytest.mark.parametrize("game", [speed_dungeon, plungin])
def test_no_id_and_no_number_of_an_entry_stands_in_for_words(game):
    reached = Counter()
    for seed in range(3):
        (table, play), random = game(seed), Random(seed)
        for _ in range(200):
            before, said = table.campaign, []
            try:
                object_to(table, random) if before.seq > 12 and random.random() < 0.3 else play()
            except Refusal as refusal:
                said = [plainly("", each["detail"]) for each in refusal.facts.get("conflicts", ())]
            if table.campaign.seq == before.seq + 1:
                said = [*tellings(table, before.story)]
                reached[
                    next(table.history.entries(before.seq + 1, before.seq + 1)).command.type
                ] += 1
            for text in map(texts.withhold, said):
                assert not NOT_WORDS.search(text), text
    for type in ("correct", "undo", "open_dispute", "add_statement", "rule_dispute"):
        assert reached[type] >= 10, reached


def patterns(*folders):
    """Every f-string there, as it is written, less those that only put an id together."""
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.JoinedStr) and " " in (text := ast.unparse(node)):
                yield text


def test_no_sentence_of_either_log_and_no_refusal_of_the_rules_has_room_for_an_entrys_number():
    """Play reaches only some of the sentences, so this reads them all."""
    named = re.compile(r"\b(entry|entries|appeal|dispute) #?\{|#\{", re.I)
    held = re.compile(r"\{([\w.]+\.)?(seq|entry|first|through|appeal|dispute)\}|\{made_by")
    sentences = [*patterns("projections/wording", "projections/games")]
    assert len(sentences) > 300
    assert [text for text in sentences if named.search(text) or held.search(text)] == []
    others = patterns("domain", "projections/league", "infra/app/transfer/importing")
    # Only a number that names nothing is said back.
    assert [text[2:20] for text in others if named.search(text)] == ["There is no entry "]


def last_told(table):
    game, campaign, history = table.game, table.campaign, table.history
    text = told(game, campaign, [*history.entries(campaign.seq, campaign.seq)], history)
    text = texts.REFERENCE.sub(lambda ref: table.words([ref[0]])[ref[0]], text)
    return re.sub("[\u2018\u2019]", "'", text)


def test_an_entry_is_quoted_as_it_stood_at_the_time():
    table = Delve()
    ruling = {"character": "Ash", "field": "loot", "reason": "Found"}
    seq = table.do("adjust", by=5, **ruling)["seq"]
    table.correct({seq: [{"type": "adjust", "by": 7, **ruling}]})
    five, seven = (f"'By ruling, Ash gained {loot} LOOT'" for loot in (5, 7))
    assert last_told(table) == f"The GM corrected {five} to {seven}. Reason: “A slip”."
    dispute = table.do("open_dispute", entry=seq, reason="Too much")["seq"]
    assert last_told(table) == f"The GM disputed {seven}: “Too much”."
    table.correct({seq: []})
    assert last_told(table) == f"The GM voided {seven}. Reason: “A slip”."
    table.do("rule_dispute", dispute=dispute, upheld=True, reason="Voided")
    assert last_told(table) == f"The GM upheld the dispute of {seven}: “Voided”."
    table.do("undo")
    assert last_told(table) == f"The GM took back 'The GM voided {seven}'."


def test_pools_that_are_sent_as_one_act_say_whose_they_are():
    table = Delve()
    table.do("enter_dungeon", dungeon="Crypt", reward=5)
    table.do("open_pvp", sides=[["Ash"], ["Bram"]])
    before = table.campaign
    for name in ("Ash", "Bram"):
        table.do("roll", character=name, dice=3, hits=1)
    act = [*table.history.entries(before.seq + 1, table.campaign.seq)]
    shown = card(table.game, table.campaign, act, before.story, table.story, table.history)
    assert [each.character for each in shown.dice] == ["Ash", "Bram"]


def test_a_card_of_several_purchases_leads_with_them_all():
    table = Delve()
    table.do("adjust", character="Ash", field="loot", by=20, reason="Found")
    table.do("enter_dungeon", dungeon="Crypt", reward=5)
    table.do("begin_recovery")
    before = table.campaign
    for renown in (5, 5, 15):
        table.do("buy_renown", character="Ash", renown=renown)
    first, *rest = table.history.entries(before.seq + 1, table.campaign.seq)
    basket = [first, *(entry.model_copy(update={"batch": first.seq}) for entry in rest)]
    shown = card(table.game, table.campaign, basket, before.story, table.story, table.history)
    assert shown.headline == "Ash bought 5 RENOWN for 3 LOOT (twice) and 15 RENOWN for 6 LOOT."
