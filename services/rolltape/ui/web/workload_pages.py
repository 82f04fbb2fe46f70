"""The views of one workload or one release: in a cluster, across all of them, and written up."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import Final

from aiohttp import web

from rolltape.engine.replayer import NotRetained
from rolltape.errors import UsageError
from rolltape.queries import postmortem
from rolltape.queries.guards import without_repeated_verdicts
from rolltape.queries.releases import ReleaseSelector, find_release, unknown_release
from rolltape.queries.selection import Selection
from rolltape.queries.spread import spread_of
from rolltape.queries.subject import UnknownDeployment
from rolltape.queries.why_release import why_release
from rolltape.runtime.times import stamp
from rolltape.store.log import Log
from rolltape.ui.text.postmortem import as_markdown
from rolltape.ui.web import chart, marks, parameters
from rolltape.ui.web.addresses import Addresses
from rolltape.ui.web.clusters import Cluster, Fleets
from rolltape.ui.web.page_queries import MOST_DECISIONS
from rolltape.ui.web.pages import fleets_of, redirect, with_times
from rolltape.ui.web.parameters import CLUSTERS, NAME, Times
from rolltape.ui.web.rendering import page
from rolltape_schemas.base import SECOND, to_millis
from rolltape_schemas.meta import WorkloadRef
from rolltape_schemas.public import Decision

routes: Final = web.RouteTableDef()
_STALE_AFTER: Final = 10 * SECOND
_PROCESS: Final = secrets.token_hex(4)


@routes.get(f"/deployments/{{namespace}}/{NAME}")
@with_times
async def workload(request: web.Request, asked: Times) -> web.Response:
    question, everything = parameters.question(request, asked), parameters.switch(request, "all")
    if (cluster := await _one_cluster(request)) is None:
        fleets = await fleets_of(request, asked)
        (await _present(request) if asked.at else fleets).having(question.ref)
        return _across(request, str(question.ref), fleets, [question.ref])
    version = _version(request, cluster, question.ref)
    if request.headers.get("If-None-Match") == version:
        return web.Response(status=304, headers={"ETag": version})
    shown, what_if = await cluster.queries.deployment(question), None
    if (changes := request.query.get("whatif", "").split()) and not shown.absent:
        try:
            what_if = await cluster.queries.what_if(question.ref, shown.explanation, changes)
        except UsageError as error:
            asked.mistakes["whatif"] = str(error).replace("--set", "What if")
    decisions = shown.decisions
    drawn = chart.draw(shown.timeline, decisions, shown.history.outages, what_if)
    moment = question.at or to_millis(shown.explanation.at)
    chosen = next((each for each in decisions if each.id == request.query.get("decision")), None)
    news = {each.id for each in without_repeated_verdicts(decisions) if marks.lane_of(each)}
    response = page(
        request,
        "deployment",
        **vars(shown),
        cluster=cluster.name,
        question=question,
        what_if=what_if,
        chart=drawn,
        moment=moment,
        earlier=max((time for _, time in drawn.stops if time < moment), default=None),
        later=min((time for _, time in drawn.stops if time > moment), default=None),
        listed=[each for each in decisions if everything or each is chosen or each.id in news],
        everything=everything,
        cut=len(decisions) >= MOST_DECISIONS,
        chosen=chosen,
        outcomes=_outcomes(chosen, decisions),
    )
    response.headers["ETag"] = version
    return response


@routes.get("/releases/{name}")
@with_times
async def release(request: web.Request, asked: Times) -> web.Response:
    selector = _selector(request)
    if (cluster := await _one_cluster(request)) is None:
        fleets = await fleets_of(request, asked)
        if not (
            members := _members(selector, fleets) or _members(selector, await _present(request))
        ):
            fleets.require_all()
            raise unknown_release("the fleet", selector, ())
        return _across(request, f"Release {selector.name}", fleets, members)
    async with cluster.source.in_turn() as log:
        try:
            found = await why_release(log, await find_release(log, selector, asked.at))
        except (UnknownDeployment, NotRetained):
            found = await why_release(log, await find_release(log, selector))
            lack = f"the log does not show this release at {stamp(asked.at or 0)}."
            asked.at, asked.mistakes["absent"] = None, f"{lack} This is how it last stood."
    return page(request, "release", release=found, cluster=cluster.name)


@routes.get(f"/postmortems/{{namespace}}/{NAME}")
@with_times
async def postmortem_of_workload(request: web.Request, asked: Times) -> web.Response:
    period = Selection.of(parameters.workload(request), asked.start, asked.end)
    return await _written_up(request, lambda log: postmortem.of_workload(log, period))


@routes.get("/releases/{name}/postmortem")
@with_times
async def postmortem_of_release(request: web.Request, asked: Times) -> web.Response:
    selector = _selector(request)
    period = Selection(selector.namespace, since=asked.start, until=asked.end)
    return await _written_up(request, lambda log: postmortem.of_release(log, selector.name, period))


async def _written_up(
    request: web.Request, write_up: Callable[[Log], Awaitable[postmortem.Postmortem]]
) -> web.Response:
    if (cluster := await _one_cluster(request)) is None:
        raise UsageError("a postmortem is of one cluster. Name it with cluster = NAME.")
    async with cluster.source.in_turn() as log:
        found = await write_up(log)
    text = as_markdown(found, cluster.name if request.app[CLUSTERS].several else "")
    return page(request, "postmortem", postmortem=found, markdown=text, cluster=cluster.name)


async def _one_cluster(request: web.Request) -> Cluster | None:
    clusters, name = request.app[CLUSTERS], parameters.cluster(request)
    return None if clusters.several and not name else (await clusters.chosen(name))[0]


def _across(
    request: web.Request, title: str, fleets: Fleets, refs: Sequence[WorkloadRef]
) -> web.Response:
    having = fleets.with_any(refs)
    if len(having) == 1 and not fleets.troubles:
        return redirect(Addresses(request).here(cluster=having[0]))
    by_cluster = {name: rows.fleet for name, rows in fleets.rows.items()}
    spreads = [spread_of(each, by_cluster) for each in refs]
    return page(request, "across", title=title, spreads=spreads, fleets=fleets)


async def _present(request: web.Request) -> Fleets:
    return await request.app[CLUSTERS].fleets("", None, 0)


def _members(selector: ReleaseSelector, fleets: Fleets) -> list[WorkloadRef]:
    present = (each for rows in fleets.rows.values() for each in rows.fleet.present.values())
    return sorted({WorkloadRef.of(each) for each in present if selector.release_of(each)})


def _selector(request: web.Request) -> ReleaseSelector:
    return ReleaseSelector(request.match_info["name"], request.query.get("namespace", ""))


def _outcomes(chosen: Decision | None, decisions: Sequence[Decision]) -> list[Decision]:
    plan = chosen.plan if chosen and chosen.kind != "outcome" else None
    return [each for each in decisions if plan and each.plan == plan and each.kind == "outcome"]


def _version(request: web.Request, cluster: Cluster, ref: WorkloadRef) -> str:
    """An open page asks every two seconds, and is worth a fold only if its summary has changed.

    Notices and gaps change no summary, so a version also lapses after ten seconds.
    """
    entry = cluster.index.rows.entries.get(ref) if cluster.index.rows else None
    summary = f"{entry.changed}-{entry.order[0]}" if entry else ""
    return f'"{_PROCESS}-{summary}-{request.app[CLUSTERS].now // _STALE_AFTER}"'
