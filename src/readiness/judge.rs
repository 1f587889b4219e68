//! What comes before any kind's own rule, and the choice of that rule.

use super::{Cause, Level, Reason, Status, Verdict, causes};
use super::{
    claim, custom, deployment, endpoint_slice, events, gateway, governed, infrastructure, ingress, job, pod,
    replica_set, rollout, service, stateful,
};
use crate::Timestamp;
use crate::cluster::Lookup;
use crate::network::{Topology, TopologySource};
use crate::object::{Body, Meta, Node, Object, Typed, View};
use crate::policy::{Evidence, Policy, Settings};

/// What a rule may consult besides its own object.
#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    pub lookup: Lookup<'a>,
    pub now: Timestamp,
    pub policy: &'a Policy,
    pub evidence: &'a Evidence,
    pub nodes: &'a dyn TopologySource,
    /// The level asked of objects for which the policy sets none.
    pub require: Level,
    /// Those of the object that was asked about.
    pub settings: Settings,
}

impl<'a> Judge<'a> {
    pub fn verdict(self, object: &'a Object) -> Verdict {
        let mut verdict = precedence(object).unwrap_or_else(|| self.by_kind(object));
        verdict.object = object.reference();
        if !verdict.is_ready() && verdict.causes.is_empty() && verdict.status != Status::Suspended {
            verdict.causes = events::causes(object, self);
        }
        verdict.causes = causes::select(verdict.causes);
        verdict
    }

    /// The supplied Nodes. Only a policy about zones or nodes makes them worth a watch.
    pub fn topology(self) -> &'a Topology<'a> {
        self.lookup.depend_on_all(Node::KIND, self.settings.per.is_some());
        self.nodes.get()
    }

    /// For judging the objects below the one that was asked about.
    pub fn quietly(self) -> Self {
        Self { lookup: self.lookup.quietly(), ..self }
    }

    /// The deepest causes among those of `objects` that are not ready.
    pub fn causes_among(self, objects: impl IntoIterator<Item = &'a Object>) -> Vec<Cause> {
        objects.into_iter().flat_map(|object| self.quietly().verdict(object).into_causes()).collect()
    }

    /// The large rules are never inlined here: a browser compiles a whole function on its first call, and most calls
    /// need few of them.
    fn by_kind(self, object: &'a Object) -> Verdict {
        if let Some(check) = self.policy.check_for(object.group(), &object.kind) {
            return governed::by_expressions(object, check);
        }
        match &object.body {
            Body::APIService(view) => infrastructure::api_service(Typed::new(object, view), self),
            Body::AnalysisRun(view) => infrastructure::analysis_run(Typed::new(object, view)),
            Body::Custom(view) => custom::judge(Typed::new(object, view), self),
            Body::CustomResourceDefinition(view) => infrastructure::definition(Typed::new(object, view)),
            Body::DaemonSet(view) => stateful::daemon_set(Typed::new(object, view), self),
            Body::Deployment(view) => deployment::judge(Typed::new(object, view), self),
            Body::EndpointSlice(view) => endpoint_slice::judge(Typed::new(object, view), self),
            Body::Endpoints(view) => infrastructure::endpoints(Typed::new(object, view)),
            Body::Gateway(view) => gateway::gateway(Typed::new(object, view)),
            Body::HorizontalPodAutoscaler(view) => infrastructure::autoscaler(Typed::new(object, view)),
            Body::Ingress(view) => ingress::judge(Typed::new(object, view), self),
            Body::Job(view) => job::judge(Typed::new(object, view), self),
            Body::Namespace(view) => infrastructure::namespace(Typed::new(object, view)),
            Body::Node(view) => infrastructure::node(Typed::new(object, view)),
            Body::PersistentVolumeClaim(view) => claim::judge(Typed::new(object, view), self),
            Body::Pod(view) => pod::judge(Typed::new(object, view)),
            Body::PodDisruptionBudget(view) => infrastructure::disruption_budget(Typed::new(object, view)),
            Body::ReplicaSet(view) => replica_set::judge(Typed::new(object, view), self),
            Body::Rollout(view) => rollout::judge(Typed::new(object, view), self),
            Body::Service(view) => service::judge(Typed::new(object, view), self),
            Body::StatefulSet(view) => stateful::stateful_set(Typed::new(object, view), self),
            Body::GRPCRoute(view) => gateway::route(&object.meta, &view.spec, &view.status, self),
            Body::HTTPRoute(view) => gateway::route(&object.meta, &view.spec, &view.status, self),
            Body::TargetGroupBinding(view) => {
                stale_status(&object.meta, view.status.observed_generation.unwrap_or(0)).unwrap_or_else(exists)
            }
            Body::Event(_) | Body::ResourceQuota(_) | Body::StorageClass(_) | Body::Plain | Body::Unreadable(_) => {
                exists()
            }
        }
    }
}

