"""Tests that try many like cases try every fourth in `make test-fast`, and all in `make test`."""

import os

_STEP = int(os.environ.get("TEST_EVERY_NTH_CASE", "1"))


def sample(cases):
    return list(cases)[::_STEP]


def sample_size(count):
    return len(sample(range(count)))
