"""The `state` topic: how each Deployment stands, at most once a second unless its health turns."""

import zlib
from typing import Any

import msgspec

from rolltape_schemas.base import Millis, to_datetime
from rolltape_schemas.public import Health, ReplicaSetSummary, Summary
from rolltape_streams.core.journal import Journal
from rolltape_streams.core.reason import Said
from rolltape_streams.core.rollouts import observer, pacing, status
from rolltape_streams.core.rollouts.view import Rollout, revision_of
from rolltape_streams.core.rollouts.waiting import Wait
from rolltape_streams.core.state import Memory


def publish(rollout: Rollout, memory: Memory, standing: Wait | Said, journal: Journal) -> Millis:
    """Publish the summary if it has changed. Returns when to try again, if it is too soon."""
    now, run = rollout.now, memory.run
    stalled = isinstance(standing, Wait) and observer.is_stall(standing.reason)
    health = _health(rollout, memory, stalled)
    headline = f"{health} {run.revision if run else 0}"
    due = memory.summarised + pacing.between_summaries(journal.state)
    if headline == memory.headline and now < due:
        return due
    fields = _describe(rollout, memory, health, standing.say())
    digest = zlib.crc32(msgspec.json.encode((journal.state.log, fields)))
    if digest != memory.summary_digest or headline != memory.headline:
        memory.headline, memory.summary_digest, memory.summarised = headline, digest, now
        journal.outputs.append(Summary(**journal.heading("state", rollout.deployment), **fields))
    return 0


def _health(rollout: Rollout, memory: Memory, stalled: bool) -> Health:
    deployment, run = rollout.deployment, memory.run
    if memory.quarantined:
        return "quarantined"
    if deployment.deleting is not None:
        return "deleting"
    if run and run.outcome == "failed" and status.timed_out(deployment):
        return "failed"
    if stalled or (memory.shortage and memory.shortage.stalled):
        return "stalled"
    if deployment.paused:
        return "paused"
    return "healthy" if rollout.settled else "progressing"


def _describe(rollout: Rollout, memory: Memory, health: Health, said: Said) -> dict[str, Any]:
    deployment, new, run = rollout.deployment, rollout.new, memory.run
    return {
        "mode": rollout.world.state.rollouts,
        "health": health,
        "rule": said.rule,
        "sentence": said.sentence,
        "advice": said.advice,
        "blockers": said.blockers,
        "revision": run.revision if run else 0,
        "replicas": rollout.desired,
        "updated": new.replicas if new else 0,
        "available": rollout.available,
        "max_surge": rollout.max_surge,
        "max_unavailable": rollout.max_unavailable,
        "strategy": "Recreate" if deployment.recreate else "RollingUpdate",
        "rollout": run.id if run else "",
        "rollout_started": to_datetime(run.started) if run else None,
        "images": deployment.template.images,
        "labels": deployment.labels,
        "findings": rollout.world.state.findings(deployment.uid),
        "replica_sets": tuple(
            ReplicaSetSummary(s.name, revision_of(s) or 0, s.size, s.available, new=s is new)
            for s in reversed(rollout.all)
            if s is new or s.size or s.replicas
        ),
    }
