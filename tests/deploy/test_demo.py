"""How the demo fails. That it plays is tested from the wheel and from docker-compose.yml."""

import pytest

from rolltape.dev.demo import driver
from rolltape.dev.demo.driver import DemoFailed, Endpoints, open_driver
from rolltape.dev.demo.printer import Printer
from rolltape.dev.demo.story import run_chapters
from rolltape.runtime.settings.kafka import KafkaOptions, TopicOptions
from rolltape.store.kafka.broker import Broker
from rolltape.store.kafka.topics import ensure_topics
from tests.reading.tools import run


def test_it_plays_on_no_cluster_but_a_sandbox(tmp_path):
    (tmp_path / "production").write_text("current-context: production\n")
    for file in ("production", "missing"):
        done = run("demo", "--attach", tmp_path / file)
        assert (done.code, done.out) == (2, "")
        assert "plays on no other cluster" in done.err


async def test_a_chapter_that_does_not_happen_is_a_failure(kafka, cluster, monkeypatch):
    monkeypatch.setattr(driver, "DECISION_SECONDS", 1)
    await ensure_topics(Broker(KafkaOptions(kafka=kafka.bootstrap)), TopicOptions(partitions=1))
    sandbox = Endpoints(kafka.bootstrap, cluster.kubeconfig, cluster.kubectl)
    try:
        async with open_driver(sandbox, Printer()) as unattended:
            with pytest.raises(
                DemoFailed, match=r"did not happen: the rule rollout\.completed"
            ) as why:
                await run_chapters(unattended)
    finally:
        cluster.api().request("DELETE", "/api/v1/namespaces/shop")
    assert why.value.exit_code == 1
