"""The log of a fleet of any size, as the watcher would write it beside the stock controller."""

import itertools
import random
import uuid

import msgspec
from msgspec.structs import replace

from benchmarks.workload import typical
from rolltape_schemas import events
from rolltape_schemas.meta import Owner
from rolltape_schemas.objects import AS_BEFORE, Condition, Pod, ReplicaSet, Status
from rolltape_schemas.projection.projector import Projector
from rolltape_schemas.projection.redact import Redactor

LOG = "00000000-bench"
STOCK = "kube-controller-manager"
_PACKED = 20


class Fleet:
    """Methods yield (namespace, event); an empty namespace means every partition."""

    def __init__(self, deployments, replicas, namespaces, now):
        self.now = now
        self._random, self._versions = random.Random(1), itertools.count(1)
        self._projector = Projector(Redactor(b"benchmark"))
        self.apps = [
            self._app(f"team-{n % namespaces}", f"app-{n}", replicas) for n in range(deployments)
        ]

    def full_list(self):
        yield from (("", events.Claim()), ("", events.Settings()))
        for kind in events.CORE_KINDS:
            yield "", events.ListBegan(kind)
            for app in self.apps:
                new = replace(app.new, template=app.deployment.template)
                objects = {"Deployment": [app.deployment], "ReplicaSet": [new], "Pod": app.pods}
                yield from ((each.namespace, each) for each in objects[kind])
            yield "", events.ListEnded(kind, next(self._versions), self.now)
        yield "", events.Tick()

    def tick(self):
        self.now += 5000
        yield "", events.Tick()

    def roll_out(self, app):
        """One pod at a time, with maxSurge 1 and maxUnavailable 0."""
        old, old_pods = app.new, app.pods
        app.deployment = self._deployment(app.deployment, app.deployment.generation + 1)
        yield app.deployment
        app.new, app.pods = self._replica_set(app.deployment, 1, ready=0), []
        yield app.new
        for count, leaving in enumerate(old_pods, 1):
            if count > 1:
                yield (new := self._next(app.new, size=count))
                app.new = new
            pod = self._pod(app.new)
            yield replace(pod, phase="Pending", ready=False, node="", digests={})
            yield self._next(app.new, replicas=count)
            yield self._next(pod)
            app.new = self._next(app.new, replicas=count, ready=count, available=count)
            app.pods.append(pod)
            yield app.new
            yield (old := self._next(old, size=old.size - 1))
            yield self._next(leaving, deleting=self.now)
            yield (old := self._next(old, replicas=old.size, ready=old.size, available=old.size))
            yield events.Removed("Pod", leaving.uid, next(self._versions))
            yield self._next(app.deployment)
        yield events.Removed("ReplicaSet", old.uid, next(self._versions))

    def recreate(self, app):
        """Every pod stops at once, and then every new one starts at once."""
        old, old_pods, size = app.new, app.pods, app.deployment.replicas
        edited = self._deployment(app.deployment, app.deployment.generation + 1)
        app.deployment = replace(edited, recreate=True)
        yield app.deployment
        yield (old := self._next(old, size=0))
        yield from (self._next(pod, deleting=self.now) for pod in old_pods)
        yield (old := self._next(old, replicas=0, ready=0, available=0))
        yield from (events.Removed("Pod", pod.uid, next(self._versions)) for pod in old_pods)
        app.new = self._replica_set(app.deployment, size, ready=0)
        yield app.new
        app.pods = [self._pod(app.new) for _ in range(size)]
        yield from (replace(pod, phase="Pending", ready=False, digests={}) for pod in app.pods)
        for count, pod in enumerate(app.pods, 1):
            yield self._next(pod)
            app.new = self._next(app.new, replicas=size, ready=count, available=count)
            yield app.new
        yield events.Removed("ReplicaSet", old.uid, next(self._versions))

    def rollouts(self, count, *, recreate=False):
        for app in itertools.islice(itertools.cycle(self.apps), count):
            story = self.recreate(app) if recreate else self.roll_out(app)
            yield from ((app.deployment.namespace, event) for event in story)

    def records(self, addressed, partition_of=lambda _: 0, partitions=1, packed=_PACKED):
        """(partition, value) for each record, with ten milliseconds between them."""
        waiting = [[] for _ in range(partitions)]

        def pack(partition):
            self.now += 10
            value = events.encode_record(LOG, "bench", self.now, waiting[partition])
            waiting[partition] = []
            return partition, value

        for namespace, event in addressed:
            for partition in [partition_of(namespace)] if namespace else range(partitions):
                waiting[partition].append(msgspec.json.encode(event))
                if len(waiting[partition]) >= packed:
                    yield pack(partition)
        yield from (pack(partition) for partition in range(partitions) if waiting[partition])

    def _app(self, namespace, name, replicas):
        manifest = typical(name, replicas)
        manifest["metadata"] |= {"namespace": namespace, "uid": self._uid()}
        manifest["spec"] |= {"progressDeadlineSeconds": 600, "revisionHistoryLimit": 0}
        manifest["spec"]["strategy"] = {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}
        deployment = self._deployment(self._projector.deployment(msgspec.json.encode(manifest)), 1)
        new = self._replica_set(deployment, replicas, ready=replicas)
        return _App(deployment, new, [self._pod(new) for _ in range(replicas)])

    def _deployment(self, deployment, generation):
        count, hash = deployment.replicas, f"{self._random.getrandbits(40):010x}"
        done = f'ReplicaSet "{deployment.name}-{hash}" has successfully progressed.'
        conditions = (
            Condition(
                "Available",
                "True",
                "MinimumReplicasAvailable",
                "Deployment has minimum availability.",
                self.now,
                self.now,
            ),
            Condition("Progressing", "True", "NewReplicaSetAvailable", done, self.now, self.now),
        )
        return replace(
            deployment,
            version=next(self._versions),
            generation=generation,
            revision=str(generation),
            digest=f"#bench0:{hash}",
            template_hash=hash,
            template_by="argocd-controller",
            status=Status(generation, count, count, count, count, conditions=conditions),
        )

    def _replica_set(self, deployment, size, ready):
        return ReplicaSet(
            **self._identity(deployment, deployment.template_hash),
            labels={"app": deployment.name, "pod-template-hash": deployment.template_hash},
            digest=deployment.digest,
            template=deployment.template,
            revision=deployment.revision,
            replicas_by=STOCK,
            controller=Owner("Deployment", deployment.name, deployment.uid),
            size=size,
            desired_replicas=deployment.replicas,
            max_replicas=deployment.replicas + 1,
            observed_generation=1,
            replicas=ready,
            ready=ready,
            available=ready,
        )

    def _pod(self, owner):
        return Pod(
            **self._identity(owner, f"{self._random.getrandbits(20):05x}"),
            controller=Owner("ReplicaSet", owner.name, owner.uid),
            node=f"node-{self._random.randrange(5000)}",
            ready=True,
            digests={"app": f"sha256:{owner.digest[-8:] * 8}"},
        )

    def _identity(self, parent, suffix):
        return {
            "namespace": parent.namespace,
            "name": f"{parent.name}-{suffix}",
            "uid": self._uid(),
            "version": next(self._versions),
            "created": self.now,
        }

    def _next(self, object, **changes):
        if not isinstance(object, Pod):
            changes["template"] = AS_BEFORE
        return replace(object, version=next(self._versions), **changes)

    def _uid(self):
        return str(uuid.UUID(int=self._random.getrandbits(128)))


class _App(msgspec.Struct):
    deployment: object
    new: object
    pods: list
