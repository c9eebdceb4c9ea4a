import re

from hypothesis import given
from hypothesis import strategies as st

from infra.proof.copied import notes_in
from projections.sessions import chat
from projections.sessions.chat import Line

GAP = "\N{ZERO WIDTH SPACE}"


def test_nothing_in_a_name_is_a_mention_a_link_or_markup():
    assert chat.escape("@everyone <@1> **a** [b](https://c.gg/d) `e`") == (
        rf"@{GAP}everyone \<@{GAP}1\> \*\*a\*\* \[b\](https:{GAP}//c.{GAP}gg/d) \`e\`"
    )
    assert [*chat.pieces(Line("- one\n# two"))] == [r"\- one \# two"]


def test_nobody_can_write_a_checkpoint_into_the_channel():
    forged = f"delvebook/ab 3 {'A' * 43}= — delvebook/ab {'A' * 91}="
    assert (len(notes_in(forged)), notes_in(chat.escape(forged))) == (1, [])


def test_a_long_line_is_cut_between_sentences():
    pieces = [*chat.pieces(Line("Ash found a coin. " * 200, "- "))]
    assert len(pieces) == 2
    assert all(each.startswith("- Ash") and each.endswith("coin.") for each in pieces)


@given(st.text("a *\\@🐉.", min_size=1, max_size=9), st.integers(1, 1_500))
def test_pieces_fit_and_lose_nothing(text, times):
    pieces = [*chat.pieces(Line(text * times))]
    assert all(0 < chat.length(each) <= chat.LONGEST for each in pieces)
    read = "".join(re.sub(r"\\(.)", r"\1", each) for each in pieces)
    assert read.replace(GAP, "").replace(" ", "") == (text * times).replace(" ", "")
