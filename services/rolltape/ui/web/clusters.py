"""The clusters that one page shows. Each has its own log and index, so none waits for another."""

import asyncio
from collections.abc import Collection, Coroutine, Iterable
from dataclasses import dataclass, field
from typing import Final

from msgspec.structs import replace

from rolltape.errors import RolltapeError, UsageError
from rolltape.queries.moment import Caveat
from rolltape.queries.subject import unknown
from rolltape.runtime.service import until_first_ends
from rolltape.runtime.settings.kafka import KafkaOptions
from rolltape.runtime.times import Extent, now_millis, stamp
from rolltape.store.kafka.broker import Broker
from rolltape.store.kafka.clusters import find_clusters, run_for_each
from rolltape.ui.web.index import Index
from rolltape.ui.web.listing import Rows
from rolltape.ui.web.page_queries import Loading, PageQueries
from rolltape.ui.web.source import Source
from rolltape_schemas.base import SECOND, Millis
from rolltape_schemas.meta import WorkloadRef

_RETRY: Final = 2.0
_SAME_END: Final = 60 * SECOND


class Cluster:
    def __init__(self, source: Source) -> None:
        self.name, self.source, self.index = source.name, source, Index(source)
        self.queries = PageQueries(self.index)

    async def keep_up(self) -> None:
        await until_first_ends(self.index.keep_up(), self.index.poll_caveats())


@dataclass
class Fleets:
    """The `rows` of each cluster that has any, and why others' logs cannot be read.

    What is shown of a `stale` one may no longer hold.
    """

    rows: dict[str, Rows] = field(default_factory=dict)
    caveats: list[Caveat] = field(default_factory=list)
    troubles: dict[str, str] = field(default_factory=dict)
    stale: set[str] = field(default_factory=set)

    def with_any(self, refs: Collection[WorkloadRef]) -> list[str]:
        return [name for name, rows in self.rows.items() if any(e in rows.entries for e in refs)]

    def having(self, ref: WorkloadRef) -> list[str]:
        """The clusters that are known to have it. That none has is said only if all were read."""
        if having := self.with_any([ref]):
            return having
        self.require_all()
        raise unknown(ref, {each for rows in self.rows.values() for each in rows.entries})

    def require_all(self) -> None:
        for name, trouble in self.troubles.items():
            raise RolltapeError(
                f"the answer may lie in {name}, whose log cannot be read: {trouble}"
            )

    def namespaces(self) -> list[str]:
        return sorted({name for each in self.rows.values() for name in each.namespaces()})


class Clusters:
    """They are the `tapes`, or else whichever `kafka` names."""

    def __init__(self, tapes: Iterable[Source] = (), kafka: KafkaOptions | None = None) -> None:
        self.by_name = {each.name: Cluster(each) for each in tapes}
        self.live = kafka is not None or any(each.source.live for each in self.by_name.values())
        self.several = len(self.by_name) > 1
        self._kafka, self._trouble, self._searched = kafka, "", asyncio.Event()

    @property
    def extent(self) -> Extent | None:
        """When the tapes begin and end."""
        times = [time for each in self.by_name.values() for time in each.index.extent or ()]
        return (min(times), max(times)) if times else None

    @property
    def now(self) -> Millis:
        return self.extent[1] if self.extent else now_millis()

    def unready_reason(self) -> str | None:
        indexes = [each.index for each in self.by_name.values()]
        if any(e.rows for e in indexes) and all(e.rows or e.trouble for e in indexes):
            return None
        return next(filter(None, (self._trouble, *(e.trouble for e in indexes))), "reading the log")

    async def keep_up(self) -> None:
        if self._kafka is None:
            await until_first_ends(*(each.keep_up() for each in self.by_name.values()))
        else:
            await run_for_each(self._kafka, await self._search(self._kafka), self._take_up)

    async def chosen(self, name: str) -> list[Cluster]:
        """That one, or with no name all."""
        if self._kafka:
            await self._searched.wait()
        if not self.by_name:
            raise RolltapeError(self._trouble)
        if name and name not in self.by_name:
            raise UsageError(f"cluster = {name!r} is not one of {', '.join(self.by_name)}.")
        return [self.by_name[name]] if name else list(self.by_name.values())

    async def fleets(self, name: str, at: Millis | None, timeout: float) -> Fleets:
        """It raises only if no cluster can be shown. A past moment is folded for one at a time."""
        found, errors, turn = Fleets(), list[RolltapeError](), asyncio.Semaphore(1 if at else 1000)

        async def ask(cluster: Cluster) -> tuple[Rows, tuple[Caveat, ...]] | RolltapeError:
            try:
                async with turn:
                    return await cluster.queries.fleet(at, timeout)
            except RolltapeError as error:
                return error

        clusters = await self.chosen(name)
        for each, answer in zip(clusters, await asyncio.gather(*map(ask, clusters)), strict=True):
            if isinstance(answer, RolltapeError):
                errors.append(answer)
                is_loading = isinstance(answer, Loading)
                found.troubles[each.name] = "it is still being read." if is_loading else str(answer)
                continue
            found.rows[each.name], caveats = answer
            if at is None and (end := self._ends_early(each)):
                caveats = *caveats, Caveat("watcher", f"The tape ends at {stamp(end)}.")
            lead = f"{each.name}: " * self.several
            found.caveats += (replace(e, sentence=lead + e.sentence) for e in caveats)
            if each.index.trouble:
                found.troubles[each.name] = each.index.trouble
            if each.index.trouble or any(caveat.about == "watcher" for caveat in caveats):
                found.stale.add(each.name)
        if not found.rows:
            raise errors[0]
        return found

    def _ends_early(self, cluster: Cluster) -> Millis | None:
        own = cluster.index.extent
        return own[1] if own and own[1] < self.now - _SAME_END else None

    async def _search(self, kafka: KafkaOptions) -> list[KafkaOptions]:
        while True:
            try:
                found = await find_clusters(kafka)
            except RolltapeError as error:
                self._trouble = str(error)
                self._searched.set()
                await asyncio.sleep(_RETRY)
            else:
                self.several, self._trouble = found != [kafka], ""
                return found

    def _take_up(self, options: KafkaOptions) -> Coroutine[None, None, None]:
        cluster = self.by_name[options.cluster] = Cluster(Source(Broker(options), options.cluster))
        self._searched.set()
        return cluster.keep_up()
