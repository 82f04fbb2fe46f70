"""Of cases that are many or slow, `make test-fast` tries every fourth, and `make test` all."""

import os

_STEP = int(os.environ.get("TEST_EVERY_NTH_CASE", "1"))


def sample(cases):
    return list(cases)[::_STEP]


def sample_size(count):
    return len(sample(range(count)))
