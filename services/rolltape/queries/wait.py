"""Whether a release has succeeded, has failed, or cannot be told yet. Only the fold is read."""

import difflib
from dataclasses import dataclass
from typing import Final, Literal, get_args

from msgspec.structs import replace

from rolltape.queries.wanted import Wanted, is_same_image
from rolltape.runtime.times import lasting
from rolltape_schemas.base import SECOND, Millis, Value, to_millis
from rolltape_schemas.guards import ABORT_MANAGER, ABORTED, APPROVED, STEP, Position
from rolltape_schemas.meta import WorkloadRef
from rolltape_schemas.objects import MANAGER, Deployment
from rolltape_schemas.public import Blocker, Summary
from rolltape_streams.core.queries import PartitionView, Progress, is_notable
from rolltape_streams.core.rules import counted

# With no readiness probe, a container that is about to crash is ready too.
_LEAST_READY: Final = 5 * SECOND
# Watches are separate streams. After a list or a gap, Events and missed changes are still to come.
_TO_CATCH_UP: Final = 2 * SECOND
# The apply may have brought the Secret that old pods lack, and the kubelet looks about this often.
_TO_RETRY: Final = 15 * SECOND

Pending = Literal["absent", "progressing", "held", "soaking", "unwatched"]
Failure = Literal[
    "stalled", "past-deadline", "degraded", "paused", "superseded", "rolled-back", "deleted"
]
State = Literal["complete", Pending, Failure, "not-found"]
Outcome = Literal["complete", "failed", "waiting", "timeout", "interrupted"]


class Standing(Value, frozen=True, kw_only=True, omit_defaults=False):
    """One workload. `generation` and `revision` are those that are waited for."""

    namespace: str
    name: str
    state: State
    sentence: str
    generation: int = 0
    revision: int = 0
    replicas: int = 0
    updated: int = 0
    available: int = 0
    updated_available: int = 0
    blockers: tuple[Blocker, ...] = ()
    advice: str = ""

    @property
    def has_failed(self) -> bool:
        return self.state not in ("complete", *get_args(Pending))


class Verdict(Value, frozen=True, kw_only=True, omit_defaults=False):
    """`problem` is what no single workload tells: that none matches, or that none is watched."""

    outcome: Outcome
    seconds: float = 0
    problem: str = ""
    workloads: tuple[Standing, ...] = ()
    caveats: tuple[str, ...] = ()


@dataclass
class _Goal:
    """A workload as it was first `seen`. It `completed`, and has been well `since`, or 0."""

    first: Deployment
    seen: Millis
    revision: int = 0
    completed: Millis = 0
    since: Millis = 0


