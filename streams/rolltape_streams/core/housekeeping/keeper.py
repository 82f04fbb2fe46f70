"""Runs the housekeeping policies. Each has its own plans and faults, apart from rollouts'."""

from typing import Final

from rolltape_schemas.base import SECOND, Millis
from rolltape_schemas.events import Result
from rolltape_schemas.meta import Object
from rolltape_schemas.objects import ReplicaSet
from rolltape_schemas.public import DecisionKind, Finding, Findings, Tombstone
from rolltape_streams.core import flights
from rolltape_streams.core.housekeeping.duplicates import Duplicates
from rolltape_streams.core.housekeeping.interface import Policy, Review
from rolltape_streams.core.housekeeping.prune import Prune
from rolltape_streams.core.housekeeping.retire import Retire
from rolltape_streams.core.housekeeping.stranded import Stranded
from rolltape_streams.core.journal import Journal
from rolltape_streams.core.reason import Move, Rule, Said
from rolltape_streams.core.state import Chore, State
from rolltape_streams.core.steps import describe
from rolltape_streams.core.timers import Timers
from rolltape_streams.core.world import World

POLICIES: Final[dict[str, Policy]] = {
    policy.name: policy for policy in (Stranded(), Prune(), Retire(), Duplicates())
}
_RETRY_FAULT_AFTER: Final = 3600 * SECOND
_LONGEST_PAUSE: Final = 600 * SECOND  # a brake may hold for hours, and tidying is in no hurry
_MOST_FINDINGS: Final = 50

FAULT = Rule(
    "fault.policy",
    "A housekeeping policy raised an exception. It skips that object for an hour; rollouts and "
    "the other policies go on.",
    "The {policy} policy raised {error}, and leaves this object alone for an hour.",
    "Please report this bug.",
)
OUT_OF_BOUNDS = Rule(
    "housekeeping.namespace-not-allowed",
    "Housekeeping acts only in `--housekeeping-namespaces`: by default, all but kube-system.",
    "Would {step}, but housekeeping may not touch the namespace {namespace}.",
    "Add it to --housekeeping-namespaces, on the watcher and the executor.",
)

_Note = tuple[DecisionKind, str, Said]


class Keeper:
    def __init__(self, world: World) -> None:
        self._world = world
        self._timers = Timers(
            lambda: (
                (chore.wake, (uid, name))
                for uid, chores in world.state.chores.items()
                for name, chore in chores.items()
            )
        )

    def decide(self, journal: Journal) -> list[str]:
        """Review what is touched or due. Returns the Deployments whose findings have changed."""
        world, state = self._world, self._world.state
        awake = [policy for policy in POLICIES.values() if policy.is_awake(world)]
        if not (awake or state.chores):
            return []
        due = self._due()
        work = set(due)
        for uid in journal.touched:
            work.update((uid, name) for name in state.chores.get(uid, ()))
            for policy in awake:
                if policy.concerns(uid, world):
                    work.add((uid, policy.name))
                work.update((other, policy.name) for other in policy.dependants(uid, world))
        before: dict[str, tuple[Object, tuple[Finding, ...]]] = {}
        for uid, name in sorted(work):
            chore, subject = state.chores.get(uid, {}).get(name), subject_of(uid, world)
            if subject and subject.namespace in state.settings.closed:
                continue
            if chore is None and subject is not None:
                chore = state.chores.setdefault(uid, {})[name] = Chore(subject)
            if chore is not None:
                before.setdefault(uid, (chore.subject, state.findings(uid)))
                self._tend(POLICIES[name], chore, subject is not None, (uid, name) in due, journal)
        changed = [each for uid, (each, held) in before.items() if held != state.findings(uid)]
        # A name can pass from one object to the next, whose findings must be the last word.
        for subject in sorted(changed, key=lambda each: bool(state.findings(each.uid))):
            _publish(subject, journal)
        return [subject.uid for subject in changed if subject.uid in state.deployments]

    def restate(self, journal: Journal) -> None:
        """Publish again all that has been found."""
        state = self._world.state
        for uid, chores in sorted(state.chores.items()):
            if state.findings(uid):
                _publish(chores[min(chores)].subject, journal)

    def _tend(
        self, policy: Policy, chore: Chore, exists: bool, is_due: bool, journal: Journal
    ) -> None:
        state, uid = self._world.state, chore.subject.uid
        if exists and not is_due and (delay := policy.delay(uid, self._world)):
            wake = min(filter(None, (chore.wake, state.now + delay)))
        elif exists and state.now < chore.faulted_until:
            wake = chore.faulted_until
        else:
            if not exists and chore.pace.flight and chore.pace.flight.awaited is not None:
                chore.pace.flight = None  # nothing follows, and its namespace may go unwatched
            wake = flights.settle(chore.subject, chore.pace, journal)
            if exists:
                wake = self._review(policy, chore, wake, journal)
            else:
                # A deletion's own result often arrives after the object has gone.
                chore.findings, wake = (), wake if chore.pace.flight else 0
        if wake and wake != chore.wake:
            self._timers.add(wake, (uid, policy.name))
        chore.wake = wake
        if not (wake or chore.findings or (exists and chore.remembers)):
            del state.chores[uid][policy.name]
            if not state.chores[uid]:
                del state.chores[uid]

    def _review(self, policy: Policy, chore: Chore, held_until: Millis, journal: Journal) -> Millis:
        now = journal.state.now
        try:
            review = policy.review(chore.subject, chore, self._world)
            notes = self._act(policy, review, chore, bool(held_until), journal)
            wakes = [review.wake, flights.settle(chore.subject, chore.pace, journal)]
        except Exception as error:
            said = FAULT(policy=policy.name, error=type(error).__name__).say()
            chore.faulted_until = now + _RETRY_FAULT_AFTER
            notes, wakes = [("fault", chore.subject.name, said)], [chore.faulted_until]
        known = {(finding.rule, finding.subject) for finding in chore.findings}
        del notes[_MOST_FINDINGS:]
        for kind, about, said in notes:
            if (said.rule, about) not in known and kind != "outcome":
                journal.record(chore.subject, kind, said)
        chore.findings = tuple(
            Finding(policy.name, said.rule, about, said.sentence, said.advice)
            for _, about, said in notes
        )
        return min(filter(None, wakes), default=0)

    def _act(
        self, policy: Policy, review: Review, chore: Chore, held: bool, journal: Journal
    ) -> list[_Note]:
        """Launch what may be launched, and return all that is to be said."""
        state, subject = journal.state, chore.subject
        notes: list[_Note] = [("notice", about, reason.say()) for about, reason in review.findings]
        if policy.name == "stranded":
            return notes
        acting = state.settings.mode(policy.name) == "act"
        moves = review.asked or (review.moves if acting else [])
        if not acting:
            notes += (("notice", _target(move, subject), _would(move)) for move in review.moves)
        if not moves:
            chore.pace.failures, chore.pace.trouble, chore.pace.not_before = 0, None, 0
        elif not (review.asked or state.settings.may_tidy(subject.namespace)):
            reason = OUT_OF_BOUNDS(step=describe(moves[0].steps[0]), namespace=subject.namespace)
            notes.append(("notice", subject.name, reason.say()))
        elif not held:
            deployment = state.deployments.get(subject.uid)
            generation = deployment.generation if deployment else 0
            if chore.pace.trouble:  # each would be recorded again, though only the first is tried
                moves = moves[:1]
            flights.launch(subject, generation, policy.name, moves, chore.pace, journal)
            policy.launched([step for move in moves for step in move.steps], chore, self._world)
        if chore.pace.trouble:
            notes.append(("outcome", subject.name, chore.pace.trouble))
        return notes

    def _due(self) -> set[tuple[str, str]]:
        state, due = self._world.state, set()
        for wake, (uid, name) in self._timers.take_due(state.now, len(state.chores)):
            chore = state.chores.get(uid, {}).get(name)
            if chore and chore.wake == wake:
                chore.wake = 0
                due.add((uid, name))
        return due


