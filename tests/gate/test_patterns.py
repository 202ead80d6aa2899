from hypothesis import given
from hypothesis import strategies as st

from layerproof.gate.baseline_file import compress, expand

IDS = st.builds("{}[a={},b={},c={}]".format, st.sampled_from(["x", "y/z"]), *[st.sampled_from("123")] * 3)


def test_a_full_product_is_one_line():
    assert compress(f"c[a={a},b={b}]" for a in "12" for b in "xy") == ["c[a=1|2,b=x|y]"]


@given(st.sets(IDS | st.sampled_from(["plain", "a|b", "odd [name] here"])))
def test_expanding_gives_exactly_the_ids_back(ids):
    assert sorted(id_ for pattern in compress(ids) for id_ in expand(pattern)) == sorted(ids)
