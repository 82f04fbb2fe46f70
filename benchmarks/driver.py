"""Change Deployments on a real API server, and time what its controller does about it."""

import asyncio
import re
import time
from collections import Counter
from contextlib import aclosing, asynccontextmanager

import msgspec

from benchmarks.workload import typical
from rolltape.kube import watch
from rolltape.kube.client import MERGE_PATCH, STRATEGIC_PATCH, connect
from rolltape.kube.resources import DEPLOYMENTS, EVENTS, PODS, REPLICA_SETS
from rolltape_schemas.projection import api

_REQUESTS = re.compile(r"^apiserver_request_total\{(.*)\} (\S+)$", re.MULTILINE)
_workload = msgspec.json.Decoder(api.Workload).decode


class Driver:
    """It watches all three kinds throughout, and so costs both controllers' runs the same."""

    def __init__(self, kube):
        self.kube = kube
        self.watch_events = self.watch_bytes = 0
        self._deployments, self._sizes = {}, {}
        self._generations, self._written = {}, Counter()
        self._changed = asyncio.Event()

    async def create(self, namespace, names, replicas=3):
        path = DEPLOYMENTS.path(namespace)
        await self._each(self.kube.call("POST", path, body=typical(n, replicas)) for n in names)
        await self.until_complete(namespace, names, 1)

    def knows(self, namespace, name):
        return (namespace, name) in self._deployments

    async def set_image(self, namespace, names, image):
        """Seconds until every rollout is complete."""
        patch = {"spec": {"template": {"spec": {"containers": [{"name": "app", "image": image}]}}}}
        generation = self._deployments[namespace, names[0]].metadata.generation + 1
        began = time.monotonic()
        await self._each(self._patch(namespace, name, patch, STRATEGIC_PATCH) for name in names)
        await self.until_complete(namespace, names, generation)
        return time.monotonic() - began

    async def scale(self, namespace, name, replicas, *, settle=True):
        """Seconds from sending the patch to seeing the ReplicaSet change."""
        began = time.monotonic()
        patched = await self._patch(namespace, name, {"spec": {"replicas": replicas}}, MERGE_PATCH)
        await self._until(lambda: self._sizes.get((namespace, name)) == replicas)
        seconds = time.monotonic() - began
        if settle:
            await self.until_complete(namespace, [name], patched["metadata"]["generation"])
        return seconds

    async def until_complete(self, namespace, names, generation):
        for name in names:
            await self._until(
                lambda n=name: _complete(self._deployments.get((namespace, n)), generation)
            )

    async def writes(self, apart_from=None):
        """The Deployment controller's writes so far, and those of them that were conflicts.

        The server's own counters know no namespaces, so the watches say which to leave out.
        """
        count = Counter(writes=-self._written[apart_from])
        metrics = (await self.kube.request("GET", "/metrics")).body.decode()
        for labels, total in _REQUESTS.findall(metrics):
            label = dict(re.findall(r'(\w+)="([^"]*)"', labels))
            target = label["resource"], label["subresource"]
            ours = target in (("replicasets", ""), ("deployments", "status"))
            if ours and label["verb"] in ("POST", "PUT", "PATCH", "DELETE"):
                count["writes"] += int(float(total))
                count["conflicts"] += int(float(total)) * (label["code"] in ("409", "422"))
        params = {"fieldSelector": "source=deployment-controller"}
        for raw in (await watch.list_all(self.kube, EVENTS, params=params)).items:
            event = msgspec.json.decode(raw)
            if event["metadata"]["namespace"] != apart_from:
                count["writes"] += event.get("count", 1)
        return count

    async def follow(self, resource, listed):
        async with aclosing(watch.follow(self.kube, resource)) as news:
            async for item in news:
                if isinstance(item, watch.Watching):
                    listed.set()
                elif isinstance(item, watch.Changed):
                    self.watch_events += 1
                    self.watch_bytes += len(item.object)
                    if resource is not PODS:
                        self._note(resource, _workload(item.object))

    def _note(self, resource, object):
        meta = object.metadata
        # A controller writes a ReplicaSet's spec, and all of a Deployment but its spec.
        respecified = self._generations.get(meta.uid) != meta.generation
        self._written[meta.namespace] += respecified == (resource is REPLICA_SETS)
        self._generations[meta.uid] = meta.generation
        if resource is DEPLOYMENTS:
            self._deployments[meta.namespace, meta.name] = object
        elif meta.owner_references:
            self._sizes[meta.namespace, meta.owner_references[0].name] = object.spec.replicas
        self._changed.set()

    async def _until(self, holds):
        async with asyncio.timeout(900):
            while not holds():
                self._changed.clear()
                await self._changed.wait()

    def _patch(self, namespace, name, patch, content_type):
        path = DEPLOYMENTS.path(namespace, name)
        return self.kube.call("PATCH", path, body=patch, content_type=content_type, timeout=60)

    async def _each(self, requests):
        requests = iter(requests)

        async def work():
            for request in requests:
                await request

        await asyncio.gather(*(work() for _ in range(16)))


@asynccontextmanager
async def drive(kubeconfig):
    async with connect(kubeconfig, user_agent="bench") as kube:
        driver, watches = Driver(kube), []
        for resource in (DEPLOYMENTS, REPLICA_SETS, PODS):
            watches.append(asyncio.create_task(driver.follow(resource, listed := asyncio.Event())))
            await listed.wait()
        try:
            yield driver
        finally:
            for task in watches:
                task.cancel()
            await asyncio.gather(*watches, return_exceptions=True)


def _complete(deployment, generation):
    if deployment is None or deployment.status.observed_generation < generation:
        return False
    status, wanted = deployment.status, deployment.spec.replicas
    return status.replicas == status.updated_replicas == status.available_replicas == wanted
