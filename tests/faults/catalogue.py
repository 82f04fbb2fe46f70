"""The faults. Each takes the rig and a source of chance, and lifts the fault before it returns."""

import signal
import subprocess
import time
import uuid
from contextlib import contextmanager
from functools import partial

import msgspec
from msgspec.structs import replace

from rolltape.store.kafka.topics import TOPICS
from rolltape_schemas import checkpoints
from rolltape_schemas.events import CORE_KINDS
from tests.faults.rig import PATIENCE, SERVICES, USER
from tests.faults.tampering import append, copies, expire
from tests.faults.traffic import is_complete
from tests.harness import deployment, eventually
from tests.harness.network import CLOSE, RESET
from tests.properties.strategies import ODD_TIMES

_PAST_SESSION_TIMEOUT = 8
_PAST_SEND_DEADLINE = 30
_GARBAGE = (b"\xff\x00 not JSON", b'{"v":1,"events":7}', b"[" * 5000, b'{"v":999}', b"")


def kill_one(service, rig, chance):
    """kill -9 a working replica. It stays down until the other has taken over."""
    process = rig.working_replica(service, chance)
    process.kill()
    rig.measured[f"{service} takeover after kill -9, s"].append(rig.probe())
    process.start()


def kill_both(service, rig, chance):
    for process in rig.replicas[service]:
        process.kill()
    for process in rig.replicas[service]:
        process.start()


def freeze(service, rig, chance):
    """SIGSTOP until the other has taken over, and then let the deposed replica carry on."""
    with _frozen(rig.working_replica(service, chance)):
        time.sleep(max(0, _PAST_SESSION_TIMEOUT - rig.probe()))


def leave_and_join(service, rig, chance):
    process = rig.working_replica(service, chance)
    _stop(process, rig.measured["exit after SIGTERM, s"])
    rig.measured["takeover after SIGTERM, s"].append(rig.probe())
    process.start()


def restart_broker(rig, chance):
    rig.kafka.stop(broker=chance.randrange(rig.kafka.brokers))
    rig.kafka.start()


def lose_broker(rig, chance):
    """The work must go on with two brokers of three."""
    rig.kafka.stop(kill=True, broker=chance.randrange(rig.kafka.brokers))
    rig.measured["working again without one broker, s"].append(rig.probe())
    rig.kafka.start()


def kafka_outage(rig, chance):
    """Every broker is down for longer than any send is waited for."""
    leaver, *others = chance.sample(rig.pipeline.processes, len(rig.pipeline.processes))
    with _memory_held(rig, others):
        rig.kafka.stop(kill=True)
        ends = time.monotonic() + _PAST_SEND_DEADLINE
        _wait_until_unready(rig, *SERVICES)
        _stop(leaver, rig.measured["exit after SIGTERM in an outage, s"])
        time.sleep(max(0, ends - time.monotonic()))
    rig.kafka.start()
    leaver.start()


def api_server_outage(rig, chance):
    with _memory_held(rig, rig.pipeline.processes):
        rig.cluster.stop_api_server()
        _wait_until_unready(rig, "watcher", "executor")
    rig.cluster.start_api_server()


def compaction(rig, chance):
    """The watches end cleanly, and the versions that they would resume from are gone."""
    seen = _times_logged(rig, "watcher", "410")
    working = rig.working_replica("watcher", chance)
    [standby] = {*rig.replicas["watcher"]} - {working}
    # Awake, either would meet a server that is still starting, and list without being told 410.
    with _frozen(standby):
        with _frozen(working):
            rig.cluster.stop_api_server(kill=False)
            rig.cluster.compact_etcd()
            rig.cluster.start_api_server()
        eventually(lambda: _times_logged(rig, "watcher", "410") > seen, PATIENCE)


def throttling(rig, chance):
    seen = _times_logged(rig, "executor", "429")
    with rig.cluster.throttled(USER):

        def refused():
            for api in rig.apis:
                api.deployments.patch("probe", {"spec": {"minReadySeconds": chance.randrange(99)}})
            return _times_logged(rig, "executor", "429") > seen

        eventually(refused, PATIENCE, 0.2)


def cut_watches(times, seconds_apart, rig, chance):
    """Every connection of the watchers is cut again and again, and the log shows nothing of it."""

    def lists_and_gaps():
        events = b"".join(each.value or b"" for each in rig.pipeline.records("events"))
        gaps = [each for each in rig.decisions() if each["rule"].startswith("watch.")]
        return events.count(b'"ListBegan"'), events.count(b'"Interrupted"'), len(gaps)

    before, completed = lists_and_gaps(), rig.traffic.completed
    for _ in range(times):
        time.sleep(seconds_apart)
        assert rig.relay.cut_all(chance.choice((RESET, RESET, CLOSE))) >= len(CORE_KINDS)
        rig.measured["reaction after every watch is cut, s"].append(rig.probe())
    rig.measured["rollouts while watches were being cut"].append(rig.traffic.completed - completed)
    assert lists_and_gaps() == before


