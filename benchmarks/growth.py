"""The fold alone, from one size to ten times it. Times are CPU time, the best of three."""

import gc
import time
import tracemalloc

from benchmarks.generated import Fleet
from benchmarks.report import Row
from rolltape_schemas.events import decode_record
from rolltape_streams.core.fold import Fold
from rolltape_streams.core.state import State

_START = 1_800_000_000_000


def fold_all(records, fold=None):
    fold = fold or Fold(State(0))
    for value in records:
        fold.apply(fold.state.next_offset, value)
    return fold


def best_cpu(work, prepare=lambda: None):
    times = []
    for _ in range(3):
        prepared = prepare()
        gc.collect()
        began = time.process_time()
        work(prepared)
        times.append(time.process_time() - began)
    return min(times)


def _log(deployments, replicas, namespaces, rollouts, recreate=False):
    fleet = Fleet(deployments, replicas, namespaces, _START)
    listed = [value for _, value in fleet.records(fleet.full_list(), packed=500)]
    rolled = fleet.records(fleet.rollouts(rollouts, recreate=recreate))
    return listed, [value for _, value in rolled]


def _cost(deployments, replicas, *shape):
    listed, rolled = _log(deployments, replicas, *shape)
    seconds = best_cpu(lambda _: fold_all(listed + rolled))
    tracemalloc.start()
    fold = fold_all(listed + rolled)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert len(fold.state.pods) == deployments * replicas
    return 1000 * seconds, held / 1e6


def run():
    shapes = {
        "2,000 Deployments against 200": ((200, 3, 20, 200), (2000, 3, 200, 2000)),
        "20,000 pods in one namespace against 2,000": ((100, 20, 1, 10), (1000, 20, 1, 100)),
        "5,000 replicas of one Deployment against 500": ((1, 500, 1, 1), (1, 5000, 1, 1)),
        "The same, all replaced at once": ((1, 500, 1, 1, True), (1, 5000, 1, 1, True)),
        "A log of 3,000 rollouts against 300": ((20, 3, 2, 300), (20, 3, 2, 3000)),
    }
    for name, (small, large) in shapes.items():
        for what, unit, then, now in zip(
            ("time", "memory"), ("ms", "MB"), _cost(*small), _cost(*large), strict=True
        ):
            # A quarter over, for the noise of a shared machine.
            yield Row(f"{name}: {what}", now, unit, then, "about 10 or less", now <= 12.5 * then)
    small, large = (_rollouts_beside(deployments) for deployments in (100, 10_000))
    measure = "100 rollouts in a namespace of 10,000 Deployments against 100"
    yield Row(measure, large, "ms", small, "about 1", large <= 1.25 * small)
    listed, rolled = _log(200, 10, 20, 1000)
    seconds = best_cpu(lambda fold: fold_all(rolled, fold), lambda: fold_all(listed))
    speed = sum(len(decode_record(value).events) for value in rolled) / seconds
    measure = "Replay under `observe`, with 20 events of one rollout to a record"
    yield Row(measure, speed, "watch events/s", None, "50,000", speed >= 50_000)


def _rollouts_beside(deployments):
    listed, rolled = _log(deployments, 3, 1, 100)
    return 1000 * best_cpu(lambda fold: fold_all(rolled, fold), lambda: fold_all(listed))
