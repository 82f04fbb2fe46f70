"""Where a pod may run, as far as can be told without being the scheduler."""

from collections.abc import Iterable
from dataclasses import dataclass

from rolltape_schemas.objects import Pod
from rolltape_schemas.scheduling import Node, NodeTerm, Placement, Taint, Toleration


@dataclass(frozen=True, eq=False)
class Reach:
    """The nodes that suit a pod, those of them with room, and those that it is not barred from."""

    feasible: set[str]
    roomy: set[str]
    open: set[str]
    unknowable: bool


def reach(
    placement: Placement, nodes: Iterable[Node], barred: set[tuple[str, str]] | None, node_fit: bool
) -> Reach:
    feasible = [node for node in nodes if is_feasible(placement, node)]
    roomy = [node for node in feasible if not node_fit or has_room(placement, node)]
    open = [node for node in roomy if not barred or barred.isdisjoint(node.labels.items())]
    return Reach(_names(feasible), _names(roomy), _names(open), barred is None)


def is_feasible(placement: Placement, node: Node) -> bool:
    """The pod tolerates the node's taints, and its selector and required affinity match."""
    return (
        placement.node_selector.items() <= node.labels.items()
        and all(any(_tolerates(each, t) for each in placement.tolerations) for t in node.taints)
        and (not placement.node_terms or any(_meets(term, node) for term in placement.node_terms))
    )


def has_room(placement: Placement, node: Node) -> bool:
    requests = placement.requests.items()
    return not node.unschedulable and all(node.free.get(name, 0) >= n for name, n in requests)


def barred_domains(
    pod: Pod, neighbours: Iterable[Pod], nodes: dict[str, Node]
) -> set[tuple[str, str]] | None:
    """The node labels that required anti-affinity rules out, the pod's own or its neighbours'.

    None if that depends on other namespaces, which this partition may not hold.
    """
    own = pod.placement.repulsions if pod.placement else ()
    if any(repulsion.elsewhere for repulsion in own):
        return None
    barred: set[tuple[str, str]] = set()
    for other in neighbours:
        node = nodes.get(other.node)
        if node is None or other.uid == pod.uid or other.terminal or other.placement is None:
            continue
        keys = [each.topology_key for each in own if each.selector.matches(other.labels)]
        keys += [
            r.topology_key for r in other.placement.repulsions if r.selector.matches(pod.labels)
        ]
        barred.update((key, node.labels[key]) for key in keys if key in node.labels)
    return barred


def _names(nodes: list[Node]) -> set[str]:
    return {node.name for node in nodes}


def _tolerates(toleration: Toleration, taint: Taint) -> bool:
    return (
        toleration.effect in ("", taint.effect)
        and toleration.key in ("", taint.key)
        and (toleration.operator == "Exists" or toleration.value == taint.value)
    )


def _meets(term: NodeTerm, node: Node) -> bool:
    name = {"metadata.name": node.name}
    return (
        bool(term.labels or term.fields)  # an empty term matches no node
        and all(each.holds(node.labels) for each in term.labels)
        and all(each.holds(name) for each in term.fields)
    )