def odd_objects(rig, chance):
    """Times at the ends of the calendar, met by a watch and then by a list, stop no rollout."""
    api = chance.choice(rig.apis)
    odd = f"odd-{uuid.uuid4().hex[:8]}"  # the pod of an earlier one cannot be deleted
    api.deployments.create(deployment(odd))
    eventually(lambda: is_complete(api.deployments.get(odd)), PATIENCE)
    # With a year outside 0 to 9999, the API server itself can no longer patch an object.
    editable = ODD_TIMES[1:-1]
    for collection, times in (
        (api.pods, ODD_TIMES),
        (api.replicasets, editable),
        (api.deployments, editable),
    ):
        [name] = (
            e["metadata"]["name"]
            for e in collection.list()
            if e["metadata"]["name"].startswith(odd)
        )
        conditions = [
            {"type": f"example.com/odd-{n}", "status": "True", "lastTransitionTime": when}
            for n, when in enumerate(times)
        ]
        collection.patch(f"{name}/status", {"status": {"conditions": conditions}}, "strategic")
    rig.probe()
    kill_both("watcher", rig, chance)
    api.set_image(odd, "app:v2")
    eventually(lambda: is_complete(api.deployments.get(odd)), PATIENCE)
    api.deployments.delete(odd)


def garbage(topic, rig, chance):
    for partition, api in enumerate(rig.apis):
        for key in (f"{api.namespace}/steady".encode(), b"\xfe no such key"):
            append(rig.pipeline, topic, partition, chance.choice(_GARBAGE), key)


def half_checkpoint(rig, chance):
    """Both processors die, and the newest checkpoint of each partition lacks its second chunk."""
    for process in rig.replicas["processor"]:
        assert process.stop() == 0
    headers = {
        record.partition: (header, record.value)
        for record in rig.pipeline.records("checkpoints")
        if (header := checkpoints.read_header(record.headers))
    }
    assert len(headers) == len(rig.apis), "a clean stop leaves a checkpoint of each partition"
    for partition, (header, chunk) in headers.items():
        whole = header.manifest
        half = replace(whole, chunks=2, writer="cut-off", next_offset=whole.next_offset + 1)
        stamp = [(checkpoints.HEADER, msgspec.json.encode(checkpoints.ChunkHeader(half, 0)))]
        append(rig.pipeline, "checkpoints", partition, chunk[: len(chunk) // 2], headers=stamp)
    for process in rig.replicas["processor"]:
        process.start()


def outlast_retention(topics, rig, chance):
    """Events expire while the processors are down, and among them is a Deployment's deletion."""
    api = chance.choice(rig.apis)
    api.deployments.create(deployment("doomed", replicas=0))
    eventually(lambda: is_complete(api.deployments.get("doomed")), PATIENCE)
    rig.audit()
    gaps = len(rig.decisions(rule="log.missing"))
    for process in rig.replicas["processor"]:
        assert process.stop() == 0
    api.deployments.delete("doomed")
    time.sleep(3)  # the outage itself: ticks alone add three records to each partition
    expire(rig.pipeline, *topics)
    for process in rig.replicas["processor"]:
        process.start()
    eventually(lambda: len(rig.decisions(rule="log.missing")) >= gaps + len(rig.apis), PATIENCE, 1)
    rig.forget_history()


def wipe(rig, chance):
    """Kafka comes back empty, under services that keep running."""
    rig.audit()
    old = rig.decisions()[-1]["id"].rsplit("-", 3)[0]
    rig.kafka.wipe()
    rig.kafka.start()
    rig.forget_history()
    gaps = eventually(lambda: rig.decisions(rule="log.replaced"), PATIENCE, 1)
    assert all(old in gap["sentence"] and not gap["id"].startswith(old) for gap in gaps), gaps
    assert copies(rig.pipeline) == {rig.kafka.brokers}, "topics were made before Kafka was whole"


SERVICE_FAULTS = {
    **{
        f"{fault.__name__.replace('_', '-')}-{service}": partial(fault, service)
        for fault in (kill_one, kill_both, freeze, leave_and_join)
        for service in SERVICES
    },
    **{f"garbage-in-{topic}": partial(garbage, topic) for topic in TOPICS},
}
FAULTS = {
    **SERVICE_FAULTS,
    "restart-broker": restart_broker,
    "lose-broker": lose_broker,
    "kafka-outage": kafka_outage,
    "api-server-outage": api_server_outage,
    "compaction": compaction,
    "throttling": throttling,
    "cut-watches": partial(cut_watches, 20, 30),
    "odd-objects": odd_objects,
    "half-checkpoint": half_checkpoint,
    "events-expire": partial(outlast_retention, ["events"]),
    "events-and-checkpoints-expire": partial(outlast_retention, ["events", "checkpoints"]),
    "wipe": wipe,
}


def _stop(process, times):
    began = time.monotonic()
    assert process.stop() == 0, process.output()[-4000:]
    times.append(time.monotonic() - began)


@contextmanager
def _frozen(process):
    process.popen.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.popen.send_signal(signal.SIGCONT)


@contextmanager
def _memory_held(rig, processes, most_mib=32):
    before = list(map(_resident_mib, processes))
    yield
    after = map(_resident_mib, processes)
    growth = max(now - then for now, then in zip(after, before, strict=True))
    rig.measured["memory growth in an outage, MiB"].append(growth)
    assert growth < most_mib


def _resident_mib(process):
    assert process.popen.poll() is None, process.output()[-4000:]
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.popen.pid)])) / 1024


def _wait_until_unready(rig, *services):
    for process in (each for service in services for each in rig.replicas[service]):
        eventually(lambda process=process: process.get("/readyz")[0] == 503)
        assert process.get("/healthz")[0] == 200


def _times_logged(rig, service, status):
    lines = (line for each in rig.replicas[service] for line in each.output().splitlines())
    return sum(f" {status} " in line or f"'{status} " in line for line in lines)
