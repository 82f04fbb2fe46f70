"""Rolltape and a cluster, wired together on one virtual clock."""

import itertools
from collections import Counter

import msgspec

from rolltape_schemas.base import SECOND
from rolltape_schemas.commands import Measure, decode_command
from rolltape_schemas.events import Settings
from rolltape_schemas.public import Decision
from tests.simulation.clock import Clock
from tests.simulation.cluster.controllers import GarbageCollector, ReplicaSets
from tests.simulation.cluster.kubelet import Starter, Stopper
from tests.simulation.cluster.prometheus import Prometheus
from tests.simulation.cluster.rest import Rest
from tests.simulation.cluster.server import Server
from tests.simulation.services import engines
from tests.simulation.services.executor import Executor
from tests.simulation.services.kafka import Kafka
from tests.simulation.services.processor import Processor
from tests.simulation.services.watcher import Watcher
from tests.simulation.traps import Traps

ACT = Settings(rollouts="act", prompt_status=True)


class Simulation:
    """Change the cluster through `server`, let time pass, and read what was decided.

        sim = Simulation()
        sim.server.create(deployment("web", replicas=3))
        sim.settle()
        assert sim.decisions()[-1].rule == "wait.steady"

    Rolltape starts when time first passes, and so lists whatever was created before. With a
    `seed`, delays vary. `limits` are the executor's own settings.
    """

    def __init__(self, settings=ACT, *, seed=None, limits=None):
        self.settings, self.limits = settings, limits or settings
        self.clock, self.traps, self.kafka = Clock(seed), Traps(), Kafka()
        self.server = server = Server(self.clock)
        self.rest = Rest(server)
        self.kubelet, self.prometheus = Starter(server), Prometheus(server)
        self.has_hurt_good_pods, self.between_ticks = False, SECOND
        self.controllers = {
            "replicaset-controller": ReplicaSets(server),
            "garbage-collector": GarbageCollector(server),
            "starting": self.kubelet,
            "stopping": Stopper(server),
        }
        self.watchers, self.processors, self.executor = [], [], None
        self.engine, self.key, self.log = engines.PRESENT, b"key", "model-1"
        self.engine_changes = []
        self.confirmed = 0  # all outputs of the events before this offset are in Kafka
        self.lags = Counter()  # by kind: no change is delivered before this time
        self.skews = Counter()  # by service: how far its clock is ahead
        self.committed = 0  # where the next executor resumes
        self.announced = {}  # Kubernetes Events, by name
        self.writing = None  # the executor's job whose request the server is handling
        self.last_activity = self.clock.now
        self._names = itertools.count(1)
        server.subscribers.append(self._changed)
        self.kafka.listeners["events"].append(self._logged)
        self.kafka.listeners["commands"].append(self._commanded)
        self.clock.at(0, self.ensure_services)

    def run(self, seconds):
        self.clock.run_until(self.clock.now + int(seconds * SECOND))

    def settle(self, quiet=2, limit=900):
        """Run until, for `quiet` seconds, nothing has been written and no plan sent.

        Returns False if that has not happened within `limit` seconds.
        """
        clock = self.clock
        self.last_activity, end = clock.now, clock.now + limit * SECOND
        while clock.now < (until := self.last_activity + int(quiet * SECOND)):
            if clock.now > end:
                return False
            clock.run_until(until)
        return True

    @property
    def state(self):
        """The fold's state, as the latest processor has it."""
        return self.processors[-1].partition.fold._state

    def published(self, topic, type):
        """A topic's records, each once, as a consumer that skips repeated ids reads them."""
        values = dict.fromkeys(each.value for each in self.kafka.topics[topic] if each.value)
        return [msgspec.json.decode(value, type=type) for value in values]

    def decisions(self, *rules):
        """The audit log, or the part whose rules begin with one of these."""
        every = self.published("decisions", Decision)
        return [each for each in every if each.rule.startswith(rules or "")]

    def ensure_services(self):
        self.ensure_watcher()
        self.ensure_processor()
        self.ensure_executor()

    def ensure_watcher(self):
        if not self.watchers:
            self.start_watcher()

    def ensure_processor(self):
        if not self.processors:
            self.start_processor()

    def ensure_executor(self):
        self.executor = self.executor or Executor(self, self.committed)

    def start_watcher(self, replaces=""):
        self.watchers.append(Watcher(self, f"watcher-{next(self._names)}", self.key, replaces))

    def start_processor(self):
        self.processors.append(Processor(self, self.engine, f"processor-{next(self._names)}"))
        self.processors[-1].recover()

    def answer(self, job, request):
        self.writing = job
        try:
            return self.rest.answer(request)
        finally:
            self.writing = None

    def _changed(self, change):
        self.last_activity = self.clock.now
        for watcher in self.watchers:
            watcher.notice(change)

    def _logged(self, _):
        for processor in self.processors:
            processor.wake()

    def _commanded(self, stored):
        if not isinstance(decode_command(stored.value), Measure):
            self.last_activity = self.clock.now
        for watcher in self.watchers:
            watcher.obey(stored)
        if self.executor:
            self.executor.take(stored)
