"""The life of a rollout, told from the objects alone, so that it is the same whoever acts."""

from typing import Final

from rolltape_schemas.base import SECOND, Millis
from rolltape_schemas.objects import CHANGE_CAUSE, Deployment, Template
from rolltape_schemas.projection.template import diff
from rolltape_schemas.public import Change, RolloutEvent, RolloutEventType
from rolltape_streams.core.journal import Journal
from rolltape_streams.core.reason import Rule, Said, counted
from rolltape_streams.core.rollouts import blockers, revisions, status, surroundings
from rolltape_streams.core.rollouts.view import Rollout, revision_of
from rolltape_streams.core.state import Memory, Run, Shortage

# The conditions get the first word: they run out a little after the deadline itself.
_STALL_MARGIN: Final = 3 * SECOND

STARTED = Rule(
    "rollout.started",
    "The template changed, or the Deployment is new.",
    "Revision {revision} began: {manager} {what}.",
)
RETURNED = Rule(
    "rollout.rolled-back",
    "The template changed back to that of an existing ReplicaSet.",
    "Revision {revision} began: {manager} went back to the template of {replica_set}.",
)
COMPLETED = Rule(
    "rollout.completed",
    "Every desired pod is up to date and available, and no old one is left.",
    "Revision {revision} completed in {seconds} s, with {desired:pod} available (at the lowest, "
    "{lowest_available}).",
)
COMPLETED_IN_GAP = Rule(
    "rollout.completed-in-gap",
    "A rollout began and completed while the cluster was not watched.",
    "Revision {revision} completed while nobody was watching, with {desired:pod} available.",
)
FAILED = Rule(
    "rollout.failed",
    "The progress deadline passed. The rollout is not stopped, and may still complete.",
    "Revision {revision} has made no progress for {deadline} s, with {available} of "
    "{desired:new pod} available.",
    "Mend the cause, or go back with `kubectl rollout undo`.",
)
SUPERSEDED = Rule(
    "rollout.superseded",
    "The template changed again before the rollout completed.",
    "Revision {revision} was replaced after {seconds} s, before it completed.",
)
PAUSED = Rule("rollout.paused", "The Deployment was paused.", "Paused at revision {revision}.")
RESUMED = Rule("rollout.resumed", "The Deployment was resumed.", "Resumed at revision {revision}.")
REMOVED = Rule("rollout.removed", "The Deployment is gone.", "Deleted at revision {revision}.")
SCALED = Rule(
    "scale.requested",
    "The desired count changed. Scaling is never a rollout.",
    "The desired count went from {was} to {desired}, set by {manager}.",
)
STALLED = Rule(
    "stall.short-of-pods",
    "Pods have been lacking for longer than the progress deadline, though no condition says so: "
    "after scaling up from zero, say, or when pods fail after a rollout has completed.",
    "Stalled for over {deadline} s, with {available} of {desired:pod} available and {updated} up "
    "to date.",
)


def note_requests(rollout: Rollout, memory: Memory, journal: Journal) -> None:
    """Announce what has been asked of the Deployment since the last look."""
    deployment = rollout.deployment
    if memory.replicas is None:
        memory.replicas, memory.paused = deployment.replicas, deployment.paused
        if not memory.witnessed:
            _join(rollout, memory, journal)
    if memory.replicas != deployment.replicas:
        manager = deployment.replicas_by
        reason = SCALED(was=memory.replicas, desired=deployment.replicas, manager=_who(manager))
        journal.record(deployment, "notice", reason.say(), manager=manager)
        memory.replicas, memory.waiting = deployment.replicas, ""
    if memory.paused != deployment.paused:
        memory.paused, memory.shortage = deployment.paused, None
        said = (PAUSED if deployment.paused else RESUMED)(revision=_revision(memory)).say()
        _announce("paused" if deployment.paused else "resumed", said, deployment, memory, journal)
    held = deployment.paused or deployment.deleting is not None
    if not (held or _present_run(deployment, memory)):
        _begin(rollout, memory, journal)


def note_outcome(rollout: Rollout, memory: Memory, journal: Journal) -> Millis:
    """Announce what has come of it. Returns when to look again, or 0."""
    if rollout.deployment.deleting is not None:
        return 0
    surroundings.note_images(rollout, memory, journal)
    run = _present_run(rollout.deployment, memory)
    wake = _conclude(rollout, run, memory, journal) if run else 0
    return wake or _watch_shortage(rollout, memory, journal)


