//! Since when a Ready object has been ready, as far as one snapshot can tell.

use super::{Judge, Reason, Verdict};
use crate::Timestamp;
use crate::network::Backends;
use crate::object::{
    Body, Conditions, Json, LabelSelector, Object, Pod, RouteSpec, RouteStatus, Selector, Service, StatusCondition,
    Typed,
};
use crate::order::Order;

pub(super) fn ready_since<'a>(object: &'a Object, verdict: &Verdict, judge: Judge<'a>) -> Option<Timestamp> {
    // What has ended, or has nothing running, cannot flap.
    if matches!(verdict.reason, Reason::Completed | Reason::Exists | Reason::ScaledToZero | Reason::ExternalName) {
        return Some(Timestamp::default());
    }
    let newest_pod = |selector: &LabelSelector| {
        let pods = judge.lookup.select::<Pod>(&object.meta.namespace, &Selector::from(selector)).items;
        pods.iter().filter(|pod| pod.meta.deleted.is_none()).filter_map(|pod| pod_ready_since(pod)).max()
    };
    let newest_backend = |names: &mut dyn Iterator<Item = (&str, &str)>| {
        let times = names.map(|(namespace, name)| {
            let namespace = if namespace.is_empty() { &object.meta.namespace } else { namespace };
            let service = judge.lookup.get::<Service>(namespace, name).found()?.object;
            ready_since(service, &judge.verdict(service), judge)
        });
        times.fold(object.meta.created.or(Some(Timestamp::default())), |latest, time| Some(latest?.max(time?)))
    };
    let route = |spec: &RouteSpec, status: &RouteStatus| {
        let accepted = status.parents.iter().filter_map(|parent| last_change(&parent.conditions)).max();
        newest_backend(&mut spec.services().map(|backend| (backend.namespace.as_str(), backend.name.as_str())))
            .map(|since| since.max(accepted.unwrap_or_default()))
    };
    match &object.body {
        Body::Ingress(view) => newest_backend(&mut view.backends().map(|(name, _)| ("", name))),
        Body::HTTPRoute(view) => route(&view.spec, &view.status),
        Body::GRPCRoute(view) => route(&view.spec, &view.status),
        Body::HorizontalPodAutoscaler(view) => view.status.conditions.holding("ScalingActive")?.changed,
        Body::Pod(pod) => pod_ready_since(pod),
        Body::Deployment(view) => newest_pod(&view.spec.selector).max(last_change(&view.status.conditions)),
        Body::Rollout(view) => newest_pod(&view.spec.selector).max(last_change(&view.status.conditions)),
        Body::ReplicaSet(view) => newest_pod(&view.spec.selector),
        Body::StatefulSet(view) => newest_pod(&view.spec.selector),
        Body::DaemonSet(view) => newest_pod(&view.spec.selector),
        Body::Service(view) if !view.spec.selector.is_empty() => {
            let backends = Backends::of(Typed::new(object, view), judge.lookup);
            let mut times: Vec<_> = backends.live_pods().filter_map(|pod| pod_ready_since(&pod)).collect();
            times.order_by(Timestamp::cmp);
            let needed = judge.settings.min_ready.of(backends.live_pods().count());
            times.get(needed.saturating_sub(1)).copied().map(|since| since.max(object.meta.created.unwrap_or_default()))
        }
        // Endpoints that no Pod stands behind carry no time of their own.
        Body::Service(view) => {
            let slices = Backends::of(Typed::new(object, view), judge.lookup).slices;
            slices.iter().map(|slice| slice.meta.created).fold(object.meta.created, Option::max)
        }
        Body::Node(view) => view.status.conditions.holding("Ready")?.changed,
        Body::Gateway(view) => last_change(&view.status.conditions),
        Body::APIService(view) => last_change(&view.status.conditions),
        Body::Custom(view) => {
            let conditions = view.status.list("conditions").iter();
            conditions.filter_map(|condition| Timestamp::parse(condition.text("lastTransitionTime"))).max()
        }
        _ => object.meta.created,
    }
}

fn pod_ready_since(pod: &Pod) -> Option<Timestamp> {
    pod.status.conditions.holding("Ready")?.changed
}

fn last_change(conditions: &[StatusCondition]) -> Option<Timestamp> {
    conditions.iter().filter_map(|condition| condition.changed.max(condition.updated)).max()
}
