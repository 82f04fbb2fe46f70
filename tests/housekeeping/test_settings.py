"""Housekeeping's settings, and descheduler policy files as people have them."""

import pytest
from structlog.testing import capture_logs

from rolltape.errors import UsageError
from rolltape.runtime.settings.descheduler import read_policy
from rolltape_schemas.housekeeping import Spread
from rolltape_schemas.meta import Selector
from tests.reading.tools import run

POLICY = """\
apiVersion: "descheduler/v1alpha2"
kind: "DeschedulerPolicy"
nodeSelector: "pool=web,zone in (a, b),!spot"
maxNoOfPodsToEvictPerNode: 2
maxNoOfPodsToEvictTotal: 10
profiles:
  - name: default
    pluginConfig:
      - name: DefaultEvictor
        args:
          nodeFit: true
          minReplicas: 2
          minPodAge: 1h30m
          priorityThreshold: {value: 1000}
          labelSelector:
            matchLabels: {tier: front}
          podProtections:
            defaultDisabled: [PodsWithLocalStorage]
            extraEnabled: [PodsWithPVC, PodsWithoutPDB]
      - name: RemoveDuplicates
        args:
          excludeOwnerKinds: [Job]
          namespaces:
            exclude: [batch]
      - name: LowNodeUtilization
        args:
          thresholds: {cpu: 20}
    plugins:
      balance:
        enabled: [RemoveDuplicates, LowNodeUtilization]
"""
BARE = """\
apiVersion: descheduler/v1alpha2
kind: DeschedulerPolicy
profiles:
  - pluginConfig:
      - name: RemoveDuplicates
        args:
    plugins: {balance: {enabled: [RemoveDuplicates]}}
"""


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "policy.yaml").write_bytes(text.encode(encoding))
        return read_policy(tmp_path / "policy.yaml", 300)

    return read


def test_an_existing_policy_file_is_taken_as_it_is_and_other_plugins_are_named(read):
    with capture_logs() as logs:
        spread = read(POLICY)
    assert [each["plugins"] for each in logs] == [["LowNodeUtilization"]]
    assert spread == Spread(
        nodes=spread.nodes,
        pods=Selector({"tier": "front"}),
        exclude_namespaces=("batch",),
        exclude_owner_kinds=("Job",),
        protections=("daemon-set", "system-critical", "pvc", "no-budget"),
        priority_threshold=1000,
        min_replicas=2,
        min_pod_age_seconds=5400,
        most_in_total=10,
        most_per_node=2,
    )
    assert spread.nodes.matches({"pool": "web", "zone": "b"})
    assert not spread.nodes.matches({"pool": "web", "zone": "c"})
    assert not spread.nodes.matches({"pool": "web", "zone": "b", "spot": ""})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bare_file_gives_the_defaults(read, encoding):
    assert read(BARE.replace("\n", "\r\n"), encoding) == Spread()


def with_evictor(arguments):
    return BARE.replace(
        "    plugins:", f"      - {{name: DefaultEvictor, args: {{{arguments}}}}}\n    plugins:"
    )


@pytest.mark.parametrize(
    ("arguments", "protections"),
    [
        ("evictDaemonSetPods: true, ignorePvcPods: true", "local-storage system-critical pvc"),
        ("evictLocalStoragePods: true, podProtections: {}", "daemon-set system-critical"),
        ("evictFailedBarePods: true", "daemon-set local-storage system-critical"),
        (
            "ignorePvcPods: false, podProtections: {defaultDisabled: [DaemonSetPods]}",
            "local-storage system-critical",
        ),
    ],
)
def test_a_switch_or_a_list_turns_a_protection(read, arguments, protections):
    assert read(with_evictor(arguments)).protections == tuple(protections.split())


@pytest.mark.parametrize("threshold", ["value: 0", "name: high"])
@pytest.mark.parametrize(
    "lifting",
    ["evictSystemCriticalPods: true", "podProtections: {defaultDisabled: [SystemCriticalPods]}"],
)
def test_evicting_critical_pods_lifts_the_priority_threshold(read, lifting, threshold):
    with capture_logs() as logs:
        spread = read(with_evictor(f"{lifting}, priorityThreshold: {{{threshold}}}"))
    assert spread == Spread(protections=("daemon-set", "local-storage"))
    assert ["ignoring priorityThreshold" in each["event"] for each in logs] == [True]


def test_a_pods_age_may_have_a_fraction(read):
    assert read(with_evictor("minPodAge: 1.5h")).min_pod_age_seconds == 5400


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("nodeFit", "ignorePVCPods", "unknown field `ignorePVCPods`"),
        ("nodeFit", "ignorePvcPods", "list PodsWithPVC under podProtections.extraEnabled"),
        ("nodeFit", "evictFailedBarePods", "FailedBarePods under podProtections.defaultDisabled"),
        ("PodsWithoutPDB", "PodsWithPVC", "lists PodsWithPVC more than once"),
        ("[PodsWithLocalStorage]", "[DaemonSetPods, DaemonSetPods]", "DaemonSetPods more than"),
        ("maxNoOfPodsToEvictTotal: 10", "maxNoOfPodsToEvictTotal: -1", "maxNoOfPodsToEvictTotal"),
        ("name: DefaultEvictor", "name: DefaultEvicter", "Did you mean DefaultEvictor"),
        ("1h30m", "soon", "minPodAge 'soon' is not a duration"),
        ("pool=web", "pool=>web", "is not a label selector"),
        ("[RemoveDuplicates, Low", "[Low", "must enable RemoveDuplicates in one profile, not 0"),
        ("v1alpha2", "v1alpha1", "lacks apiVersion: descheduler/v1alpha2"),
        ("minReplicas: 2", "nodeFit: false", "repeats the key 'nodeFit'"),
        ("profiles:", "profiles: [", "not valid YAML at line"),
    ],
)
def test_a_mistake_in_the_file_is_named(read, old, new, complaint):
    with pytest.raises(UsageError, match=complaint):
        read(POLICY.replace(old, new))


@pytest.mark.parametrize(
    ("flag", "complaint"),
    [
        ("--keep-complete=-1", "--keep-complete -1 is negative"),
        ("--keep-younger-than=1 month", "--keep-younger-than '1 month' is not a duration"),
        ("--removals-per-hour=-5", "--removals-per-hour -5"),
        ("--brakes=nowhere", "--brakes 'nowhere' is not NAMESPACE/NAME"),
        ("--prune=yes", "--prune"),
    ],
)
def test_a_bad_setting_is_refused_at_the_start(flag, complaint):
    done = run("run", "watcher", flag)
    assert done.code == 2 and complaint in done.err
