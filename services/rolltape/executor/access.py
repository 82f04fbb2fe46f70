"""What the executor must be allowed, which follows from the policies that act."""

import structlog

from rolltape.errors import RolltapeError
from rolltape.kube.access import missing_permissions
from rolltape.kube.client import Kube
from rolltape.kube.resources import (
    CONFIG_MAPS,
    DEPLOYMENTS,
    EVENTS,
    NAMESPACES,
    PODS,
    REPLICA_SETS,
    Resource,
)
from rolltape_schemas.base import Policy
from rolltape_schemas.events import Settings
from rolltape_schemas.meta import Selector

_log = structlog.get_logger(service="executor")

Need = tuple[str, Resource, str | None]
"""A verb, a resource and a subresource."""


def _needs(verbs: str, resource: Resource, subresource: str | None = None) -> list[Need]:
    return [(verb, resource, subresource) for verb in verbs.split()]


NEEDS: dict[Policy, list[Need]] = {
    "rollouts": _needs("get list create patch delete", REPLICA_SETS)
    + _needs("get update", DEPLOYMENTS)
    + _needs("patch", DEPLOYMENTS, "status")
    + _needs("list", PODS)
    + _needs("create", EVENTS),
    "prune": _needs("get delete", REPLICA_SETS) + _needs("get", DEPLOYMENTS),
    "retire": _needs("get patch delete", REPLICA_SETS) + _needs("get patch delete", DEPLOYMENTS),
    "duplicates": _needs("get", PODS) + _needs("create", PODS, "eviction"),
}


def acts(limits: Settings) -> bool:
    return any(limits.mode(policy) == "act" for policy in NEEDS)


async def require(kube: Kube, limits: Settings) -> None:
    acting = [policy for policy in NEEDS if limits.mode(policy) == "act"]
    for policy in acting:
        allowed = () if policy == "rollouts" else limits.housekeeping_namespaces
        needs = NEEDS[policy]
        if policy == "duplicates" and limits.spread.namespaces != Selector():
            needs = needs + _needs("get", NAMESPACES)
        await _require_for(policy, needs, allowed or limits.namespaces, kube)
    if acting and acting != ["rollouts"]:
        namespace, _, name = limits.brakes.partition("/")
        if (await kube.request("GET", CONFIG_MAPS.path(namespace, name))).status == 403:
            raise RolltapeError(
                f"no permission to use the ConfigMap {limits.brakes}, which holds the brakes. "
                "Grant get, create and update on it, or name another with --brakes."
            )


async def _require_for(
    policy: Policy, needs: list[Need], namespaces: tuple[str, ...], kube: Kube
) -> None:
    """One namespace that permits nothing, as after its deletion, does not stop the others."""
    scopes = namespaces or (None,)
    lacking = {scope: await missing_permissions(kube, needs, scope) for scope in scopes}
    all_there = len({need for need in needs if need[1].namespaced})
    closed = [scope for scope, missing in lacking.items() if len(missing) >= all_there]
    for scope, missing in lacking.items():
        if scope in closed and len(closed) < len(lacking):
            _log.error(f"--{policy} act is permitted nothing there", namespace=scope)
        elif missing:
            where = f"the namespace {scope}" if scope else "all namespaces"
            raise RolltapeError(
                f"--{policy} act lacks permission, in {where}, to: {', '.join(missing)}. "
                "Grant that, or only observe."
            )
