"""What a guard asks of a release, what it measures, and what it keeps on the Deployment."""

from typing import Final, NamedTuple, Self

from rolltape_schemas.base import Millis, Value

GUARD: Final = "rolltape/guard"
"""The label that names a Deployment's guard. The next three are written for it."""

STEP: Final = "rolltape/step"
APPROVED: Final = "rolltape/approved"  # the value of STEP that was approved
ABORTED: Final = "rolltape/aborted"  # the hash of the template that was last taken back
ABORT_MANAGER: Final = "rolltape-abort"  # the field manager of an abort by hand

_APPROVAL: Final = "-approval"


class CanaryStep(Value, frozen=True):
    """Run so many `pods`, or that `percent`, of the new revision. With neither, the count stays."""

    pods: int = 0
    percent: int = 0
    hold_seconds: int = 0
    approve: bool = False


class Check(Value, frozen=True):
    """The bounds are on the query's value or, if `relative`, on its ratio to the stable revision's.

    So many `failures` in a row take the release back.
    """

    name: str
    query: str
    max: float | None = None
    min: float | None = None
    relative: bool = False
    every_seconds: int = 30
    failures: int = 2


class GuardSpec(Value, frozen=True):
    steps: tuple[CanaryStep, ...] = ()
    soak_seconds: int = 600
    checks: tuple[Check, ...] = ()


BUILT_IN: Final = {"default": GuardSpec()}


class Measurement(Value, frozen=True, kw_only=True, tag=True):
    """The answer to a `Measure`. A value is a finite number, or None for no data.

    `problem` says why there is none for the new revision. It is `rejected` if the fault is the
    query's.
    """

    uid: str
    rollout: str
    check: str
    requested: Millis
    value: float | None = None
    stable: float | None = None
    problem: str = ""
    rejected: bool = False


class Position(NamedTuple):
    """The value of STEP. Steps count from 1, and the one after the last means that all are done."""

    template_hash: str
    revision: int
    step: int
    needs_approval: bool = False

    @classmethod
    def parse(cls, label: str) -> Self | None:
        match label.removesuffix(_APPROVAL).split("."):
            case [hash, revision, step] if revision.isdecimal() and step.isdecimal():
                return cls(hash, int(revision), int(step), label.endswith(_APPROVAL))
        return None

    def __str__(self) -> str:
        return f"{self.template_hash}.{self.revision}.{self.step}{_APPROVAL * self.needs_approval}"
