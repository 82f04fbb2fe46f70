"""Find the workload that someone means, though it may be mistyped, deleted or recreated."""

import difflib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import product
from typing import Final

from msgspec import structs

from rolltape.errors import UsageError
from rolltape.queries import published
from rolltape.queries.moment import Caveat, Moment, moment_at
from rolltape.queries.selection import Selection
from rolltape.runtime.times import stamp
from rolltape.store.log import Log
from rolltape_schemas.base import Millis, to_millis
from rolltape_schemas.meta import WorkloadRef
from rolltape_schemas.objects import Deployment
from rolltape_schemas.public import RolloutEvent, Summary
from rolltape_schemas.wire import Place, Topic, partition_of
from rolltape_streams.core.queries import advice_for

_KINDS: Final = {
    **dict.fromkeys(("deploy", "deployment", "deployments"), "deployment"),
    **{kind: kind for kind in ("replicaset", "statefulset", "daemonset", "replicationcontroller")},
    "rs": "replicaset",
    **dict.fromkeys(("sts", "statefulsets"), "statefulset"),
    **dict.fromkeys(("ds", "daemonsets"), "daemonset"),
}
_NAMING_TOPICS: Final[tuple[Topic, ...]] = ("rollouts", "state")


class UnknownDeployment(UsageError):
    """The log knows no such Deployment, or not at that moment."""

    def __init__(self, message: str, suggestions: Sequence[WorkloadRef] = ()) -> None:
        super().__init__(message)
        self.suggestions = suggestions


@dataclass(frozen=True)
class Subject:
    """For one that has been `removed`, the moment is the last at which it existed."""

    deployment: Deployment
    moment: Moment
    removed: datetime | None = None

    @property
    def ref(self) -> WorkloadRef:
        return WorkloadRef.of(self.deployment)


def parse(text: str, namespace: str = "") -> WorkloadRef:
    """Read NAME, NS/NAME, KIND/NAME or NS/KIND/NAME. The namespace is empty if none is given."""
    *before, name = text.strip().split("/")
    kind = "deployment"
    if before and ((word := before[-1].lower().removesuffix(".apps")) in _KINDS or before[1:]):
        kind, before = _KINDS.get(word, word), before[:-1]
    if not (name and kind) or len(before) > 1 or "" in before:
        raise UsageError(f"{text!r} does not name a Deployment. Write NAMESPACE/NAME.")
    if before and namespace not in ("", before[0]):
        raise UsageError(f"{text!r} is not in --namespace {namespace}. Give the namespace once.")
    return WorkloadRef(before[0] if before else namespace, name, kind)


async def resolve(log: Log, text: str, namespace: str = "") -> WorkloadRef:
    """A name without a namespace is looked for in all of them."""
    ref = parse(text, namespace)
    if ref.namespace:
        return ref
    known = await names(log, lambda each: each.subject == ref.subject)
    homes = sorted(each.namespace for each in known if each.subject == ref.subject)
    if not homes:
        raise unknown(ref, known)
    if len(homes) > 1:
        some = _some(homes)
        raise UsageError(f"{ref.subject} is in several namespaces. Add -n with one of {some}.")
    return ref._replace(namespace=homes[0])


async def require(log: Log, selection: Selection) -> None:
    """Refuse a namespace or a name that the log has never seen, as an empty answer looks calm."""
    namespace = selection.namespace

    def is_covered(ref: WorkloadRef) -> bool:
        return selection.covers(ref.namespace, ref.subject)

    if not namespace or any(map(is_covered, await names(log, is_covered, namespace))):
        return
    known = await names(log)
    if selection.name:
        raise unknown(WorkloadRef.parse(namespace, selection.name), known)
    homes = sorted({each.namespace for each in known})
    near = difflib.get_close_matches(namespace, homes, n=1)
    hint = f"Did you mean {near[0]}?" if near else f"It has: {_some(homes) or 'none at all'}."
    raise UnknownDeployment(f"the log has no Deployment in the namespace {namespace}. {hint}")


async def names(
    log: Log, wanted: Callable[[WorkloadRef], bool] = bool, namespace: str = ""
) -> set[WorkloadRef]:
    """Whatever exists, or has since the log's start.

    The keys of the published records are enough if one is `wanted`. A tape may lack some, and so
    may a log whose processor is behind.
    """
    partitions = Selection(namespace).partitions(log.partitions)
    keys: dict[bytes | None, Sequence[tuple[str, bytes]]] = {}
    for topic, partition in product(_NAMING_TOPICS, partitions):
        async for batch in log.read(topic, partition, await log.span(topic, partition)):
            keys |= {stored.key: stored.headers for stored in batch}
    known = {WorkloadRef.from_key(key) for key, headers in keys.items() if Place.of(headers)}
    for partition in () if log.live and any(map(wanted, known)) else partitions:
        view = (await moment_at(log, partition)).view
        known.update(view.subjects(), view.unreadable_deployments())
    return known


