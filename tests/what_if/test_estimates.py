"""`replay --set` past the first difference. A second simulation shows what was the truth."""

import msgspec
import pytest

from rolltape.queries.overrides import Overrides
from rolltape.queries.selection import Selection
from rolltape_streams.core.model.estimate import Estimate, Model
from tests.queries.tools import played, tape_of
from tests.reading.tools import run
from tests.sampling import sample, sample_size
from tests.simulation.mischief import Mischief
from tests.simulation.seeds import judge
from tests.simulation.trial import Trial
from tests.what_if.tools import recordings_of

ROLLOUT = """
    startup 10
    wait 1s
    deploy web replicas=6 surge=1 unavailable=0
    wait 20s
    {}
    set web image={}
    {}
"""
SETTINGS = [
    ("maxSurge=50%", "surge=50%", "app:v2", ""),
    ("maxUnavailable=2", "unavailable=2", "app:v2", ""),
    ("strategy=Recreate", "strategy=Recreate", "app:v2", ""),
    ("minReadySeconds=5", "min-ready=5", "app:v2", ""),
    ("maxSurge=2", "surge=2", "app:v2", "wait 15s\nscale web 9"),
    ("maxSurge=2", "surge=2", "app:v2", "wait 15s\npause web\nwait 30s\nresume web"),
    ("maxSurge=2", "surge=2", "app:v2", "wait 25s\nset web image=app:v3"),
    ("maxSurge=100%", "surge=100%", "app:v2", "wait 25s\nset web image=app:v3"),
    ("maxUnavailable=50%", "unavailable=50%", "app:crash", "wait 20s\nundo web to=web-v1"),
    ("progressDeadlineSeconds=30", "deadline=30", "app:huge", "wait 50s\nundo web to=web-v1"),
]


def taped(script, folder, name="one"):
    return tape_of(played(script), folder / f"{name}.tape")


def what_if(tape, *changes):
    return run("replay", "--tape", tape, "-o", "json", *(f"--set={e}" for e in changes)).json


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return taped(ROLLOUT.format("", "app:v2", "wait 90s"), tmp_path_factory.mktemp("plain"))


@pytest.mark.parametrize(("change", "option", "image", "meanwhile"), sample(SETTINGS))
def test_an_estimate_is_what_the_other_setting_really_gives(
    change, option, image, meanwhile, tmp_path
):
    script = ROLLOUT.format("", image, f"{meanwhile}\nwait 120s")
    other = ROLLOUT.format(f"set web {option}", image, f"{meanwhile}\nwait 120s")
    estimate = what_if(taped(script, tmp_path), change)["rollouts"][1]["estimate"]
    real = msgspec.structs.asdict(recordings_of(taped(other, tmp_path, "other"))[1].figures)
    for figure in ("outcome", "lowest_available", "peak_pods"):
        assert estimate[figure] == real[figure], figure
    assert estimate["seconds"] == pytest.approx(real["seconds"], rel=0.05)
    assert estimate["pod_seconds_lost"] == pytest.approx(real["pod_seconds_lost"], rel=0.1, abs=2)
    assert estimate["least_seconds"] - 1 <= real["seconds"] <= estimate["most_seconds"] + 1


def test_several_values_make_a_table_beside_the_recorded_figures(plain):
    text = run("replay", "web", "--tape", plain, "--set", "maxSurge=1,25%,50%").out
    rows = [line.split() for line in text.splitlines() if "completed" in line]
    assert [(row[:2], row[-1]) for row in rows] == [
        (["recorded", "completed"], "7"),
        (["estimate", "maxSurge=1"], "7"),
        (["estimate", "maxSurge=25%"], "8"),
        (["estimate", "maxSurge=50%"], "9"),
    ]
    assert "First difference with maxSurge=50%" in text
    assert "Assumed for maxSurge=50%: There is room for 9 pods. Only 7 were tried." in text


def test_combinations_leave_out_what_kubernetes_refuses(plain):
    found = what_if(plain, "maxSurge=0,1", "maxUnavailable=0, 1,1")["variants"]
    assert [" ".join(each["changes"]) for each in found] == [
        "maxSurge=0 maxUnavailable=1",
        "maxSurge=1 maxUnavailable=0",
        "maxSurge=1 maxUnavailable=1",
    ]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        (["maxSurge=1,,2"], "whole number"),
        (["maxSurge=1,2", "spec.strategy.rollingUpdate.maxSurge=3"], "is repeated"),
        (["maxSurge=0,0%", "maxUnavailable=0"], "both be 0"),
        (["maxSurge=1,2,3,4,5", "maxUnavailable=1,2,3,4,5"], "25 combinations"),
        (["maxSurge=1,2", "rolltape/guard=default"], "takes no other --set"),
    ],
)
def test_bad_values_are_refused(plain, changes, complaint):
    done = run("replay", "--tape", plain, *(f"--set={each}" for each in changes))
    assert done.code == 2 and complaint in done.err


@pytest.mark.parametrize(
    ("meanwhile", "change", "because"),
    [
        ("wait 90s", "maxSurge=0", "both be 0"),
        ("wait 90s", "minReadySeconds=600", "more than minReadySeconds"),
        ("wait 3s", "maxSurge=3", "ends before a new pod had started or failed"),
        ("wait 15s\nkill watcher 30s\nwait 120s", "maxSurge=3", "not watched for all of it"),
        ("hold replicaset-controller\nwait 90s", "maxSurge=3", "ends before a new pod"),
    ],
)
def test_it_says_when_the_recording_supports_no_estimate(meanwhile, change, because, tmp_path):
    found = what_if(taped(ROLLOUT.format("", "app:v2", meanwhile), tmp_path), change)["rollouts"][1]
    assert "estimate" not in found and because in found["no_estimate"]


@pytest.mark.parametrize(("image", "outcome"), [("app:v2", None), ("app:broken", "failed")])
def test_only_a_cause_that_cannot_clear_is_taken_to_outlast_the_recording(image, outcome, tmp_path):
    script = ROLLOUT.format("set web deadline=30\nstartup 60", image, "wait 45s")
    found = what_if(taped(script, tmp_path), "progressDeadlineSeconds=600")["rollouts"][1]
    assert found.get("estimate", {}).get("outcome") == outcome
    assert outcome or "may yet have become ready" in found["no_estimate"]


def test_min_ready_seconds_is_no_first_difference(tmp_path):
    script = ROLLOUT.format("", "app:v2", "wait 90s\nundo web to=web-v1\nwait 90s")
    found = what_if(taped(script, tmp_path), "minReadySeconds=5")["rollouts"]
    assert [each["first"] for each in found] == [None] * 3


def test_no_log_breaks_the_model_or_takes_it_past_the_bounds(tmp_path):
    change = Overrides(["strategy=RollingUpdate", "maxSurge=2", "maxUnavailable=1"], Selection())
    every = []
    for seed in sample(range(12)):
        judge(trial := Trial(), Mischief(seed, trial).commands())
        every += recordings_of(tape_of(trial.sim, tmp_path / "seed.tape"))
    estimates = [(each, Model(each).estimate(change.deployment)) for each in every]
    estimates = [(each, found) for each, found in estimates if isinstance(found, Estimate)]
    assert len(estimates) >= sample_size(11)
    for each, estimate in estimates:
        forms = each.deployment, *(form for _, form in each.edits)
        before = sum(old.size for old in each.replica_sets)
        assert estimate.peak_pods <= max(before, *(form.replicas + 2 for form in forms))
        assert 0 <= estimate.least_seconds <= estimate.seconds <= estimate.most_seconds