class Gate:
    """Remembers which generation it first saw of each workload. Ask it as the fold moves on."""

    def __init__(self, wanted: Wanted, soak: Millis = 0, to_start: Millis = 30 * SECOND) -> None:
        self.wanted, self._soak, self._to_start = wanted, soak, to_start
        self._goals: dict[WorkloadRef, _Goal] = {}
        self._began = self._caught_up = 0
        self._was_cut = False
        self._last: tuple[Standing, ...] = ()

    def verdict(self, view: PartitionView) -> Verdict:
        if outage := view.watch_outage():
            self._was_cut = bool(self._began)
            problem = f"The cluster is not being watched: {outage.reason or 'it is being listed'}."
            return Verdict(outcome="waiting", problem=problem, workloads=self._last)
        if self._was_cut or not self._began:
            self._caught_up = view.now + _TO_CATCH_UP
        self._began, self._was_cut = self._began or view.now, False
        selected = () if self.wanted.named else filter(self.wanted.selects, view.workloads())
        refs = sorted({*self.wanted.named, *self._goals, *map(WorkloadRef.of, selected)})
        if not refs:
            release, where = self.wanted.release, self.wanted.namespace
            what = f"is of the release {release}" if release else "matches the selector"
            outcome: Outcome = "failed" if self._is_overdue(view) else "waiting"
            return Verdict(outcome=outcome, problem=f"No workload in {where} {what}.")
        self._last = found = tuple(self._standing(each, view) for each in refs)
        if any(each.has_failed for each in found):
            return Verdict(outcome="failed", workloads=found)
        is_current = view.now >= self._caught_up or view.now < self._began + _TO_CATCH_UP
        is_complete = is_current and all(each.state == "complete" for each in found)
        return Verdict(outcome="complete" if is_complete else "waiting", workloads=found)

    def _is_overdue(self, view: PartitionView) -> bool:
        return view.now >= self._began + self._to_start

    def _standing(self, ref: WorkloadRef, view: PartitionView) -> Standing:
        blank = Standing(namespace=ref.namespace, name=ref.subject, state="absent", sentence="")
        if why := view.why_unwatched(ref):
            return replace(blank, state="unwatched", sentence=f"It cannot be seen: {why}.")
        if ref not in self._goals:
            workload = view.deployment_named(ref)
            lack = self._other_image(ref, workload) if workload else _absence(ref, view)
            if lack or not workload:
                state = "not-found" if self._is_overdue(view) else "absent"
                return replace(blank, state=state, sentence=lack)
            self._goals[ref] = _Goal(workload, view.now)
        goal = self._goals[ref]
        blank = replace(blank, generation=goal.first.generation, revision=goal.revision)
        workload = view.deployment(goal.first.uid)
        if workload is None or workload.deleting is not None:
            return replace(blank, state="deleted", sentence=f"The {ref.title} was deleted.")
        summary = view.summary(workload)[0]
        blank = replace(blank, replicas=summary.replicas, available=summary.available)
        if workload.template_hash != goal.first.template_hash:
            ending, sentence = _replacement(goal, workload, view)
            return replace(blank, state=ending, sentence=sentence)
        goal.revision = summary.revision
        found, sentence = self._judge(goal, workload, summary, view)
        return replace(
            blank,
            state=found,
            sentence=sentence or summary.sentence,
            revision=goal.revision,
            updated=summary.updated,
            updated_available=sum(each.available for each in summary.replica_sets if each.new),
            blockers=() if found == "complete" else tuple(filter(is_notable, summary.blockers)),
            advice="" if sentence and not summary.blockers else summary.advice,
        )

    def _other_image(self, ref: WorkloadRef, workload: Deployment) -> str:
        for container, given in self.wanted.named.get(ref, {}).items():
            if not is_same_image(given, stored := workload.template.images.get(container, "")):
                has = f"the image {stored} for" if stored else "no container"
                return f"It has {has} {container}, where the manifest has {given}."
        return ""

    def _judge(
        self, goal: _Goal, workload: Deployment, summary: Summary, view: PartitionView
    ) -> tuple[State, str]:
        """With a sentence, unless the summary's will do."""
        if workload.paused:
            return "paused", ""
        if summary.health == "quarantined":
            return "progressing", ""
        if workload.status.observed_generation < (generation := goal.first.generation):
            return "progressing", f"Waiting for its controller to take up generation {generation}."
        progress, is_partitioned = view.progress(workload), summary.rule == "set.partitioned"
        if view.now >= self._caught_up and (failure := _failure(goal, progress, summary, view.now)):
            return failure, ""
        if is_partitioned and not summary.updated:
            return "paused", ""
        is_whole = progress.settled or is_partitioned
        if is_whole:
            goal.completed = goal.completed or view.now
        # An autoscaler's new pods do not start the soak again. A pod that fails does.
        if progress.restarted or (progress.failing and not is_whole):
            goal.since = 0
        elif is_whole:
            goal.since = goal.since or view.now
        if not is_whole:
            return ("held", _hold(workload, summary)) if progress.held_by_guard else _way(summary)
        if progress.restarted:
            some = f"{progress.restarted[0]} was restarted, and has yet to outlive its last run."
            return "soaking", f"Every pod is available, but {some}"
        due = max(goal.since + self._soak, min(goal.since, progress.ready_since) + _LEAST_READY)
        done = _completion(summary, is_partitioned=is_partitioned)
        if view.now < due and summary.replicas:
            soak = lasting(max(self._soak, _LEAST_READY) / SECOND)
            return "soaking", f"{done} They must stay so for {soak}."
        return "complete", done + _as_a_rollback(workload, view)


