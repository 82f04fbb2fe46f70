"""Inputs for property tests. They are seeded, so every run tries the same ones."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from tests.sampling import sample_size


def seeded(examples):
    return settings(
        max_examples=max(2, sample_size(examples)),  # the first example is the empty one
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


# The API server takes these, and gives them back in UTC: in the years -1, 0, 1, 1969 and 10000.
ODD_TIMES = (
    *("0000-01-01T00:00:00+23:00", "0000-01-01T00:00:00Z", "0001-01-01T00:00:01Z"),
    *("1969-12-31T23:59:59Z", "9999-12-31T23:59:59-23:00"),
)
# Line ends that only some libraries honour, escapes, and what means something to a formatter.
AWKWARD = '\x00\n\r\x1b\x1c\x85\u2028\u2029\ufeff\u202e\U0001f600"\\{}[]%.#'
text = st.text(st.characters(codec="utf-8") | st.sampled_from(AWKWARD), max_size=20)
names = st.text("abcdefgh", min_size=1, max_size=4)
scalars = st.none() | st.booleans() | st.integers(-(2**64), 2**64) | st.floats(-1e30, 1e30) | text
json = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=6,
)


@st.composite
def damaged(draw, document):
    """A JSON document with one value, at any depth, replaced by anything or left out."""
    if not isinstance(document, dict | list) or not document or draw(st.integers(0, 9)) == 9:
        return draw(json)
    copy = document.copy()
    key = draw(st.sampled_from(list(copy if isinstance(copy, dict) else range(len(copy)))))
    if draw(st.integers(0, 9)) == 9:
        del copy[key]
    else:
        copy[key] = draw(damaged(copy[key]))
    return copy
