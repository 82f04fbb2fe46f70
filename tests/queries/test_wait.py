"""What `rolltape wait` makes of edits, stale statuses and gaps, and how it reads its input."""

import json

import pytest

from rolltape.errors import UsageError
from rolltape.importing.manifests import workloads_in
from rolltape.queries.wait import Gate, Standing, Verdict
from rolltape.queries.wanted import Wanted, is_same_image, label_selector
from rolltape.ui.text import wait as text
from rolltape.ui.text.terminal import show_json
from rolltape_schemas.events import Interrupted
from rolltape_schemas.meta import WorkloadRef
from rolltape_schemas.public import Blocker
from tests.core.sets import Sets, template
from tests.queries.tools import played
from tests.reading.tools import run


class Waiting(Sets):
    def begin(self, images=None, **options):
        self.gate = Gate(Wanted({self.ref: images or {}}), **options)
        return self.after(0)

    def after(self, seconds):
        self.gate.verdict(self.fold.view)
        self.wait(seconds)
        self.verdict = self.gate.verdict(self.fold.view)
        [self.standing] = self.verdict.workloads
        return self.standing.state

    def deploy(
        self, generation, observed, *, revision=2, condition=None, labels=None, manager="", **spec
    ):
        spec |= {"selector": {"matchLabels": {"app": "db"}}, "template": template(revision)}
        status = {"observedGeneration": observed}
        if condition:
            message = f'ReplicaSet "{condition[1]}" is as it is.'
            progressing = {"type": "Progressing", "status": "True", "reason": condition[0]}
            status["conditions"] = [progressing | {"message": message}]
        meta = {"generation": generation, "labels": labels or {}}
        if manager:
            owned = {"f:spec": {"f:template": {"f:spec": {}}}}
            meta["managedFields"] = [{"manager": manager, "time": self.time(), "fieldsV1": owned}]
        self.put("Deployment", "db", meta, spec={"replicas": 2, **spec}, status=status)

    def replica_set(self, revision, size, available):
        uid = self.objects["Deployment", "db"]["metadata"]["uid"]
        owner = {"kind": "Deployment", "name": "db", "uid": uid, "controller": True}
        meta = {"ownerReferences": [owner], "labels": {"app": "db"}}
        meta["annotations"] = {"deployment.kubernetes.io/revision": str(revision)}
        spec = {"replicas": size, "template": template(revision)}
        status = {"replicas": size, "readyReplicas": available, "availableReplicas": available}
        self.put("ReplicaSet", f"db-{revision}", meta, spec=spec, status=status)


@pytest.fixture
def web():
    """A Deployment that is halfway from revision 1 to revision 2."""
    made = Waiting("Deployment")
    made.deploy(1, 1, revision=1)
    made.replica_set(1, 1, 1)
    made.deploy(2, 2)
    made.replica_set(2, 1, 1)
    return made


def finish(web, size=2):
    web.replica_set(1, 0, 0)
    web.replica_set(2, size, size)


def test_a_status_older_than_the_generation_does_not_pass(web):
    finish(web)
    web.deploy(3, 2, minReadySeconds=1)
    assert web.begin() == web.after(60) == "progressing"
    web.deploy(3, 3, minReadySeconds=1)
    assert web.after(0) == "complete"


def test_an_autoscaler_neither_supersedes_it_nor_starts_its_soak_again(web):
    finish(web)
    assert web.begin(soak=30_000) == web.after(20) == "soaking"
    web.deploy(3, 2, replicas=3)
    assert web.after(5) == "progressing"
    finish(web, 3)
    assert web.after(5) == "complete" and web.standing.generation == 2


@pytest.mark.parametrize(
    ("edit", "state"),
    [
        ({"revision": 3}, "superseded"),
        ({"revision": 1}, "rolled-back"),
        ({"paused": True}, "paused"),
    ],
)
def test_an_edit_ends_it(web, edit, state):
    web.begin()
    web.deploy(3, 2, **edit)
    assert web.after(0) == state and web.verdict.outcome == "failed"