def land(result: Result, state: State, journal: Journal) -> None:
    for name, chore in state.chores.get(result.uid, {}).items():
        flight = chore.pace.flight
        if flight and flight.awaited is None:
            undone = flights.land(result, chore.subject, chore.pace, journal, _LONGEST_PAUSE)
            if flight.awaited is not None:
                POLICIES[name].landed(result, undone, chore, state)
                journal.touch(result.uid, "Result", result.plan)


def hurry_pruning(replica_set: ReplicaSet, state: State) -> None:
    """Someone is waiting, and may have just lifted the brake that held it."""
    owner = replica_set.controller
    for uid in (replica_set.uid, owner.uid if owner else ""):
        if chore := state.chores.get(uid, {}).get("prune"):
            chore.pace.not_before = 0


def subject_of(uid: str, world: World) -> Object | None:
    """How an object is named in decisions. A Deployment's ReplicaSets go under its own name."""
    state = world.state
    if deployment := state.deployments.get(uid):
        namespace, name = deployment.namespace, deployment.name
    elif replica_set := state.replica_sets.get(uid):
        if replica_set.controller and replica_set.controller.uid in state.deployments:
            return None
        namespace, name = replica_set.namespace, f"replicaset/{replica_set.name}"
    elif siblings := world.siblings(uid):
        owner = siblings[0].placement.owner if siblings[0].placement else None
        if owner is None or owner.kind == "ReplicaSet":
            return None
        namespace, name = siblings[0].namespace, f"{owner.kind.lower()}/{owner.name}"
    else:
        return None
    return Object(namespace=namespace, name=name, uid=uid, version=0)


def _publish(subject: Object, journal: Journal) -> None:
    if "/" in subject.name:
        heading, findings = journal.heading("state", subject), journal.state.findings(subject.uid)
        journal.outputs.append(
            Findings(**heading, findings=findings) if findings else Tombstone(**heading)
        )


def _would(move: Move) -> Said:
    said = move.reason.say()
    sentence = f"Would {describe(move.steps[0])}: {said.sentence.partition(': ')[2]}"
    return Said(said.rule, sentence, said.numbers)


def _target(move: Move, subject: Object) -> str:
    target = getattr(move.steps[0], "target", None)
    return str(target.name) if target else subject.name
