"""Approve a canary's step, or take a release back, with the caller's own credentials and no log."""

from collections.abc import Awaitable, Callable
from typing import Final

import msgspec

from rolltape.admin.stable import Revisions
from rolltape.errors import RolltapeError, UsageError
from rolltape.importing.look import get_workload
from rolltape.kube.client import MERGE_PATCH, ApiError, Kube
from rolltape.kube.objects import Json, annotations_of, controller_uid, labels_of
from rolltape.kube.resources import DEPLOYMENTS, REPLICA_SETS
from rolltape.kube.watch import list_all
from rolltape.services.executor.deployments import restored
from rolltape_schemas.guards import ABORT_MANAGER, APPROVED, GUARD, STEP, Position
from rolltape_schemas.meta import WorkloadRef
from rolltape_schemas.objects import REVISION
from rolltape_schemas.projection.template import canonical, template_hash

_MOST_CONFLICTS: Final = 20


async def promote(kube: Kube, ref: WorkloadRef) -> str:
    """Returns what was done, in words."""

    async def attempt(live: Json) -> str:
        at, labels = _awaiting_approval(live, ref), labels_of(live)
        step = f"step {at.step} of revision {at.revision} of {ref}"
        if labels.get(APPROVED) == labels[STEP]:
            return f"Nothing to do: {step} is approved already."
        metadata = {"resourceVersion": live["metadata"]["resourceVersion"]}
        await kube.call(
            "PATCH",
            DEPLOYMENTS.path(ref.namespace, ref.name),
            body={"metadata": metadata | {"labels": {APPROVED: labels[STEP]}}},
            content_type=MERGE_PATCH,
            params={"fieldManager": "rolltape-promote"},
        )
        return f"Approved {step}. It goes on once its hold is over and its checks pass."

    return await _write(kube, ref, attempt, lambda live: (_hash(live), labels_of(live).get(STEP)))


async def abort(kube: Kube, ref: WorkloadRef, to_revision: int | None = None) -> str:
    """Returns what was done, in words."""

    async def attempt(live: Json) -> str:
        if live["spec"].get("paused"):
            raise RolltapeError(
                f"{ref} is paused, so going back would replace no pod.",
                f"First: kubectl rollout resume -n {ref.namespace} deployment/{ref.name}",
            )
        revisions = await read_revisions(kube, live)
        target, grounds = (
            revisions.stable() if to_revision is None else (revisions.numbered(to_revision), "")
        )
        await kube.call(
            "PUT",
            DEPLOYMENTS.path(ref.namespace, ref.name),
            body=restored(live, target.live, aborts=_hash(live)),
            params={"fieldManager": ABORT_MANAGER},
        )
        return (
            f"{ref} is going back to revision {target.number} ({target.images}){grounds}. "
            "Mend the template at its source, or the next apply brings it back."
        )

    return await _write(kube, ref, attempt, _hash)


async def _write(
    kube: Kube,
    ref: WorkloadRef,
    attempt: Callable[[Json], Awaitable[str]],
    meant: Callable[[Json], object],
) -> str:
    """A status write is a conflict too. Try again, for as long as what was `meant` is the same."""
    if not ref.namespace:
        raise UsageError(f"{ref.name!r} has no namespace. Write NAMESPACE/NAME, or add -n.")
    if ref.kind != "deployment":
        raise UsageError(f"{ref} is no Deployment, and only those have guards.")
    first = live = await get_workload(kube, ref)
    for _ in range(_MOST_CONFLICTS):
        try:
            return await attempt(live)
        except ApiError as error:
            if error.status != 409:
                raise
        live = await get_workload(kube, ref)
        if meant(live) != meant(first) or live["metadata"]["uid"] != first["metadata"]["uid"]:
            break
    raise RolltapeError(f"{ref} changed meanwhile.", f'See "rolltape why {ref}", and try again.')


def _awaiting_approval(live: Json, ref: WorkloadRef) -> Position:
    labels = labels_of(live)
    at, revision = Position.parse(labels.get(STEP, "")), annotations_of(live).get(REVISION)
    if GUARD not in labels:
        because = f"it has no label {GUARD}"
    elif not at or (at.template_hash, str(at.revision)) != (_hash(live), revision):
        because = "its present release is at no step. Steps need --rollouts act and --guard act"
    elif not at.needs_approval:
        because = f"revision {at.revision} is at no step that needs approval"
    else:
        return at
    raise RolltapeError(f"{ref} has nothing to approve: {because}.", f'See "rolltape why {ref}".')


async def read_revisions(kube: Kube, live: Json) -> Revisions:
    labels, metadata = live["spec"]["selector"].get("matchLabels") or {}, live["metadata"]
    params = {"labelSelector": ",".join(f"{key}={value}" for key, value in labels.items())}
    listed = await list_all(kube, REPLICA_SETS, metadata["namespace"], params=params)
    every = map(msgspec.json.decode, listed.items)
    return Revisions.of(live, [each for each in every if controller_uid(each) == metadata["uid"]])


def _hash(live: Json) -> str:
    return template_hash(canonical(live["spec"]["template"]))