def end(deployment: Deployment, memory: Memory, journal: Journal) -> None:
    if memory.replicas is not None:
        _announce("removed", REMOVED(revision=_revision(memory)).say(), deployment, memory, journal)


def stall(rollout: Rollout) -> Said:
    reason = STALLED(
        deadline=rollout.deployment.deadline_seconds or 0,
        available=rollout.available,
        desired=rollout.desired,
        updated=rollout.new.replicas if rollout.new else 0,
    )
    return _with_blockers(reason.say(), rollout)


def _present_run(deployment: Deployment, memory: Memory) -> Run | None:
    run = memory.run
    return run if run and run.template_hash == deployment.template_hash else None


def _join(rollout: Rollout, memory: Memory, journal: Journal) -> None:
    """A Deployment met in a list is taken as it stands: nothing about it is news."""
    deployment = rollout.deployment
    if deployment.paused and rollout.new is None:
        return
    run = memory.run = _open(rollout, journal)
    reason = status.progress_reason(deployment.status)
    alone = rollout.new is not None and not any(each.size for each in rollout.old)
    if rollout.settled or (alone and reason == status.COMPLETE):
        _complete(rollout, run, memory)
    elif reason == status.TIMED_OUT:
        _fail(rollout, run, memory)
    elif alone and reason in ("", status.PAUSED):
        run.outcome = "completed"  # short of pods, but with no sign of a rollout under way


def _begin(rollout: Rollout, memory: Memory, journal: Journal) -> None:
    deployment, previous = rollout.deployment, memory.run
    if previous and previous.outcome != "completed":
        seconds = (rollout.now - previous.started) // SECOND
        said = SUPERSEDED(revision=previous.revision, seconds=seconds).say()
        previous.outcome = "superseded"
        _announce("superseded", said, deployment, memory, journal)
        # It may have completed while nobody was watching, and must not be pruned as a failure.
        watched = previous.started > journal.state.sight.clear_until
        for each in rollout.old if watched else ():
            if revision_of(each) == previous.revision:
                memory.outcomes[each.uid] = False
    run = memory.run = _open(rollout, journal)
    run.watched = not (rollout.settled and rollout.now == journal.state.sight.clear_since)
    memory.shortage, memory.waiting, memory.told = None, "", {}
    before = max(rollout.old, key=lambda each: revision_of(each) or 0, default=None)
    changes = diff(before.template, deployment.template) if before else ()
    manager = _who(run.manager)
    if run.returned and rollout.new:
        said = RETURNED(revision=run.revision, manager=manager, replica_set=rollout.new.name).say()
        _announce("rolled-back", said, deployment, memory, journal, changes)
    else:
        edited = before or previous
        what = _summarise(changes, deployment.template) if edited else "created the Deployment"
        said = STARTED(revision=run.revision, manager=manager, what=what).say()
        _announce("started", said, deployment, memory, journal, changes)


def _open(rollout: Rollout, journal: Journal) -> Run:
    deployment, new, state = rollout.deployment, rollout.new, journal.state
    held, revision = (revision_of(new) or 0) if new else 0, revisions.next_revision(rollout)
    return Run(
        id=f"{state.log}-{state.partition}-{journal.offset}-{deployment.uid[:8]}",
        template_hash=deployment.template_hash,
        revision=max(held, revision),
        started=rollout.now,
        lowest_available=rollout.available,
        # Another controller may have renumbered it already, which leaves a history.
        returned=bool(new and (0 < held < revision or new.revision_history)),
        images=deployment.template.images,
        cause=deployment.annotations.get(CHANGE_CAUSE, ""),
        manager=deployment.template_by,
        user=deployment.user,
        source=deployment.source,
    )


def _conclude(rollout: Rollout, run: Run, memory: Memory, journal: Journal) -> Millis:
    deployment = rollout.deployment
    if run.outcome == "completed":
        if rollout.settled and rollout.new and rollout.new.uid != memory.last_completed:
            _complete(rollout, run, memory)
        return 0
    run.lowest_available = min(run.lowest_available, rollout.available)
    run.cause = deployment.annotations.get(CHANGE_CAUSE, run.cause)
    if rollout.settled:
        _complete(rollout, run, memory)
        reason = COMPLETED(
            revision=run.revision,
            seconds=(rollout.now - run.started) // SECOND,
            desired=rollout.desired,
            lowest_available=run.lowest_available,
        )
        if not run.watched:
            reason = COMPLETED_IN_GAP(revision=run.revision, desired=rollout.desired)
        _announce("completed", reason.say(), deployment, memory, journal)
    elif run.outcome == "running" and status.timed_out(deployment) and not deployment.paused:
        # The condition may be left over from the rollout before.
        deadline = deployment.deadline_seconds or 0
        if rollout.now < (due := run.started + deadline * SECOND):
            return due
        _fail(rollout, run, memory)
        reason = FAILED(
            revision=run.revision,
            deadline=deadline,
            available=rollout.new.available if rollout.new else 0,
            desired=rollout.desired,
        )
        _announce("failed", _with_blockers(reason.say(), rollout), deployment, memory, journal)
    return 0


