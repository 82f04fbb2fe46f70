"""Everything that a Deployment's page shows, gathered with as little folding as will do."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from rolltape.engine.replayer import NotRetained
from rolltape.errors import RolltapeError, UsageError
from rolltape.queries import published
from rolltape.queries.describe import OwnedReplicaSet, replica_sets_of
from rolltape.queries.fleet import fleet
from rolltape.queries.history import History, PastRollout, history_of
from rolltape.queries.moment import Caveat
from rolltape.queries.outages import PastOutage
from rolltape.queries.projection import Projection, project, recording_of, strategy_in
from rolltape.queries.selection import Selection
from rolltape.queries.subject import Subject, UnknownDeployment, find
from rolltape.queries.timeline import Timeline, TimelineQuery
from rolltape.queries.why import Explanation, why
from rolltape.store.log import Log
from rolltape.ui.web.index import Index
from rolltape.ui.web.listing import Rows
from rolltape_schemas.base import SECOND, Millis, Value, to_millis
from rolltape_schemas.meta import WorkloadRef
from rolltape_schemas.public import Decision
from rolltape_streams.core.model.recording import Recording

MOST_DECISIONS: Final = 1000
_MOST_TIMELINES: Final = 3  # each holds the state of a whole partition
_MINUTE: Final = 60 * SECOND
_HOUR: Final = 60 * _MINUTE
_MARGIN: Final = SECOND


class Loading(RolltapeError):
    """The fleet has not been read yet."""


class Question(Value, frozen=True):
    """A Deployment `at` a moment, or at the log's end, with a chart from `since` to `until`."""

    ref: WorkloadRef
    at: Millis | None = None
    since: Millis | None = None
    until: Millis | None = None


@dataclass(frozen=True)
class DeploymentPage:
    """`history` runs on past the moment. `decisions` are those of the timeline's span.

    If the log does not show it at the moment, `absent` says so, and the explanation is of the end.
    """

    explanation: Explanation
    replica_sets: tuple[OwnedReplicaSet, ...]
    history: History
    timeline: Timeline
    decisions: list[Decision]
    absent: UsageError | None


class PageQueries:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._timelines: dict[tuple[int, WorkloadRef], TimelineQuery] = {}
        self._past: tuple[object, Rows] | None = None
        self._recording: tuple[object, Recording | None] | None = None
        self._projection: tuple[object, Projection] | None = None

    async def fleet(self, at: Millis | None, timeout: float) -> tuple[Rows, tuple[Caveat, ...]]:
        """For the present, `timeout` is how long to wait for the caveats to be worked out."""
        index = self._index
        if at is None:
            if not index.rows:
                await index.first_reading()
            caveats = await index.caveats(timeout)
            if index.rows:
                return index.rows, caveats
            raise RolltapeError(index.trouble) if index.trouble else Loading()
        # The watcher or the processor may yet catch up, so a doubtful answer is not kept.
        past, key = self._past, (index.readings, at)
        if not past or past[0] != key or (index.source.live and past[1].fleet.caveats):
            async with index.source.in_turn(caching=False) as log:
                past = self._past = key, Rows(index.source.name, await fleet(log, at))
        return past[1], past[1].fleet.caveats

    async def deployment(self, question: Question) -> DeploymentPage:
        async with self._index.source.in_turn() as log:
            subject, latest, absent = await _subjects(log, question)
            explanation = await why(log, subject)
            rollouts = await history_of(log, latest)
            timeline = await self._timeline(
                log, question.ref, *_span(question, explanation, rollouts)
            )
            span = Selection.of(question.ref, timeline.since, timeline.until)
            decisions = await published.latest_decisions(log, span, MOST_DECISIONS)
            owned = () if absent or subject.removed else replica_sets_of(subject)
        return DeploymentPage(explanation, owned, rollouts, timeline, decisions, absent)

    async def what_if(
        self, ref: WorkloadRef, explanation: Explanation, changes: Sequence[str]
    ) -> Projection:
        """Of the rollout that is explained. The last one is kept, for the scrubber's sake."""
        overrides, rollout = strategy_in(changes), explanation.rollout
        if not (ref.is_deployment and rollout):
            return Projection("The model is of a Deployment's rollouts alone.")
        summary = self._index.rows.fleet.present.get(ref) if self._index.rows else None
        key = self._index.readings, rollout.id, summary and summary.id
        if not self._recording or self._recording[0] != key:
            async with self._index.source.in_turn() as log:
                self._recording = key, await recording_of(log, rollout)
        if not self._projection or self._projection[0] != (key, changes):
            self._projection = (key, changes), project(self._recording[1], overrides)
        return self._projection[1]

    async def _timeline(self, log: Log, ref: WorkloadRef, since: Millis, until: Millis) -> Timeline:
        key = (self._index.readings, ref)
        query = self._timelines.pop(key, None)
        if not (query and query.covers(since)):
            query = await TimelineQuery.starting(log, ref, since)
        self._timelines = dict([*self._timelines.items(), (key, query)][-_MOST_TIMELINES:])
        return await query.timeline(log, since, until)


