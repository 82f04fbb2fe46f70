"""The fold of one partition: a record in, decisions out."""

from collections.abc import Iterable

import msgspec

from rolltape_schemas.base import Millis
from rolltape_schemas.events import PruneRequest, Record, Result, decode_record
from rolltape_schemas.wire import Output
from rolltape_streams.core import sight, touch
from rolltape_streams.core.evolve import evolve
from rolltape_streams.core.housekeeping.keeper import Keeper
from rolltape_streams.core.journal import Journal
from rolltape_streams.core.rollouts import observer, pacing, policy
from rolltape_streams.core.state import State
from rolltape_streams.core.timers import Timers
from rolltape_streams.core.world import World


class Fold:
    """Given the same records at the same offsets, it gives the same outputs, byte for byte."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.world = World(state)
        self._keeper = Keeper(self.world)
        self._timers = Timers(lambda: ((each.wake, uid) for uid, each in state.memories.items()))

    @classmethod
    def restore(cls, snapshot: bytes) -> "Fold":
        return cls(msgspec.json.decode(snapshot, type=State))

    def snapshot(self) -> bytes:
        return msgspec.json.encode(self.state)

    def apply(self, offset: int, value: bytes | None) -> list[Output]:
        """Fold the record at `offset`. One that has been folded already changes nothing."""
        return self.apply_record(offset, decode_record(value or b""))

    def apply_record(self, offset: int, record: Record | None) -> list[Output]:
        state = self.state
        if offset < state.next_offset:
            return []
        journal = Journal(state, offset)
        if offset > state.next_offset:
            if record and not state.log:
                state.log, state.now = record.log, record.time
            sight.damage(sight.MISSING(first=state.next_offset, last=offset - 1), journal)
        state.next_offset = offset + 1
        if record is None:
            sight.damage(sight.UNREADABLE(offset=offset), journal)
        elif not record.claim:
            for event in record.events:
                if isinstance(event, Result | PruneRequest):
                    evolve(event, self.world, journal)
        elif sight.admit(record, journal):
            state.now = max(state.now, record.time)
            for event in record.events:
                evolve(event, self.world, journal)
            sight.note_replaced_log(record, journal)
        if state.sight.clear:
            self._decide(journal)
        return journal.outputs

    def _decide(self, journal: Journal) -> None:
        state = self.state
        if state.restate_at is not None and journal.offset >= state.restate_at:
            self._restate(journal)
        for due, uid in self._timers.take_due(state.now, len(state.memories)):
            memory = state.memories.get(uid)
            if memory and memory.wake == due:
                memory.wake = 0
                journal.touch(uid, "Timer")
        soon = state.now + pacing.between_summaries(state)
        for uid in journal.stirred:
            memory = state.memories.get(uid)
            if memory and uid not in journal.touched and not 0 < memory.wake <= soon:
                self._set_timer(uid, soon)
        if state.sightings:
            observer.drop_ownerless(state)
        self._decide_rollouts(journal.touched, journal)
        # A Deployment's summary includes what housekeeping has found.
        self._decide_rollouts(self._keeper.decide(journal), journal)

    def _decide_rollouts(self, uids: Iterable[str], journal: Journal) -> None:
        state = self.state
        for uid in sorted(uids):
            deployment = state.deployments.get(uid)
            if deployment and deployment.namespace not in state.settings.closed:
                memory = state.memories[uid]
                wake = policy.decide(deployment, memory, self.world, journal)
                if wake != memory.wake:
                    self._set_timer(uid, wake)

    def _set_timer(self, uid: str, wake: Millis) -> None:
        self.state.memories[uid].wake = wake
        if wake:
            self._timers.add(wake, uid)

    def _restate(self, journal: Journal) -> None:
        self.state.restate_at = None
        for memory in self.state.memories.values():
            memory.summary_digest = 0
        self._keeper.restate(journal)
        touch.everything("Upgrade", self.world, journal)
