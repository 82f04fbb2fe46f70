"""The rollouts policy: tell each Deployment's story, then act on it or explain who does."""

from typing import Final

from rolltape_schemas.base import Millis
from rolltape_schemas.commands import RollBack, WriteStatus
from rolltape_schemas.events import RivalSeen
from rolltape_schemas.objects import Deployment, ReplicaSet
from rolltape_schemas.public import DecisionKind, Tombstone
from rolltape_streams.core import flights
from rolltape_streams.core.journal import Journal
from rolltape_streams.core.reason import Move, Rule, Said
from rolltape_streams.core.rollouts import (
    observer,
    pacing,
    rollback,
    status,
    story,
    summary,
    sync,
    waiting,
)
from rolltape_streams.core.rollouts.view import OPTIONS, Rollout
from rolltape_streams.core.rollouts.waiting import Wait
from rolltape_streams.core.state import Memory, State
from rolltape_streams.core.steps import describe
from rolltape_streams.core.world import World

NAME: Final = "rollouts"

FAULT = Rule(
    "fault.quarantined",
    "A rule raised an exception. That Deployment alone is left as it is, until it is edited.",
    "A rule raised {error} at generation {generation}; this Deployment is left alone until its "
    "next edit.",
    "Please report this bug. Any edit to the Deployment makes Rolltape try again.",
)
RIVAL = Rule(
    "mode.gave-way",
    "Under `act`, another Deployment controller was seen writing. Rolltape only observes from "
    "then on, until the watcher is restarted.",
    'Stopped acting on every Deployment: another controller, "{manager}", wrote to {kind} {name}.',
    "Start kube-controller-manager with --controllers=*,-deployment, then restart the watcher.",
)
INACTIVE = Rule(
    "mode.label-inactive",
    "A `rolltape/` option needs `--rollouts act`, and the value `true`.",
    "The label {label} has no effect: {because}.",
)


def decide(deployment: Deployment, memory: Memory, world: World, journal: Journal) -> Millis:
    """Decide one Deployment. Returns when to decide it again though nothing changes, or 0."""
    if memory.quarantined == deployment.generation:
        return 0
    memory.quarantined = 0
    try:
        return _decide(Rollout.of(deployment, world), memory, journal)
    except Exception as error:
        # Only the type: an exception's text can hold an address, which no replay would repeat.
        said = FAULT(error=type(error).__name__, generation=deployment.generation).say()
        memory.quarantined = deployment.generation
        world.state.sightings.pop(deployment.uid, None)
        journal.record(deployment, "fault", said)
        bare = Rollout(deployment, None, [], deployment.replicas, 0, 0, True, world)
        summary.publish(bare, memory, said, journal)
        return 0


def give_way(rival: RivalSeen, world: World, journal: Journal) -> None:
    state = world.state
    if state.rollouts == "act":
        state.rival = rival
        name = f"{rival.namespace}/{rival.name}"
        said = RIVAL(manager=rival.manager, kind=rival.kind, name=name).say()
        journal.record(None, "fault", said, manager=rival.manager)
        for uid in state.deployments:
            journal.touch(uid, "RivalSeen")


def note_progress(before: ReplicaSet, after: ReplicaSet, state: State) -> None:
    """Across a gap in watching, only the Deployment's stored status says what is news."""
    if not (after.controller and state.sight.clear and state.rollouts == "act"):
        return
    deployment = state.deployments.get(after.controller.uid)
    if deployment and not deployment.paused and status.is_progress(before, after, deployment):
        state.memories[deployment.uid].progressed = True


def bid_farewell(deployment: Deployment, world: World, journal: Journal) -> None:
    memory = world.state.memories[deployment.uid]
    flights.abandon(deployment, memory.pace, journal)
    story.end(deployment, memory, journal)
    journal.outputs.append(Tombstone(**journal.heading("state", deployment)))


