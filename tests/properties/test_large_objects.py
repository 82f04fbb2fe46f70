"""The largest objects that the API server stores must not make a record that Kafka refuses.

One such record would stop its whole partition, and anyone who may edit a Deployment can try.
"""

import itertools
import string

import pytest

from rolltape.store.kafka.broker import LARGEST_RECORD
from rolltape_schemas.objects import CHANGE_CAUSE, REVISION
from tests.sampling import sample
from tests.simulation.script import Scenario

OBJECT = 1500 * 1024  # etcd takes 1.5 MiB of protobuf, which escapes nothing
ANNOTATIONS = 255 * 1024  # keys and values together
PACKED_WITH_IT = 256 << 10
WORST = "\x01"  # one byte in etcd, and six in JSON


def keys(count):
    spellings = itertools.product(string.ascii_letters + string.digits, repeat=3)
    return map("".join, itertools.islice(spellings, count))


def containers(*each):
    return {"spec": {"template": {"spec": {"containers": list(each)}}}}


def annotations(values):
    return {"metadata": {"annotations": values}}


EDITS = {
    "one value": lambda: containers(
        {"name": "app", "image": "app:v2", "env": [{"name": "A", "value": WORST * OBJECT}]}
    ),
    "many values": lambda: containers(
        {"name": "app", "image": "app:v2", "env": [{"name": k, "value": k} for k in keys(120_000)]}
    ),
    "a shown field": lambda: containers(
        {"name": "app", "image": "app:v2", "workingDir": WORST * OBJECT}
    ),
    "an image": lambda: containers({"name": "app", "image": WORST * OBJECT}),
    "many images": lambda: containers(*({"name": k, "image": WORST * 250} for k in keys(5000))),
    "a change cause": lambda: annotations({CHANGE_CAUSE: WORST * ANNOTATIONS}),
    "a revision": lambda: annotations({REVISION: WORST * ANNOTATIONS}),
    "many annotations": lambda: annotations(dict.fromkeys(keys(ANNOTATIONS // 3), "")),
    "many labels": lambda: {"metadata": {"labels": dict.fromkeys(keys(OBJECT // 9), "")}},
}


@pytest.mark.parametrize("edit", sample(EDITS))
def test_every_record_fits_when_a_deployment_is_filled_with(edit):
    scenario = Scenario()
    scenario.do("given web replicas=0")
    scenario.server.patch(scenario.find("web"), EDITS[edit]())
    assert scenario.sim.settle(limit=20)
    web = scenario.find("web")
    assert web["status"]["observedGeneration"] == web["metadata"]["generation"]
    for topic, records in scenario.sim.kafka.topics.items():
        largest = max((len(each.value or b"") for each in records), default=0)
        assert largest + PACKED_WITH_IT < LARGEST_RECORD, topic
