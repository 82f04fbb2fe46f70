"""A watcher: the real feeds and projection, behind watches that lag and break."""

import msgspec

from rolltape.services.watcher.configurations import ConfigurationFilter
from rolltape.services.watcher.feed import EVERYWHERE, Feed
from rolltape.services.watcher.kinds import watched_kinds
from rolltape_schemas.commands import Dismiss, Measure, Relist, decode_command
from rolltape_schemas.events import Claim, Interrupted, Tick, encode_record
from rolltape_schemas.projection.projector import Projector
from rolltape_schemas.projection.redact import Redactor
from rolltape_schemas.wire import TO_WATCHER


class _Watch:
    """One connection. Its changes arrive in order, however late."""

    def __init__(self, feed):
        self.feed, self.busy_until = feed, 0


class Watcher:
    """One claim's worth of watching. While it is frozen, its records wait in its own memory."""

    def __init__(self, sim, claim, key, replaces):
        self.sim, self.clock, self.claim = sim, sim.clock, claim
        self.alive, self.frozen_until = True, 0
        settings, self._since = sim.settings, self._now()
        self._feeds = [
            Feed(kind, scope, report_rivals=settings.rollouts == "act")
            for kind in watched_kinds(settings, Projector(Redactor(key)))
            for scope in settings.namespaces or (EVERYWHERE,)
        ]
        self._only_read = ConfigurationFilter()
        self._log, self._watches, self._waiting = sim.log, {}, []
        self._put(Claim(replaces=replaces))
        self._put(settings)
        for feed in self._feeds:
            self.clock.soon(self._list, feed)
        self.clock.after(1, self._keep_ticking)

    def notice(self, change):
        namespace, lag = change.object["metadata"].get("namespace"), self.sim.lags[change.kind]
        for feed, watch in self._watches.items():
            if feed.kind.name == change.kind and feed.scope in (EVERYWHERE, namespace):
                due = max(watch.busy_until, self.clock.now + self.clock.delay(), lag)
                watch.busy_until = due
                self.clock.at(due, self._changed, watch, change)

    def lags_until(self):
        return max((watch.busy_until for watch in self._watches.values()), default=0)

    def obey(self, stored):
        if stored.key == TO_WATCHER:
            due = max(self.clock.now + self.clock.delay(), self.frozen_until)
            self.clock.at(due, self._obey, decode_command(stored.value))

    def interrupt(self, kind, seconds):
        """Break the watch of a kind, losing what was on its way, and list again later."""
        for feed in [feed for feed in self._watches if feed.kind.name == kind]:
            if len(self._watches) == len(self._feeds):
                self._put(Interrupted(f"the watch of {feed.kind.resource.plural} failed (410)"))
            del self._watches[feed]
            self._only_read.interrupted(kind, feed.scope, self._now())
            self.clock.after(seconds, self._list, feed)

    def stop(self):
        self._put(Interrupted("the watcher stopped"))
        self._append(len(self._waiting))
        self.kill()

    def kill(self):
        self.alive, self._watches = False, {}
        self.sim.watchers.remove(self)

    def _obey(self, command):
        if self.alive and isinstance(command, Measure):
            self._put(self.sim.prometheus.answer(command))
        asked = isinstance(command, Relist) and command.since >= self._since
        if self.alive and (asked or command == Dismiss(claim=self.claim)):
            self.stop()
            if not self.sim.watchers:
                self.sim.start_watcher()

    def _list(self, feed):
        if self.alive:
            server = self.sim.server
            items = map(msgspec.json.encode, server.list(feed.kind.name, feed.scope))
            for _, event in self._only_read(feed.listed(items, server.version, self._now())):
                self._put(event)
            self._watches[feed] = _Watch(feed)
            self._tick()

    def _changed(self, watch, change):
        if self._watches.get(watch.feed) is watch:
            raw = msgspec.json.encode(change.object)
            for _, event in self._only_read(watch.feed.changed(raw, deleted=change.removed)):
                self._put(event)

    def _keep_ticking(self):
        if self.alive:
            self._tick()
            self.clock.at(
                max(self.clock.now + self.sim.between_ticks, self.frozen_until), self._keep_ticking
            )

    def _tick(self):
        if len(self._watches) == len(self._feeds):
            self._put(Tick())

    def _put(self, event):
        if not self._waiting:
            self.clock.soon(self._send)
        self._waiting.append((self._now(), msgspec.json.encode(event)))

    def _send(self, most=None):
        if not self.alive:
            return
        if self.clock.now < self.frozen_until:
            self.clock.at(self.frozen_until, self._send, most or len(self._waiting))
            return
        # A full record may end anywhere, even in the middle of a list.
        self._append(most or (self.clock.random.randint(1, 30) if self.clock.jitters else 1000))
        if self._waiting:
            self.clock.soon(self._send)

    def _append(self, count):
        packed, self._waiting = self._waiting[:count], self._waiting[count:]
        time, events = packed[-1][0], [event for _, event in packed]
        record = encode_record(self._log, self.claim, time, events)
        self.sim.kafka.append("events", record, timestamp=time)

    def _now(self):
        return self.clock.now + self.sim.skews["watcher"]
