import tracemalloc

from hypothesis import given
from hypothesis import strategies as st

from domain.packed_lines import PackedLines

NEAR_A_PAGES_END = st.sampled_from([0, 1, 57, 99, 100, 101, 199, 200, 201, 350])


@given(NEAR_A_PAGES_END, NEAR_A_PAGES_END, NEAR_A_PAGES_END)
def test_they_read_as_a_list_would(size, start, stop):
    plain, packed = [b"line %d" % n for n in range(size)], PackedLines()
    for line in plain:
        packed.append(line)
    assert (len(packed), list(packed)) == (size, plain)
    assert list(packed.between(start, stop)) == plain[start:stop]


def test_they_take_less_memory_than_a_list_would():
    line, packed = b"x" * 1_000, PackedLines()
    tracemalloc.start()
    try:
        for _ in range(10_000):
            packed.append(line)
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < len(packed) * len(line) / 10
