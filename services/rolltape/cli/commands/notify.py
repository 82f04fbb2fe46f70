"""The `rolltape notify` command."""

import time
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from rolltape.cli.flags import KafkaFlags
from rolltape.options.cluster import listed
from rolltape.options.kafka import KafkaOptions


def notify(
    *,
    group: str,
    webhook_url_file: Path | None = None,
    webhook_token_file: Path | None = None,
    format: Literal["cloudevents", "slack"] = "cloudevents",
    types: tuple[str, ...] = (),
    namespaces: tuple[str, ...] = (),
    names: tuple[str, ...] = (),
    labels: tuple[str, ...] = (),
    since: str = "now",
    follow: Annotated[bool, Parameter(negative="--no-follow")] = True,
    skip_rejected: bool = False,
    log_format: Literal["text", "json"] = "text",
    kafka: KafkaFlags = KafkaOptions(),
) -> None:
    """Forward rollout events to a webhook, as CloudEvents or Slack messages.

    It tries each event until the webhook accepts it, and after a restart resumes where it stopped.

    Parameters
    ----------
    group
        The Kafka consumer group that remembers the place. Give each webhook its own.
    webhook_url_file
        A file with the webhook's URL. Or else set ROLLTAPE_WEBHOOK_URL.
    webhook_token_file
        A file with a bearer token to send. Or else set ROLLTAPE_WEBHOOK_TOKEN.
    format
        What to post.
    types
        Only these: started, rolled-back, completed, failed, superseded, paused, resumed, removed.
    namespaces
        Only Deployments in these namespaces.
    names
        Only Deployments with these names.
    labels
        Only Deployments with all of these labels, as KEY=VALUE.
    since
        Where a new group starts, like '2h ago'. A group that has run before resumes.
    follow
        Wait for more events. Otherwise send what is there now, and exit.
    skip_rejected
        Go on when the webhook calls an event invalid. By default that is an error.
    log_format
        The form of this process's own log lines.
    """
    from rolltape import logs
    from rolltape.consuming.notifier import forward, report_ready
    from rolltape.consuming.selection import Selection, label_pairs
    from rolltape.consuming.stream import Stream
    from rolltape.consuming.webhook import Webhook
    from rolltape.lifecycle import run_until_signalled
    from rolltape.log.broker import Broker
    from rolltape.reading import times

    logs.configure(log_format)
    webhook = Webhook(webhook_url_file, webhook_token_file)
    webhook.target()  # a mistake shows now, and not at the first rollout
    stream = Stream(
        Broker(kafka),
        Selection(
            "rollouts", listed(types), listed(namespaces), listed(names), label_pairs(labels)
        ),
        group=group,
        since=times.parse(since, "--since", time.time_ns() // 1_000_000),
        follow=follow,
        on_ready=report_ready,
    )
    run_until_signalled(forward(stream, webhook, format, skip_rejected))
