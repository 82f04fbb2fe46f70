"""A hundred seeds. `make simulate` runs ten thousand."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.sampling import sample, sample_size
from tests.simulation.script import replay_file
from tests.simulation.seeds import as_scenario, run_seed, shrink
from tests.simulation.trial import Trial

ROOT = Path(__file__).parents[2]
_DIGEST_OF_EVERY_TOPIC = """
import hashlib
from tests.sampling import sample
from tests.simulation.mischief import Mischief
from tests.simulation.seeds import judge
from tests.simulation.trial import Trial

for seed in sample(range(12)):
    trial = Trial()
    judge(trial, Mischief(seed, trial).commands())
    print(hashlib.sha256(repr(trial.sim.kafka.topics).encode()).hexdigest())
"""


@pytest.mark.parametrize("first", range(0, 100, 20))
def test_every_invariant_holds_under_faults(first):
    for seed in sample(range(first, first + 20)):
        if (verdict := run_seed(seed)).invariant:
            pytest.fail(as_scenario(seed, shrink(verdict)), pytrace=False)


def test_a_seed_printed_as_a_scenario_runs_exactly_as_the_seed_did():
    verdict, trial = run_seed(7), Trial()
    assert replay_file(as_scenario(7, verdict), trial).endswith("Every invariant holds.\n")
    assert (trial.rules, trial.sim.traps.sprung) == (verdict.rules, verdict.faults)


def test_every_topic_is_the_same_byte_for_byte_whatever_the_order_of_sets():
    def digests(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", _DIGEST_OF_EVERY_TOPIC]
        return subprocess.check_output(command, env=environment, cwd=ROOT, text=True).split()

    first = digests("1")
    assert len(set(first)) == sample_size(12)
    assert digests("2") == first
