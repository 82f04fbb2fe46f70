"""What is left to compare of an answer that today's engine works out afresh.

Engine 2 names causes more exactly than engine 1, and so waits, and words them, otherwise. What
release 1 recorded is not worked out afresh, and is compared whole.
"""

_PRESENT = ("summary", "troubles", "deployments")  # as the fold stands, in any answer
_NEW_RULES = ("cluster.warning", "stall.cannot-clear", "strategy.edited")
# In another mode, whole decisions differ by engine. For minReadySeconds, release 1 gave as the
# first difference the copying of that setting itself. A stall's sentence names its cause.
_OTHER_DIFFERENCES = ("--set rollouts=", "--set minReadySeconds=", "--set progressDeadlineSeconds=")


def comparable(source, ask, status, answer, *, loosely=False):
    """Some replays beyond the sample meet more of what engine 2 added, and compare `loosely`."""
    if not ask.startswith("replay") or status == 2:
        if isinstance(answer, dict):
            answer = answer | {key: _unworded(answer[key]) for key in answer.keys() & _PRESENT}
            if answer.get("removed") and "summary" in answer:  # no command would work on it
                answer["summary"].pop("advice", None)
        return status, answer
    # A replay is verified word for word. Of a dump, engine 2 also tells when a rollout began.
    if "--verify" in ask or source == "dumps.tape":
        return status in (0, 1), _shape(answer)
    if loosely and any(each in ask for each in _OTHER_DIFFERENCES):
        return status, _shape(answer)
    return status, _unworded(_without_the_new(answer) if loosely else answer, replayed=True)


def _without_the_new(value):
    """`causes` are what came since the decision before, which may be a wait."""
    if isinstance(value, list):
        return [_without_the_new(each) for each in value if not _is_new(each)]
    if isinstance(value, dict):
        return {key: _without_the_new(each) for key, each in value.items() if key != "causes"}
    return value


def _unworded(value, replayed=False):
    """A blocker keeps its family, owner and count, and a summary that had advice must have some."""
    if isinstance(value, list):
        kept = (_unworded(each, replayed) for each in value if not (replayed and _is_wait(each)))
        return [each for each in kept if not _is_idle_step(each)]
    if not isinstance(value, dict):
        return value
    found = {key: _unworded(each, replayed) for key, each in value.items()}
    if "replica_set" in found and "cause" in found:
        return found | {"detail": "", "pods": len(found.get("pods", ()))}
    if "sentence" in found and found.get("blockers", "standing" in found):
        found["sentence"] = found["sentence"].partition(";")[0]
    if "standing" in found:
        found["cause"] = bool(found.get("cause"))
    remedies = [each.get("remedy") for each in found.get("blockers", ())]
    if any((found.pop("advice", ""), *remedies)) and not replayed:
        found["advice"] = "some"
    return found | dict.fromkeys(found.keys() & {"engine", "id"} if replayed else ())


def _is_wait(value):
    return isinstance(value, dict) and value.get("kind") == "waiting"


def _is_new(value):
    """A decision that engine 1 lacked, or the caveat that the engines differ.

    Leaving duplicates is a wait, and is said again only if a review falls within a list.
    """
    return isinstance(value, dict) and (
        value.get("rule") in _NEW_RULES
        or value.get("sentence", "").startswith("Leaving ")
        or value.get("about") == "engine"
    )


def _is_idle_step(value):
    return isinstance(value, dict) and value.get("decisions") == []


def _shape(answer):
    if isinstance(answer, dict):
        return {key: type(value).__name__ for key, value in answer.items()}
    return bool(answer)