def _complete(rollout: Rollout, run: Run, memory: Memory) -> None:
    run.outcome = "completed"
    if rollout.new:
        run.revision = max(run.revision, revision_of(rollout.new) or 0)
        # With no pod desired, nothing shows that the template works.
        if rollout.desired:
            memory.last_completed = rollout.new.uid
            memory.outcomes[rollout.new.uid] = True


def _fail(rollout: Rollout, run: Run, memory: Memory) -> None:
    run.outcome = "failed"
    if rollout.new:
        memory.outcomes[rollout.new.uid] = False


def _watch_shortage(rollout: Rollout, memory: Memory, journal: Journal) -> Millis:
    deployment, run = rollout.deployment, memory.run
    rolling_out = run is not None and run.outcome != "completed" and not deployment.paused
    short = rolling_out or rollout.available < rollout.desired
    if not short or deployment.deadline_seconds is None:
        memory.shortage = None
        return 0
    # New pods available, less old pods. Only a new best counts as progress, or a pod that flaps
    # would restart the clock for ever.
    new = rollout.new
    score = (new.available + new.replicas if new else 0) - rollout.replicas
    if memory.shortage is None or score > memory.shortage.best:
        memory.shortage = Shortage(rollout.now, score)
    shortage = memory.shortage
    if shortage.stalled:
        return 0
    if rollout.now < (due := shortage.since + deployment.deadline_seconds * SECOND + _STALL_MARGIN):
        return due
    shortage.stalled = True
    if not (run and run.outcome == "failed" and status.timed_out(deployment)):
        journal.record(deployment, "stalled", stall(rollout))
    return 0


def _with_blockers(said: Said, rollout: Rollout) -> Said:
    stopping = rollout.old if rollout.deployment.recreate else []
    starting = [each for each in reversed(rollout.all) if each not in stopping]
    return blockers.explain(said, blockers.find(rollout, starting, stopping))


def _announce(
    event: RolloutEventType,
    said: Said,
    deployment: Deployment,
    memory: Memory,
    journal: Journal,
    changes: tuple[Change, ...] = (),
) -> None:
    now, web = journal.state.now, journal.state.settings.web_url
    run = memory.run or Run("", "", 0, now, 0)
    manager = run.manager if event in ("started", "rolled-back") else ""
    journal.record(deployment, "stalled" if event == "failed" else "notice", said, manager=manager)
    journal.outputs.append(
        RolloutEvent(
            **journal.heading("rollouts", deployment),
            event=event,
            rollout=run.id,
            revision=run.revision,
            sentence=said.sentence,
            replicas=deployment.replicas,
            lowest_available=run.lowest_available,
            duration_seconds=(now - run.started) / SECOND,
            images=run.images,
            labels=deployment.labels,
            cause=run.cause,
            manager=run.manager,
            user=run.user,
            source=run.source,
            digests=run.digests,
            outcome=run.outcome,
            watched=run.watched,
            link=f"{web}/deployments/{deployment.namespace}/{deployment.name}" if web else "",
            changes=changes,
            blockers=said.blockers,
        )
    )


def _summarise(changes: tuple[Change, ...], template: Template) -> str:
    """ "set the image of app to web:v2", or the paths that changed."""
    images = {f"[{name}].image": name for name in template.images}
    known = [change for change in changes if change.change != "unknown"]
    phrases = []
    for change in known[:2]:
        container = images.get(
            change.path.removeprefix("containers").removeprefix("initContainers")
        )
        if container and change.after:
            phrases.append(f"set the image of {container} to {change.after}")
        else:
            phrases.append(f"{change.change} {change.path}")
    if len(known) > 2:
        phrases.append(f"made {counted(len(known) - 2, 'more change')}")
    return " and ".join(phrases) or "changed the template"


def _revision(memory: Memory) -> int:
    return memory.run.revision if memory.run else 0


def _who(manager: str) -> str:
    return f'the program "{manager}"' if manager else "an unknown program"