async def find(log: Log, ref: WorkloadRef, at: Millis | None = None) -> Subject:
    if not (ref.is_deployment or ref.is_set):
        hint = "`rolltape why` tells what is known of it."
        raise UnknownDeployment(f"{ref.subject} is no Deployment. {hint}")
    partition = partition_of(ref.namespace, log.partitions)
    moment = await moment_at(log, partition, at)
    if ref.namespace in moment.view.settings.closed:
        closed = f"The watcher may not read {ref.namespace}. This is its last view."
        moment = replace(moment, caveats=(*moment.caveats, Caveat("watcher", closed)))
    unwatched = "" if moment.view.watch_outage() else moment.view.why_unwatched(ref)
    if deployment := moment.view.deployment_named(ref):
        if unwatched:
            stale = Caveat(
                "watcher", f"{ref.title}s are not watched: {unwatched}. This may be stale."
            )
            moment = replace(moment, caveats=(*moment.caveats, stale))
        return Subject(deployment, moment)
    if sentence := moment.view.unreadable_deployments().get(ref):
        raise UnknownDeployment(f"the {sentence} Please report this bug.")
    for last, _ in await published.latest(log, "rollouts", Selection.of(ref, until=at), 1):
        place = Place.parse(last.id)
        if place and isinstance(last, RolloutEvent) and last.turn == "removed":
            before = (await moment_at(log, partition, to_millis(last.time) - 1)).replayer.copy()
            await before.run(log, to_millis(last.time), min(place.offset, moment.view.next_offset))
            if deployment := before.view.deployment_named(ref):
                final = replace(moment, replayer=before, time=before.view.now)
                return Subject(deployment, final, last.time)
    if unwatched and ref.namespace in (moment.view.settings.namespaces or (ref.namespace,)):
        raise UnknownDeployment(
            f"cannot tell of {ref}, as {ref.title}s are not watched: {unwatched}."
        )
    if ref not in (known := await names(log)):
        raise unknown(ref, known, moment.view.settings.namespaces)
    later = await published.rollout_events(log, Selection.of(ref, since=at))
    if at is not None and later:
        hint = f"Its next record is from {stamp(later[0].time)}."
    else:
        hint = " ".join(each.sentence for each in moment.caveats if each.about != "source")
    when = stamp(moment.view.now if at is None else at)
    raise UnknownDeployment(f"the log does not show {ref} at {when}. {hint}".strip(), [ref])


async def summary_of(log: Log, subject: Subject) -> tuple[Summary, str]:
    """As `Moment.summary`, less any command for a pod or a Deployment that has gone since."""
    summary, reason = subject.moment.summary(subject.deployment)
    view = subject.moment.view
    if summary.advice and not await subject.moment.replayer.is_at_end(log):
        view = (await moment_at(log, view.partition)).view
    first = next(iter(summary.blockers), None)
    if (deployment := view.deployment(summary.uid)) is None:
        advice = first.remedy if first else ""
        return structs.replace(summary, advice=advice), reason
    pods = {pod.name for each in view.snapshot(deployment).replica_sets for pod in each.pods}
    if first and first.pods and first.pods[0] not in pods and first.pods[0] in summary.advice:
        command = "" if first.pods[0] in first.command else first.command
        advice = advice_for(structs.replace(first, logs="", command=command))
        return structs.replace(summary, advice=advice), reason
    return summary, reason


def unknown(
    ref: WorkloadRef, known: Collection[WorkloadRef], watched: tuple[str, ...] = ()
) -> UnknownDeployment:
    wanted = str(ref) if ref.namespace else ref.subject
    alike = difflib.get_close_matches(ref.subject.lower(), {each.subject for each in known})
    # Someone may have pasted the name of one of its ReplicaSets or pods.
    near = sorted(
        each
        for each in known
        if each.subject in alike
        or ref.name.startswith(f"{each.name if each.is_set else each.subject}-")
        or (each.name == ref.name and (each.is_set or ref.is_set))
    )
    near.sort(key=lambda each: -difflib.SequenceMatcher(a=wanted, b=str(each)).ratio())
    if near:
        hint = f"Did you mean {' or '.join(map(str, near[:2]))}?"
    elif watched and ref.namespace not in watched:
        hint = f"The watcher is limited to the namespaces {_some(watched)}."
    elif known:
        hint = f"It has: {_some(sorted(map(str, known)))}."
    else:
        hint = "It has none at all. Are the watcher and the processor running?"
    what = "no Deployment" if ref.is_deployment else "nothing on"
    return UnknownDeployment(f"the log has {what} {wanted}. {hint}", near[:2])


def _some(items: Collection[str], most: int = 8) -> str:
    more = f" and {len(items) - most} more" if len(items) > most else ""
    return ", ".join(list(items)[:most]) + more