async def _subjects(log: Log, question: Question) -> tuple[Subject, Subject, UsageError | None]:
    """At the moment and at the log's end. Either stands in for the other, where that is unknown."""
    try:
        subject = await find(log, question.ref, question.at)
    except (UnknownDeployment, NotRetained) as error:
        latest = await find(log, question.ref)
        return latest, latest, error
    with suppress(UnknownDeployment):
        return subject, await find(log, question.ref), None
    return subject, subject, None


def telling_moment(rollout: PastRollout, outages: Sequence[PastOutage]) -> Millis:
    """When what became of it shows: its trouble, if it had any, and not what came after."""
    end = to_millis(rollout.started) + round(rollout.duration_seconds * SECOND)
    if rollout.aborted:
        return max(to_millis(rollout.started), to_millis(rollout.aborted) - 1)
    if trouble := rollout.failed or rollout.stalled:
        return to_millis(trouble)
    for each in (each for each in outages if each.rollout == rollout.id):
        return to_millis(each.began) + round(each.seconds_short * SECOND / 2)
    is_cut_short = rollout.outcome in ("superseded", "removed")
    return max(to_millis(rollout.started), end - is_cut_short)


def span_of(rollout: PastRollout) -> tuple[Millis, Millis]:
    started = to_millis(rollout.started)
    return started - _MARGIN, started + round(rollout.duration_seconds * SECOND) + _MARGIN


def _span(question: Question, explanation: Explanation, history: History) -> tuple[Millis, Millis]:
    """By default a recent rollout, up to now. Of an old one, its own span if it is healthy, and
    otherwise the last hour, in which the trouble is likelier to lie."""
    moment, end = to_millis(explanation.at), to_millis(history.at) + _MARGIN
    if question.since is not None:
        return question.since, end if question.until is None else question.until
    if question.until is not None:
        return question.until - _HOUR, question.until
    rollout, until = explanation.rollout, min(end, moment + _HOUR)
    if rollout and moment - to_millis(rollout.started) < 6 * _HOUR:
        return _start_of_series(rollout, history.rollouts) - _MARGIN, until
    calm = explanation.summary.health == "healthy" and not explanation.removed
    if rollout and rollout.witnessed and calm and question.at is None:
        return span_of(rollout)
    return moment - _HOUR, until


def _start_of_series(rollout: PastRollout, rollouts: Sequence[PastRollout]) -> Millis:
    """A rollback means little without the rollout that it undid, a few minutes before."""
    started = to_millis(rollout.started)
    starts = sorted(to_millis(each.started) for each in rollouts)
    recent = [each for each in starts if started - 15 * _MINUTE < each < started]
    return min([started, *recent[-2:]])