def _decide(rollout: Rollout, memory: Memory, journal: Journal) -> Millis:
    mode = journal.state.rollouts
    held_until = flights.settle(rollout.deployment, memory.pace, journal)
    story.note_requests(rollout, memory, journal)
    _note_inactive_labels(rollout, memory, journal)
    # In this order, since one record may hold a rollout's last resize and its completion.
    unjudged = observer.explain_resizes(rollout, memory, journal) if mode == "observe" else 0
    wakes = [story.note_outcome(rollout, memory, journal), held_until, unjudged]
    standing: Wait | Said
    if mode == "act":
        hold = _hold(rollout, memory, journal) if held_until else None
        standing = hold or _act(rollout, memory, journal, wakes, held=bool(held_until))
    elif mode == "observe":
        standing, due = observer.standing(rollout, memory)
        wakes.append(due)
        if standing.reason.rule is not observer.PENDING:
            kind: DecisionKind = "stalled" if observer.is_stall(standing.reason) else "waiting"
            _record_wait(rollout, memory, standing, journal, kind)
    else:
        standing = waiting.explain(rollout)
    wakes.append(summary.publish(rollout, memory, standing, journal))
    return min(filter(None, wakes), default=0)


def _hold(rollout: Rollout, memory: Memory, journal: Journal) -> Wait | Said | None:
    """Why no plan may go, where that is worth telling."""
    flight, trouble = memory.pace.flight, memory.pace.trouble
    if flight is None:
        return trouble
    standing = trouble or Wait(rollout, flights.awaiting(flight))
    if rollout.now >= flight.issued + flights.SLOW_AFTER:
        _record_wait(rollout, memory, standing, journal)
    return standing


def _act(
    rollout: Rollout, memory: Memory, journal: Journal, wakes: list[Millis], *, held: bool
) -> Wait | Said:
    """Launch the next plan unless `held`, and add to `wakes`. Returns how things then stand."""
    deployment, pace = rollout.deployment, memory.pace
    moves, deadline = sync.sync(rollout, memory)
    wakes.append(deadline)
    retreat = rollback.automatic(rollout, memory)
    if not isinstance(retreat, Move):
        wakes.append(retreat)
    elif not (moves and pace.failed_at(RollBack)):  # a refused one must not hold up scaling
        moves = [retreat]
    last = moves[-1].steps[-1] if moves else None
    if isinstance(last, WriteStatus) and not held:
        soonest = pacing.counts_due(deployment, memory, journal.state)
        if rollout.now < soonest and status.can_wait(deployment, last):
            moves.pop()
            wakes.append(soonest)
        else:
            memory.status_written, memory.progressed = rollout.now, False
    elif not held:
        memory.progressed = False
    busy = any(move.reason.rule is not status.WRITE for move in moves)
    if not moves:
        pace.failures, pace.trouble = 0, None
    elif not held:
        if moves[0] is retreat:
            rollback.note_attempt(rollout, memory)
        flights.launch(deployment, deployment.generation, NAME, moves, pace, journal)
        pacing.note_plan(moves, journal.state)
        wakes.append(rollout.now + flights.SLOW_AFTER)
    if busy:
        memory.waiting = ""
        return pace.trouble or Wait(rollout, flights.UNANSWERED(step=describe(moves[0].steps[0])))
    wait = waiting.explain(rollout)
    _record_wait(rollout, memory, wait, journal)
    return wait


def _record_wait(
    rollout: Rollout,
    memory: Memory,
    wait: Wait | Said,
    journal: Journal,
    kind: DecisionKind = "waiting",
) -> None:
    topic = wait.topic() if isinstance(wait, Wait) else wait.rule
    if topic != memory.waiting:
        memory.waiting = topic
        journal.record(rollout.deployment, kind, wait.say())


def _note_inactive_labels(rollout: Rollout, memory: Memory, journal: Journal) -> None:
    labels = rollout.deployment.labels
    if not memory.inactive_labels and labels.keys().isdisjoint(OPTIONS):
        return
    inactive = tuple(
        f"{label}={labels[label]}"
        for label in OPTIONS
        if labels.get(label, "false") != "false" and not rollout.opted(label)
    )
    for label in inactive:
        if label not in memory.inactive_labels:
            valid = label.endswith("=true")
            because = "it needs --rollouts act" if valid else 'its value must be "true" or "false"'
            journal.record(
                rollout.deployment, "notice", INACTIVE(label=label, because=because).say()
            )
    memory.inactive_labels = inactive
