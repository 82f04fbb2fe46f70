"""Which change bears on a cause, and whether going back a revision would undo it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rolltape_schemas.base import SECOND
from rolltape_schemas.objects import Pod, ReplicaSet
from rolltape_schemas.projection.projector import integer
from rolltape_schemas.projection.redact import DIGEST
from rolltape_schemas.projection.template import diff
from rolltape_schemas.public import Change
from rolltape_streams.core.diagnosis import outside_edits
from rolltape_streams.core.diagnosis.causes import Diagnosis
from rolltape_streams.core.diagnosis.evidence import Owner, path_of

_PROOF = 3600 * SECOND
_A_RESTART = 900 * SECOND  # at most, for a container that has been failing all its life
_MOST_NAMED = 2
_LONGEST_VALUE = 100


class _OfTemplate(NamedTuple):
    sentence: str = ""
    undo: str = ""
    bearing: Sequence[Change] = ()


def assess(diagnosis: Diagnosis, owner: Owner, failing: Sequence[Pod]) -> tuple[str, str]:
    """Sentences about the suspect, and the command that goes back to before it, if any would."""
    sentence, undo, bearing = _of_template(diagnosis, owner)
    if not (edited := outside_edits.suspect(diagnosis, owner, failing)):
        unknown = outside_edits.unknown(diagnosis, owner) if sentence and not bearing else ""
        return f"{sentence} {unknown}".strip(), undo
    if not sentence and _is_unchanged(owner):
        sentence = "The template has not changed."
    # An undo restores a checksum of the ConfigMap, but not the ConfigMap.
    helps = any(not each.path.startswith("annotations.") for each in bearing)
    return f"{sentence} {edited}".strip(), undo if helps else ""


def _is_unchanged(owner: Owner) -> bool:
    return owner.replica_set is owner.rollout.new and not owner.rollout.old


def _of_template(diagnosis: Diagnosis, owner: Owner) -> _OfTemplate:
    rollout, patterns = owner.rollout, diagnosis.cause.suspects
    if not patterns or owner.replica_set is not rollout.new:
        return _OfTemplate()
    if _has_proved_itself(diagnosis, owner):
        return _OfTemplate("The template has not changed since this revision completed.")
    if (before := _revision_before(owner)) is None:
        return _OfTemplate()
    changes = [each for each in diff(before.template, owner.replica_set.template) if _is_edit(each)]
    since = f"since revision {before.revision}"
    if not changes:
        return _OfTemplate(f"The template has not changed {since} but for a restart.")
    own = re.escape(path_of(diagnosis.container)) if diagnosis.container else r"ontainers\[.*?\]"
    bearing = [each for each in changes if re.search(patterns.replace("@", own), each.path)]
    if diagnosis.cause.quotes_suspect:
        names = set(re.split(r'[\s"/]+', diagnosis.evidence)) - {""}
        bearing = [
            each for each in bearing if each.after in names or each.path.endswith("optional")
        ]
    if not bearing:
        return _OfTemplate(f"None of the template's changes {since} is known to cause this.")
    # A change that the evidence quotes comes first.
    bearing.sort(key=lambda each: not (each.after and each.after in diagnosis.evidence))
    named = "; ".join(map(_words, bearing[:_MOST_NAMED]))
    more = f"; and {len(bearing) - _MOST_NAMED} more" if bearing[_MOST_NAMED:] else ""
    undo = owner.kubectl("rollout undo", f"--to-revision={before.revision}")
    undo = "" if rollout.deployment.paused or _did_not_work(before, owner) else undo
    return _OfTemplate(f"What changed {since}: {named}{more}.", undo, bearing)


def _has_proved_itself(diagnosis: Diagnosis, owner: Owner) -> bool:
    """A bad release can complete, as pods may be ready between crashes. So it must have lasted."""
    replica_set, old = owner.replica_set, owner.rollout.old
    if owner.lifecycle.last_completed != replica_set.uid or any(each.size for each in old):
        return False
    restarts = diagnosis.container.restarts if diagnosis.container else 0
    return not old or owner.now - replica_set.created > max(_PROOF, restarts * _A_RESTART)


def _revision_before(owner: Owner) -> ReplicaSet | None:
    """The one that still serves, or the latest that completed, or else the one before."""
    known = owner.lifecycle

    def merit(each: ReplicaSet) -> tuple[int, bool, bool, int]:
        is_last, completed = each.uid == known.last_completed, known.outcomes.get(each.uid, False)
        return each.available, is_last, completed, integer(each.revision) or 0

    unblamed = (each for each in owner.rollout.old if each.uid not in known.blamed)
    best = max(unblamed, key=merit, default=None)
    if best is None or not integer(best.revision):
        return None
    # What a rollback has just left is no revision to go back to, unless it is known to work.
    return best if any(merit(best)[:2]) or not owner.replica_set.revision_history else None


def _did_not_work(old: ReplicaSet, owner: Owner) -> bool:
    """Its rollout was seen not to complete, or else it has pods and none is available."""
    if old.available or old.uid == owner.lifecycle.last_completed:
        return False
    return not owner.lifecycle.outcomes.get(old.uid, not old.size)


def _is_edit(change: Change) -> bool:
    return not change.path.endswith("kubectl.kubernetes.io/restartedAt")


def _words(change: Change) -> str:
    values = change.before, change.after
    if change.change == "unknown":
        return f"perhaps {change.path}"
    if any(DIGEST.fullmatch(each) or len(each) > _LONGEST_VALUE for each in values):
        return change.path
    if change.change == "changed":
        return f"{change.path}, from {change.before} to {change.after}"
    return f"{change.path}, {f'added as {change.after}' if change.after else 'removed'}"