def _failure(goal: _Goal, progress: Progress, summary: Summary, now: Millis) -> Failure | None:
    lacks_configuration = any(each.cause == "config" for each in summary.blockers[:1])
    if progress.stalled and not (lacks_configuration and now < goal.seen + _TO_RETRY):
        return "stalled"
    if progress.past_deadline and not progress.settled:
        return "past-deadline"
    # An outage that began earlier may be the one that this release is to end.
    if summary.outage and 0 < goal.completed <= to_millis(summary.outage.began):
        return "degraded"
    return None


def _way(summary: Summary) -> tuple[State, str]:
    if summary.rule == "wait.steady":  # by a status that trails its pods
        return "progressing", "Waiting for a pod that is no longer ready."
    return "held" if summary.health == "paused" else "progressing", ""


def _hold(workload: Deployment, summary: Summary) -> str:
    position = Position.parse(workload.labels.get(STEP, ""))
    step = f"step {position.step}" if position else "a step"
    share = f"{summary.updated} of {counted(summary.replicas, 'pod')} up to date"
    held = f"Its guard holds the canary at {step}, with {share}."
    if position and position.needs_approval and workload.labels.get(APPROVED) != str(position):
        return f"{held} It awaits `rolltape promote {WorkloadRef.of(workload)}`."
    return held


def _completion(summary: Summary, *, is_partitioned: bool) -> str:
    revision, pods = f"Revision {summary.revision}", counted(summary.replicas, "pod")
    if is_partitioned:
        return f"{revision} has {summary.updated} of {pods}, as its partition asks, all available."
    if not summary.replicas:
        return f"{revision} is in place, but no pod is desired, so none has run it."
    return f"{revision} has {summary.available} of {pods} available."


def _as_a_rollback(workload: Deployment, view: PartitionView) -> str:
    """A release may have been taken back before the wait began. Others reuse templates too."""
    if (by := workload.template_by) not in (MANAGER, ABORT_MANAGER):
        return ""
    rollout = view.latest_rollout(workload)
    return f' It is a rollback, by the program "{by}".' if rollout and rollout.returned else ""


def _replacement(goal: _Goal, workload: Deployment, view: PartitionView) -> tuple[Failure, str]:
    ours = f"revision {goal.revision}" if goal.revision else f"generation {goal.first.generation}"
    rollout, by = view.latest_rollout(workload), workload.template_by
    if workload.labels.get(ABORTED) == goal.first.template_hash:
        who = "`rolltape abort`" if by == ABORT_MANAGER else "Its guard"
        return "rolled-back", f"{who} took {ours} back."
    who = f'The program "{by}"' if by else "An unknown program"
    if rollout and rollout.template_hash == workload.template_hash and rollout.returned:
        return "rolled-back", f"{who} went back from {ours} to an earlier template."
    return "superseded", f"{who} replaced {ours} with another template."


def _absence(ref: WorkloadRef, view: PartitionView) -> str:
    if unreadable := view.unreadable_deployments().get(ref):
        return unreadable
    others = [each.name for each in view.workloads() if each.namespace == ref.namespace]
    namesakes = [each for each in others if each.endswith(f"/{ref.name}") or each == ref.name]
    near = namesakes or difflib.get_close_matches(ref.subject, others, n=1, cutoff=0.65)
    return f"There is no such {ref.title}." + (f" Did you mean {near[0]}?" if near else "")