def test_a_namesake_is_not_the_one_that_was_waited_for(web):
    web.begin()
    web.remove("Deployment", "db")
    web.deploy(1, 1)
    assert web.after(0) == "deleted"


@pytest.mark.parametrize(("of", "state"), [("db-1", "progressing"), ("db-2", "past-deadline")])
def test_a_deadline_counts_only_if_it_is_this_revisions(web, of, state):
    web.deploy(2, 2, condition=("ProgressDeadlineExceeded", of))
    web.begin()
    assert web.after(5) == state


def test_a_canary_is_held_until_its_guard_takes_it_back(web):
    hash = web.fold.view.deployment_named(web.ref).template_hash
    web.deploy(
        2, 2, condition=("CanaryHold", "db-2"), labels={"rolltape/step": f"{hash}.2.3-approval"}
    )
    assert web.begin() == web.after(700) == "held"
    assert "step 3" in web.standing.sentence and "rolltape promote shop/db" in web.standing.sentence
    assert web.standing.advice == ""
    web.deploy(3, 2, revision=1, labels={"rolltape/aborted": hash})
    assert web.after(0) == "rolled-back"
    assert web.standing.sentence == "Its guard took revision 2 back."


def test_an_abort_by_hand_is_not_put_down_to_the_guard(web):
    hash = web.fold.view.deployment_named(web.ref).template_hash
    web.begin()
    web.deploy(3, 2, revision=1, labels={"rolltape/aborted": hash}, manager="rolltape-abort")
    assert web.after(0) == "rolled-back"
    assert web.standing.sentence == "`rolltape abort` took revision 2 back."


@pytest.mark.parametrize(
    ("then", "is_told"),
    [
        ("", True),
        ("set web image=app:v3", False),
        ("set web image=app:v3\nwait 20s\nset web image=app:v1 by=argocd", False),
    ],
)
def test_a_wait_that_begins_after_an_abort_says_so(then, is_told):
    guarded = "settings guard=act\ngiven web replicas=2 rolltape/guard=default"
    sim = played(f"{guarded}\nset web image=app:broken\nwait 40s\n{then}\nwait 20s")
    gate = Gate(Wanted({WorkloadRef("default", "web"): {}}))
    [standing] = gate.verdict(sim.processors[-1].partition.fold.view).workloads
    assert standing.state == "complete"
    told = standing.sentence.partition(" available.")[2]
    assert told == (' It is a rollback, by the program "rolltape".' if is_told else "")


def test_nothing_passes_while_the_watch_is_cut_or_before_it_has_caught_up(web):
    finish(web)
    web.begin(soak=10_000)
    web.now += 60_000
    web.write(Interrupted("the watch of pods failed"))
    cut = web.gate.verdict(web.fold.view)
    assert cut.outcome == "waiting" and "the watch of pods failed" in cut.problem
    web.claim()
    assert web.gate.verdict(web.fold.view).outcome == "waiting"
    assert web.after(5) == web.verdict.outcome == "complete"


def test_the_release_before_does_not_pass_for_the_manifests(web):
    finish(web)
    assert web.begin({"app": "app:v3"}) == "absent"
    assert web.after(30) == "not-found" and "app:v2 for app" in web.standing.sentence
    web.begin({"app": "app:v3"})
    web.deploy(3, 3, revision=3)
    assert web.after(60) == "progressing"


@pytest.mark.parametrize("wanted", [{"labels": label_selector("a=b")}, {"release": "shop"}])
def test_to_match_nothing_is_no_success(web, wanted):
    gate = Gate(Wanted(**wanted).within("shop"))
    assert gate.verdict(web.fold.view).outcome == "waiting"
    web.wait(30)
    assert gate.verdict(web.fold.view).outcome == "failed"


@pytest.mark.parametrize(
    ("strategy", "state"),
    [({"type": "OnDelete"}, "held"), ({"rollingUpdate": {"partition": 2}}, "paused")],
)
def test_a_stateful_set_that_updates_no_pod_does_not_pass(strategy, state):
    db = Waiting("StatefulSet").running(2)
    db.edit(2, 2, updateStrategy=strategy)
    assert db.begin() == db.after(60) == state


