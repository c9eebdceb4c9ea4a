from types import SimpleNamespace

import pytest

from projections.wording.sentences import condensed, gathered


@pytest.mark.parametrize(
    ("told", "said"),
    [
        (
            "Ash won 1 LOOT.|Bo won 1 LOOT.|Cy won 2 LOOT.",
            "Ash and Bo each won 1 LOOT. Cy won 2 LOOT.",
        ),
        ("Ash is absent.|Bo is absent.|Cy is absent.", "Ash, Bo and Cy are absent."),
        ("Ash has 3 re-rolls.||Bo has 3 re-rolls.", "Ash and Bo each have 3 re-rolls."),
        ("Ash lost a die.|Ash lost a die.|Bo lost a die.", "Ash lost a die, twice. Bo lost a die."),
        ("Ash still owes a roll.|Bo still owes a roll.", None),
        ("Ash's torch went out.|Bo's torch went out.", None),
        ("Ash fell.|Ash is dying.|Bo fell.", None),
    ],
)
def test_what_is_alike_is_said_once(told, said):
    pairs = [(SimpleNamespace(character=s.partition(" ")[0][:3]), s) for s in told.split("|")]
    assert " ".join(condensed(pairs, str)) == (said or told.replace("|", " "))


@pytest.mark.parametrize(
    ("told", "said"),
    [
        (
            "Ash got Rope.|Ash got Oil.|Ash got Oil.|Ash got Tin.",
            "Ash got Rope, Oil (twice) and Tin.",
        ),
        ("Ash got Oil.|Ash got Oil.|Ash got Oil.", "Ash got Oil, 3 times."),
        ("Ash got Oil.|Bo got Oil.|Bo got Rope.", "Ash got Oil. Bo got Oil and Rope."),
        ("Ash got Oil.|Ash lost Rope.", None),
        ("Ash rolled 4, and fell.|Ash rolled 6.", None),
    ],
)
def test_a_headline_lists_what_one_character_did_alike(told, said):
    pairs = [(SimpleNamespace(character=s.split()[0], type="x"), s) for s in told.split("|")]
    assert " ".join(gathered(pairs, str)) == (said or told.replace("|", " "))
