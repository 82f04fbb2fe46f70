"""Fold a partition again, from the nearest checkpoint, with no side effect."""

from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import Self

from rolltape.errors import UsageError
from rolltape.runtime.times import stamp
from rolltape.store import checkpoints
from rolltape.store.log import Log
from rolltape_schemas.base import Millis
from rolltape_schemas.events import Record, decode_record
from rolltape_schemas.wire import Output
from rolltape_streams.core import ENGINE
from rolltape_streams.core.fold import Fold
from rolltape_streams.core.queries import PartitionView


class NotRetained(UsageError):
    """The moment lies before what the log can replay."""

    def __init__(self, earliest: Millis, moment: Millis) -> None:
        self.reach = f"reaches back only to {stamp(earliest)}, and not to {stamp(moment)}."
        super().__init__(f"the log {self.reach}")


class Replayer:
    """`fold` is replaced at a checkpoint where another engine took over, as the processor's was."""

    def __init__(self, fold: Fold, takeovers_since: Millis = 0, engine: int = ENGINE) -> None:
        self.fold, self._takeovers_since = fold, takeovers_since
        self.engine = engine  # that made the state which it starts from

    @classmethod
    async def before(cls, log: Log, partition: int, moment: Millis | None) -> Self:
        """The latest state that needs no event after `moment`, with all that follow still held."""
        events = await log.span("events", partition)
        found = await checkpoints.latest(log, partition, moment)
        if found and found[0].next_offset >= events.start:
            return cls(found[1], found[0].time + 1, found[0].engine)
        self = await cls.earliest(log, partition)
        if moment is not None and self.view.now > moment:
            raise NotRetained(self.view.now, moment)
        return self

    @classmethod
    async def earliest(cls, log: Log, partition: int) -> Self:
        """The empty state, or the first checkpoint after whatever retention has deleted.

        With no such checkpoint the fold meets a gap, and knows nothing until the next list.
        """
        events = await log.span("events", partition)
        if events.start:
            async with aclosing(checkpoints.oldest_first(log, partition)) as candidates:
                async for manifest, payload in candidates:
                    usable = events.start <= manifest.next_offset <= events.stop
                    if usable and (fold := checkpoints.restore(payload)):
                        return cls(fold, manifest.time)
        return cls(Fold.empty(partition))

    @classmethod
    async def near(cls, log: Log, partition: int, moment: Millis | None) -> Self:
        """The last checkpoint before a moment, or else the earliest state."""
        with suppress(NotRetained):
            if moment is not None:
                return await cls.before(log, partition, moment - 1)
        return await cls.earliest(log, partition)

    @classmethod
    async def since(cls, log: Log, partition: int, moment: Millis | None) -> Self:
        """Ready for the first record of that moment, or for the first that the log retains."""
        self = await cls.near(log, partition, moment)
        if moment is not None and self.view.now < moment:
            await self.run(log, moment - 1)
        return self

    def copy(self) -> "Replayer":
        return Replayer(self.fold.copy(), self._takeovers_since, self.engine)

    @property
    def view(self) -> PartitionView:
        return self.fold.view

    async def is_at_end(self, log: Log) -> bool:
        return self.view.next_offset >= (await log.span("events", self.view.partition)).stop

    async def records(
        self, log: Log, until: Millis | None = None, stop: int | None = None
    ) -> AsyncGenerator[tuple[int, Record | None]]:
        """The next records, up to a moment or an offset, for the caller to `apply`.

        Kafka's index cannot find that moment: the executor stamps its results by its own clock.
        """
        partition = self.view.partition
        saved = checkpoints.oldest_first(log, partition, self._takeovers_since, until)
        takeovers = {(m.log, m.next_offset): data async for m, data in saved if m.engine_changed}
        span = await log.span("events", partition)
        offsets = range(max(self.view.next_offset, span.start), span.stop if stop is None else stop)
        async with aclosing(log.read("events", partition, offsets)) as batches:
            async for batch in batches:
                for stored in batch:
                    record = decode_record(stored.value or b"")
                    if record and until is not None and self.view.is_after(record, until):
                        return
                    if takeovers and (payload := takeovers.get((self.view.log, stored.offset))):
                        self.fold = checkpoints.restore(payload) or self.fold
                    yield stored.offset, record
                    self._takeovers_since = self.view.now

    def apply(self, offset: int, record: Record | None) -> list[Output]:
        return self.fold.apply_record(offset, record)

    async def outputs(
        self, log: Log, until: Millis | None = None, stop: int | None = None
    ) -> AsyncGenerator[Output]:
        async for offset, record in self.records(log, until, stop):
            for output in self.apply(offset, record):
                yield output

    async def run(self, log: Log, until: Millis | None = None, stop: int | None = None) -> None:
        async for _ in self.outputs(log, until, stop):
            pass
