"""Servers shared by a test run. Each starts when a test first asks for it, once an xdist worker.

Tests share these, so each takes its own namespace and topics. A test that stops or breaks a
server takes a private one from `tests.harness`, and is marked `server`.
"""

import gc
import logging
import os
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

import pytest
import structlog
from filelock import FileLock

from rolltape.runtime.logging import QUIET_LIBRARIES

pytest.register_assert_rewrite("tests.harness")

_SERVERS = {"kafka", "cluster", "stock_cluster", "secured", "rig", "taped", "guarded", "site"}
_TOOLS = ("browser", "kcat", "npm")


@pytest.fixture(scope="session")
def kafka(tmp_path_factory):
    """Afterwards, every public record that any test left on it must fit the published schemas."""
    from tests.consuming.conformance import check_broker
    from tests.harness import private_kafka

    with private_kafka(tmp_path_factory.mktemp("kafka")) as broker:
        yield broker
        check_broker(broker.bootstrap)


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    """A cluster in which nothing acts on Deployments."""
    from tests.harness import private_cluster

    with private_cluster(tmp_path_factory.mktemp("cluster")) as started:
        yield started


@pytest.fixture(scope="session")
def stock_cluster(tmp_path_factory):
    """A cluster with Kubernetes' own Deployment controller and an audit log."""
    from tests.harness import private_cluster

    with private_cluster(tmp_path_factory.mktemp("stock"), stock=True, audit_log=True) as started:
        yield started


@pytest.fixture
def namespace():
    """`namespace(cluster)` gives an Api for a fresh namespace, deleted after the test.

    For the shared clusters only: a private one is gone by then, and has `cluster.namespace()`.
    """
    with ExitStack() as stack:
        yield lambda cluster, prefix="test": stack.enter_context(cluster.namespace(prefix))


@pytest.fixture
def api(cluster, namespace):
    """A fresh namespace of `cluster`."""
    return namespace(cluster)


@pytest.fixture
def stock_api(stock_cluster, namespace):
    """A fresh namespace of `stock_cluster`."""
    return namespace(stock_cluster)


@pytest.fixture
def pipeline(kafka, cluster, tmp_path):
    """A fresh log for `cluster`, with nothing running yet."""
    from tests.harness import Pipeline

    with Pipeline(kafka, cluster, tmp_path) as made:
        yield made


@pytest.fixture
def acting(pipeline, api):
    """`pipeline`, with Rolltape as the Deployment controller of the namespace of `api`."""
    pipeline.start("--rollouts", "act", "--namespaces", api.namespace)
    return pipeline


@pytest.fixture(scope="session")
def captured_tape(tmp_path_factory, worker_id):
    """`captured_tape(folder, kinds)` is a tape of those watch captures, imported once a run."""
    from tests.reading.tools import run

    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def imported(folder, kinds):
        tape = shared / f"{'-'.join([folder.name, *kinds])}.tape"
        with FileLock(f"{tape}.lock"):
            if not tape.exists():
                done = run("import", *(folder / f"{each}.json.gz" for each in kinds), "--to", tape)
                assert done.code == 0, done.err
        return tape

    return imported


@pytest.fixture(scope="session", autouse=True)
def arguments_assembled_once():
    from tests.harness.arguments import assemble_once

    with mock.patch("cyclopts.App.assemble_argument_collection", assemble_once):
        yield


@pytest.fixture(autouse=True)
def unconfigured_logging():
    """A command that ran in this process may have silenced it."""
    structlog.reset_defaults()
    for name in QUIET_LIBRARIES:
        logging.getLogger(name).setLevel(logging.NOTSET)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the tests that need a server, and say which tests share an xdist worker.

    A folder's servers, and a module's fixtures, then start only once. The simulation has neither.
    """
    lines = Path(__file__).with_name("slow.txt").read_text().splitlines()
    slow = tuple(each for each in lines if not each.startswith("#"))
    for item in items:
        if item.nodeid.startswith(slow) or item.path.name.startswith("extra_"):
            item.add_marker("slow")
        if _SERVERS.intersection(item.fixturenames) or any(map(item.get_closest_marker, _TOOLS)):
            item.add_marker("server")
        folder = item.nodeid.split("/")[1]
        if item.get_closest_marker("server"):
            item.add_marker(pytest.mark.xdist_group(folder))
        elif folder != "simulation":
            item.add_marker(pytest.mark.xdist_group(f"{folder}.{item.path.stem}"))


def pytest_collection_finish():
    """The modules and the tests stay to the end, so the collector need not walk them."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Without the mark, neither a test nor its child processes can find or install a server."""
    with pytest.MonkeyPatch.context() as patch:
        if not item.get_closest_marker("server"):
            patch.setenv("ROLLTAPE_CACHE_DIR", f"{os.devnull}/this-test-needs-the-server-mark")
        return (yield)