fn exists() -> Verdict {
    Verdict::ready(Reason::Exists, "it exists")
}

/// Whether a kind has a built-in rule whose verdict speaks for the objects that it controls.
pub(super) fn has_rule(object: &Object) -> bool {
    match object.body {
        Body::Plain => object.kind == "CronJob",
        Body::Custom(_)
        | Body::Unreadable(_)
        | Body::Namespace(_)
        | Body::Node(_)
        | Body::CustomResourceDefinition(_) => false,
        _ => true,
    }
}

/// The verdicts that outrank whatever the status says.
fn precedence(object: &Object) -> Option<Verdict> {
    let meta = &object.meta;
    if meta.deleted.is_some() {
        let message = match meta.finalizers.as_slice() {
            [] => "being deleted".to_owned(),
            finalizers => format!("being deleted; held by {}", finalizers.join(", ")),
        };
        // A Pod's timestamp is the end of its grace period, not the moment of the request.
        let since = meta.deleted.filter(|_| !matches!(object.body, Body::Pod(_)));
        return Some(Verdict::new(Status::Terminating, Reason::Deleting, message).since(since));
    }
    if let Body::Unreadable(why) = &object.body {
        return Some(Verdict::unknown(Reason::Unreadable, format!("cannot be read: {why}")));
    }
    (!meta.is_from_server() && !has_real_status(&object.body)).then(|| {
        Verdict::unknown(
            Reason::NotApplied,
            "this manifest was never applied; apply it, then check what kubectl get returns",
        )
    })
}

/// Generators write placeholders such as `status: {loadBalancer: {}}`, which do not count.
fn has_real_status(body: &Body) -> bool {
    fn is_set<T: Default + PartialEq>(status: &T) -> bool {
        *status != T::default()
    }

    match body {
        Body::AnalysisRun(view) => is_set(&view.status),
        Body::APIService(view) => is_set(&view.status),
        Body::CustomResourceDefinition(view) => is_set(&view.status),
        Body::GRPCRoute(view) => is_set(&view.status),
        Body::Gateway(view) => is_set(&view.status),
        Body::HTTPRoute(view) => is_set(&view.status),
        Body::Ingress(view) => is_set(&view.status),
        Body::Job(view) => is_set(&view.status),
        Body::Namespace(view) => is_set(&view.status),
        Body::Node(view) => is_set(&view.status),
        Body::PersistentVolumeClaim(view) => is_set(&view.status),
        Body::PodDisruptionBudget(view) => is_set(&view.status),
        Body::Custom(view) => custom::has_content(&view.status),
        Body::HorizontalPodAutoscaler(view) => view.status.current > 0 || !view.status.conditions.is_empty(),
        Body::DaemonSet(view) => is_set(&view.status),
        Body::Deployment(view) => is_set(&view.status),
        Body::Pod(view) => is_set(&view.status),
        Body::ReplicaSet(view) => is_set(&view.status),
        Body::Rollout(view) => view.is_observed(),
        Body::Service(view) => is_set(&view.status),
        Body::StatefulSet(view) => is_set(&view.status),
        _ => false,
    }
}

/// A status for an older spec is never Ready, and never Failed, since the new spec may be the fix.
pub(super) fn stale_status(meta: &Meta, observed: i64) -> Option<Verdict> {
    let generation = meta.generation;
    (observed < generation).then(|| match observed {
        ..=0 => not_observed(meta),
        _ => Verdict::progressing(
            Reason::StaleStatus,
            format!("waiting for its controller to see generation {generation}; the status is for {observed}"),
        ),
    })
}

pub(super) fn not_observed(meta: &Meta) -> Verdict {
    Verdict::progressing(Reason::NotObserved, "no controller has written its status yet").since(meta.created)
}