@pytest.mark.parametrize(
    ("selector", "matches"),
    [("a=b", 1), ("a==b, c", 1), ("a!=b", 0), ("a in (x, b),!d", 1), ("a notin (b)", 0), ("d=", 0)],
)
def test_a_selector_is_read_as_kubectl_does(selector, matches):
    assert label_selector(selector).matches({"a": "b", "c": ""}) == matches


@pytest.mark.parametrize(
    ("given", "stored", "same"),
    [
        ("app:2", "mirror:5000/library/app:2@sha256:ab", True),
        ("app:2", "app@sha256:ab", True),
        ("app", "app:latest", True),
        ("app:2", "app:1", False),
        ("app:2", "app", False),
        ("app@sha256:ab", "app@sha256:cd", False),
    ],
)
def test_admission_may_rewrite_an_image(given, stored, same):
    assert is_same_image(given, stored) == same


def test_manifests_give_their_workloads_and_no_other_kind(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "---\n# empty\n---\nkind: CustomResourceDefinition\nenum: [=]\n---\n"
        "apiVersion: apps.kruise.io/v1\nkind: StatefulSet\nmetadata: {name: theirs}\n---\n"
        "apiVersion: apps/v1\nkind: DaemonSet\nmetadata: {name: 1e3, namespace: null}\n"
    )
    web = {"kind": "Deployment", "metadata": {"name": "web", "namespace": "shop"}}
    listed = {"kind": "List", "items": [web | {"spec": {"template": template(2)}}]}
    (tmp_path / "b.json").write_text('{"kind": "Secret"}' + json.dumps(listed, indent="\t"))
    assert workloads_in([str(tmp_path)]) == {
        WorkloadRef("", "1e3", "daemonset"): {},
        WorkloadRef("shop", "web"): {"app": "app:v2"},
    }


@pytest.mark.parametrize(
    ("content", "said"),
    [("", "names no"), ("a: [hunter2", "neither YAML nor JSON"), ("kind: Deployment", "no meta")],
)
def test_a_bad_manifest_is_refused_unquoted(tmp_path, content, said):
    (file := tmp_path / "bad.yaml").write_text(content)
    with pytest.raises(UsageError, match=said) as raised:
        workloads_in([str(file)])
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "give one of these"),
        (["web", "-l", "a=b"], "give one of these"),
        (["-l", ""], "--selector cannot read"),
        (["--release", ""], "needs the name"),
        (["rs/web"], "is no Deployment"),
        (["-f", "/no/such.yaml"], "cannot read --file"),
        (["web", "--soak", "5m", "--timeout", "1m"], "must be longer"),
        (["web", "--summary", "/no/such.md"], "cannot write --summary"),
    ],
)
def test_a_mistake_is_explained_before_the_cluster_is_read(arguments, said):
    done = run("wait", *arguments)
    assert done.code == 2 and said in done.err, done.err


def test_a_containers_words_steer_neither_the_ci_runner_nor_the_summary(capsys):
    words = " ::error::a\n##[group]b ##vso[task.complete]\n\x1b[2J```\n<img src=x> @all"
    blocker = Blocker("crash-loop", "web-1", 1, name="exit", detail=words, output=words)
    standing = Standing(
        namespace="a", name="b", state="stalled", sentence=words, blockers=(blocker,)
    )
    verdict = Verdict(outcome="failed", workloads=(standing,))
    text.show(verdict)
    log = capsys.readouterr().out
    show_json(verdict)
    encoded = capsys.readouterr().out
    assert json.loads(encoded)["workloads"][0]["sentence"] == words
    for line in (log + encoded).splitlines():
        assert not line.lstrip().startswith("::") and line.isprintable()
        assert "##[" not in line and "##vso[" not in line
    prose, _, rest = text.as_markdown(verdict).partition("````text\n")
    assert rest.endswith("<img src=x> @all\n````\n\n")
    assert " @all" not in prose and "`@all`" in prose
