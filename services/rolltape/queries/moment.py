"""One partition as it stood at a moment, and how far that picture can be trusted."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final, Literal, Protocol, TypeGuard, runtime_checkable
from weakref import WeakKeyDictionary

from rolltape.engine.published_offsets import PublishedOffsets
from rolltape.engine.replayer import NotRetained, Replayer
from rolltape.queries import derived, published
from rolltape.queries.fold_cache import FoldCache, Kept, Origin, Reported
from rolltape.queries.selection import Selection
from rolltape.runtime.times import lasting, now_millis, stamp
from rolltape.store.log import IMPORTED, Log
from rolltape_schemas.base import SECOND, Millis, Value, to_millis
from rolltape_schemas.objects import Deployment
from rolltape_schemas.public import Decision, Published, RolloutEvent, Summary
from rolltape_schemas.wire import Topic
from rolltape_streams.core import ENGINE
from rolltape_streams.core.queries import PartitionView

_SILENCE: Final = 10 * SECOND  # ten missed ticks, which also leaves room for clock skew
_BEHIND: Final = 5 * SECOND
_STEPS_BACK: Final = 120 * SECOND  # how far before a moment the next question is likely to be
_TOPICS: Final[dict[type, Topic]] = {
    Decision: "decisions",
    RolloutEvent: "rollouts",
    Summary: "state",
}


class Caveat(Value, frozen=True):
    """A reason to doubt an answer."""

    about: Literal["watcher", "processor", "controller", "source", "engine"]
    sentence: str


@dataclass(frozen=True)
class Moment:
    """`time` is the moment asked for, unless nothing is known of the cluster that late.

    The replay gave the `unpublished` records, and the processor has yet to. Go on only from a
    copy of the `replayer`, which others may share.
    """

    replayer: Replayer
    time: Millis
    caveats: tuple[Caveat, ...]
    unpublished: tuple[Reported, ...]

    @property
    def view(self) -> PartitionView:
        return self.replayer.view

    def summary(self, deployment: Deployment) -> tuple[Summary, str]:
        return self.view.summary(deployment, (e.plan for e in self.unpublished if _is_action(e)))

    async def rollout_events(self, log: Log, selection: Selection) -> list[RolloutEvent]:
        found = {each.id: each for each in await published.rollout_events(log, selection)}
        for each in self.unpublished:
            chosen = selection.covers(each.namespace, each.name)
            if (
                type(each) is RolloutEvent
                and chosen
                and to_millis(each.time) >= (selection.since or 0)
            ):
                found.setdefault(each.id, each)
        return list(found.values())


@runtime_checkable
class Caching(Protocol):
    """A log as one question reads it, with the `moments` that this question has had so far."""

    folds: FoldCache
    moments: dict[tuple[int, Millis | None], Moment]


# One command may want a tape's end for a name, for the answer and for its advice. Only the
# partition last asked for is kept, as each may be large.
_tape_ends: Final = WeakKeyDictionary[Log, Moment]()


async def moment_at(log: Log, partition: int, at: Millis | None = None) -> Moment:
    """The state after every event up to `at`, or after the last one."""
    if isinstance(log, Caching):
        if (partition, at) not in log.moments:
            log.moments[partition, at] = await _from_cache(log, log.folds, partition, at)
        return log.moments[partition, at]
    if log.live or at is not None:
        return await moment_of(log, await _from_checkpoint(log, partition, at), at)
    if log not in _tape_ends or _tape_ends[log].view.partition != partition:
        _tape_ends.pop(log, None)
        _tape_ends[log] = await moment_of(log, await _from_checkpoint(log, partition, None))
    return _tape_ends[log]


async def replayer_near(log: Log, partition: int, moment: Millis) -> Replayer:
    """As `Replayer.near`, but from a fold that is kept, and keeping one if it must."""
    if isinstance(log, Caching):
        origin = await Origin.of(log, partition, moment - 1)
        if kept := log.folds.copy(origin, moment - 1):
            return kept
        if origin.checkpoint:
            with suppress(NotRetained):
                log.folds.fix(
                    new := Kept(origin, await _from_checkpoint(log, partition, moment - 1))
                )
                return new.replayer
    return await Replayer.near(log, partition, moment)


async def _from_checkpoint(log: Log, partition: int, at: Millis | None) -> Replayer:
    replayer = await Replayer.before(log, partition, at)
    await derived.add_outages(log, replayer)
    return replayer


async def _from_cache(log: Log, folds: FoldCache, partition: int, at: Millis | None) -> Moment:
    origin = await Origin.of(log, partition, at)
    if (kept := folds.take(origin, at)) is None:
        folds.fix(kept := Kept(origin, await _from_checkpoint(log, partition, at)))
    if at is not None and kept.replayer.view.now < at - 2 * _STEPS_BACK:
        earlier = await moment_of(log, kept.replayer, at - _STEPS_BACK, kept.unpublished)
        kept.unpublished = earlier.unpublished
        folds.fix(kept)
    moment = await moment_of(log, kept.replayer, at, kept.unpublished)
    kept.unpublished = moment.unpublished
    folds.give_back(kept)
    return moment


async def moment_of(
    log: Log, replayer: Replayer, at: Millis | None = None, earlier: Sequence[Reported] = ()
) -> Moment:
    """`earlier` is what the replayer has given so far, if the processor may not have."""
    asked = at if at is not None or not log.live else now_millis()
    outputs = replayer.outputs(log, at)
    replayed = [
        *earlier,
        *[each async for each in outputs if isinstance(each, Reported)],
    ]
    view = replayer.view
    ended = not log.live and await replayer.is_at_end(log)
    unwatched = (_past_the_end if ended and view.now else _unwatched)(view, asked)
    held = await PublishedOffsets.find(log, view.partition, *_TOPICS.values()) if replayed else None
    pending = tuple(e for e in replayed if held and not held.holds(_TOPICS[type(e)], e))
    overdue = pending
    if held and held.engine not in (None, ENGINE):
        # That engine had less to say, and said it at other times.
        pending = tuple(each for each in pending if not derived.is_derived(each))
        overdue = tuple(e for e in pending if isinstance(e, RolloutEvent) or _is_action(e))
    found = [unwatched, _processor_behind(view, overdue), _fell_back(view)]
    caveats = (*filter(None, found), *source_caveats(log))
    return Moment(replayer, view.now if unwatched or at is None else at, caveats, pending)


def _is_action(record: Published) -> TypeGuard[Decision]:
    return type(record) is Decision and record.kind == "action"


def source_caveats(log: Log) -> list[Caveat]:
    return [Caveat("source", sentence) for sentence in log.lacks]


def is_silence(view: PartitionView, duration: Millis) -> bool:
    """Whether so long without a record means that the watcher was down. An import has no ticks."""
    return duration > _SILENCE and view.claim != IMPORTED


def one_of_each(caveats: list[Caveat]) -> tuple[Caveat, ...]:
    """Partitions give the same caveats, with times a little apart. The last of each is kept."""
    by_topic = {each.about: each for each in caveats if each.about != "source"}
    return *by_topic.values(), *dict.fromkeys(c for c in caveats if c.about == "source")


def _past_the_end(view: PartitionView, asked: Millis | None) -> Caveat | None:
    if asked is not None and asked - view.now > _SILENCE:
        return Caveat("watcher", f"The tape ends at {stamp(view.now)}.")
    # A recording ends with an Interrupted event, which needs no caveat.
    outage = view.watch_outage()
    return _unwatched(view, None) if outage and view.now - outage.since >= _SILENCE else None


def _unwatched(view: PartitionView, asked: Millis | None) -> Caveat | None:
    if not view.now:
        return Caveat("watcher", "Nothing had been recorded yet.")
    if (outage := view.watch_outage()) and outage.since:
        return Caveat("watcher", f"Not watched since {stamp(outage.since)}: {outage.reason}.")
    if outage:
        return Caveat("watcher", "The watcher had not finished its first list.")
    if asked is not None and is_silence(view, asked - view.now):
        return Caveat(
            "watcher",
            f"Nothing was recorded for {lasting((asked - view.now) / SECOND)}, after "
            f"{stamp(view.now)}: the watcher was down, or could not reach Kafka.",
        )
    return None


def _processor_behind(view: PartitionView, unpublished: Sequence[Published]) -> Caveat | None:
    if not unpublished or to_millis(since := unpublished[0].time) >= view.now - _BEHIND:
        return None
    return Caveat(
        "processor",
        f"The processor is down or behind: its decisions since {stamp(since)} are not "
        "published. The standing shown is worked out from the events.",
    )


def _fell_back(view: PartitionView) -> Caveat | None:
    if not (view.rival and view.settings.rollouts == "act"):
        return None
    return Caveat(
        "controller",
        f'Rolltape only observes, despite --rollouts act: another controller, "'
        f'{view.rival.manager}", is at work.',
    )
