"""The words that are typed with a secret roll's dice are parted from them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.play import formulas
from domain.refusal import Malformed
from tests.support.table import Table

TERMS = "3 d% 2W6 d66 3d6! 2d6e6>=5 4d6r1 4d6ro<3kh3 4d6r>=5=2 4d6-L 2d20kl 5d6<3 (d4-4) -(2*d8)"


@pytest.mark.parametrize(
    ("typed", "dice", "words"),
    [
        ("1d20+3 the Duke is a vampire", "1d20+3", "the Duke is a vampire"),
        ("1D20 + 3: Duke", "1d20+3", "Duke"),
        ("2d6 # half, and 3d6 more", "2d6", "half, and 3d6 more"),
        ("1d6 [poison]", "1d6", "[poison]"),
        ("Duke: 1d20", "1d20", "Duke: 1d20"),
        ("/duke 1d20", "1d20", "/duke 1d20"),
        ("1d6 fire + 1d4", "1d6+1d4", "1d6 fire + 1d4"),
        ("d20 Duke with advantage", "2d20kh1", "d20 Duke with advantage"),
        ("5d6 even # Duke", "5d6 even", "Duke"),
        ("4d6 drop lowest", "4d6 drop lowest", ""),
        ("1d20+5 adv", "1d20+5 adv", ""),
    ],
)
def test_they_are_parted(typed, dice, words):
    assert formulas.apart(typed) == (dice, words)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["+", " - ", "*", "/2+", " duke + ", "[duke]+"]),
            st.sampled_from(TERMS.split()),
        ),
        max_size=4,
    ),
    st.sampled_from([" duke", " # duke", " odd hits duke", " even # duke", " adv duke"]),
)
def test_the_dice_alone_are_the_same_roll(terms, end):
    typed = "d20" + "".join(map("".join, terms)) + end
    try:
        whole = formulas.read(typed)
    except Malformed:
        return
    dice, words = formulas.apart(typed)
    alone = formulas.read(dice)
    assert (alone.sum, alone.parity, alone.has_words) == (whole.sum, whole.parity, False)
    assert words.count("duke") == typed.count("duke") and "duke" not in dice


def test_they_join_the_label_if_they_fit():
    table = Table("speed-dungeon")
    made = table.do("secret_roll", dice="d6 a vampire", label="The duke")["command"]
    assert (made["dice"], made["label"]) == ("d6", "The duke (a vampire)")
    table.refused("malformed", "secret_roll", dice="d6 a vampire", label="x" * 4000)
    table.refused("malformed", "secret_roll", dice="+".join(["2d6k"] * 19) + " duke")
