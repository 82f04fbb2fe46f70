"""One odd object in a dump harms nothing but itself, and is never dropped in silence."""

import copy
import json
import os

import pytest
import yaml

from tests.incidents.answers import why
from tests.incidents.captured import Captured
from tests.reading.tools import run


@pytest.fixture
def dump():
    return Captured("missing-tag")


def imported(folder, text):
    (folder / "in").write_text(text)
    done = run("import", folder / "in", "--to", folder / "t", "--force")
    assert done.code == 0, done.err
    return done.out, why("missing-tag", "--tape", folder / "t")


def listed(items):
    return json.dumps({"kind": "List", "apiVersion": "v1", "items": items})


def another(object):
    odd = copy.deepcopy(object)
    odd["metadata"] |= {"name": "odd", "namespace": "other", "uid": "odd"}
    return odd


ODDITIES = {
    "no-kind": lambda odd: odd.pop("kind"),
    "plural": lambda odd: odd.update(kind=odd["kind"] + "s"),
    "no-uid": lambda odd: odd["metadata"].pop("uid"),
    "version": lambda odd: odd["metadata"].update(resourceVersion="hunter2"),
    "huge-version": lambda odd: odd["metadata"].update(resourceVersion="9" * 30),
    "group": lambda odd: odd.update(apiVersion="extensions/v1beta1"),
    "spec": lambda odd: odd.update(spec="hunter2"),
    "status": lambda odd: odd.update(status=["hunter2"]),
    "owners": lambda odd: odd["metadata"].update(ownerReferences="hunter2"),
    "surrogate": lambda odd: odd["metadata"].update(labels={"a": "\ud800"}),
    "deep": lambda odd: odd.update(a=json.loads("[" * 150 + "]" * 150)),
}


@pytest.mark.parametrize("kind", ["deployment", "replica_set", "pod"])
@pytest.mark.parametrize("oddity", ODDITIES)
def test_it_is_named_and_the_rest_is_read(tmp_path, dump, oddity, kind):
    odd = another(getattr(dump, kind))
    if kind == "pod":
        odd["metadata"]["ownerReferences"][0]["uid"] = "of-another"
    ODDITIES[oddity](odd)
    said, answer = imported(tmp_path, listed([odd, *dump.objects]))
    assert "other/odd (in, line 1, item 1) is left out" in said and "hunter2" not in said
    assert answer.causes == ["image-missing"] and "other/odd" in answer.text


def test_a_pod_that_cannot_be_read_is_not_called_unschedulable(tmp_path, dump):
    odd = copy.deepcopy(dump.pod) | {"status": ["hunter2"]}
    odd["metadata"] |= {"name": "odd", "uid": "odd"}
    _, answer = imported(tmp_path, listed([odd, *dump.objects]))
    assert answer.causes == ["image-missing", "unknown"]


@pytest.mark.parametrize("year", ["0000", "0001", "-0001", "2090", "9999", "10000"])
@pytest.mark.parametrize(
    "form",
    [
        str,
        lambda text: yaml.dump(json.loads(text), Dumper=yaml.CSafeDumper).replace(
            "'0000-01-01T00:00:00Z'", "0000-01-01T00:00:00Z"
        ),
    ],
)
def test_an_odd_time_does_not_date_the_dump(tmp_path, dump, year, form):
    before, _ = imported(tmp_path, listed(dump.objects))
    odd, time = another(dump.pod), f"{year}-01-01T00:00:00Z"
    odd["metadata"]["ownerReferences"][0]["uid"] = "of-another"
    odd["status"]["conditions"][0]["lastTransitionTime"] = odd["metadata"]["deletionTimestamp"] = (
        time
    )
    said, answer = imported(tmp_path, form(listed([odd, *dump.objects])))
    period = [each.partition("\n")[0].partition(", from ")[2] for each in (before, said)]
    assert period[0] == period[1] != "" and answer.causes == ["image-missing"]


MISSPELT = {
    "lower": lambda each: each.update(kind=each["kind"].lower()),
    "upper": lambda each: each.update(
        kind=each["kind"].upper(), apiVersion=each["apiVersion"].upper()
    ),
    "key": lambda each: each.update(Kind=each.pop("kind")),
    "no-api-version": lambda each: each.pop("apiVersion"),
}


@pytest.mark.parametrize("spelling", MISSPELT)
def test_a_kind_is_read_in_any_case(tmp_path, dump, spelling):
    before, expected = imported(tmp_path, listed(dump.objects))
    for each in dump.objects:
        MISSPELT[spelling](each)
    said, answer = imported(tmp_path, listed(dump.objects).replace('"List"', '"list"'))
    assert (said.partition("\n")[2], answer.text) == (before.partition("\n")[2], expected.text)


def test_a_custom_resource_of_the_same_kind_is_another_thing(tmp_path, dump):
    odd = another(dump.deployment) | {"apiVersion": "example.com/v1"}
    assert "left out" not in imported(tmp_path, listed([odd, *dump.objects]))[0]
    assert run("describe", "odd", "--tape", tmp_path / "t").code == 2


def test_of_many_only_ten_are_named_and_no_path_is_kept(tmp_path, dump):
    said, _ = imported(tmp_path, listed([*range(25), *dump.objects]))
    assert said.count("The record at in, line 1, item") == 10
    assert "More objects are left out: 15." in said
    assert os.fsencode(tmp_path) not in (tmp_path / "t").read_bytes()
