//! What `stableFor` reads of each kind. The expected values are model-labelled.

use kverdict::Reason::*;
use kverdict::Status::*;
use serde_json::{Value, json};

use crate::support::*;

/// An object that was made long ago, so that its age alone would pass for stability.
fn old(object: Value) -> Value {
    object.with("/metadata/creationTimestamp", "2026-01-01T00:00:00Z")
}

fn holding(object: Value, kinds: &[&str]) -> Value {
    object.with("/status/conditions", kinds.iter().map(|kind| condition(kind, "True", "")).collect::<Vec<_>>())
}

fn route(kind: &str) -> Value {
    let parent = json!({"parentRef": {"name": "a"}, "conditions": [condition("Accepted", "True", "")]});
    object("gateway.networking.k8s.io/v1", kind, "web")
        .with("/spec/parentRefs/0/name", "a")
        .with("/status/parents/0", parent)
}

/// The first object became ready a minute ago.
#[track_caller]
fn has_been_ready_for_a_minute(objects: &[Value]) {
    let verdict = judge_under("stableFor: 5m", objects).is(Progressing, NotStableYet).says("not yet for");
    assert_eq!(verdict.rechecks(Some("2026-03-01T12:04:00Z")).since, Some(at("2026-03-01T11:59:00Z")));
    assert_eq!(judge_under("stableFor: 1m", objects).status, Ready);
}

#[test]
fn an_old_object_is_only_as_stable_as_its_conditions() {
    for object in [
        pod(1),
        route("HTTPRoute"),
        route("GRPCRoute"),
        holding(deployment(1, 1), &["Available"]),
        holding(rollout(1, 1), &["Available"]),
        holding(object("autoscaling/v2", "HorizontalPodAutoscaler", "web"), &["AbleToScale", "ScalingActive"]),
        holding(object("v1", "Node", "a"), &["Ready"]),
        holding(object("gateway.networking.k8s.io/v1", "Gateway", "edge"), &["Programmed"]),
        holding(object("apiregistration.k8s.io/v1", "APIService", "v1.a"), &["Available"]),
        holding(object("example.com/v1", "Db", "db"), &["Ready"]),
    ] {
        has_been_ready_for_a_minute(&[old(object)]);
    }
}

#[test]
fn an_old_workload_is_only_as_stable_as_its_newest_pod() {
    let daemons = json!({
        "observedGeneration": 2, "desiredNumberScheduled": 2, "currentNumberScheduled": 2,
        "updatedNumberScheduled": 2, "numberReady": 2, "numberAvailable": 2,
    });
    let veteran = pod(2).with("/status/conditions/0/lastTransitionTime", "2026-02-01T00:00:00Z");
    for workload in [
        deployment(2, 2),
        replica_set(2, 2),
        rollout(2, 2),
        workload("apps/v1", "StatefulSet", "db", 2, 2),
        workload("apps/v1", "DaemonSet", "agent", 2, 2).with("/status", daemons),
    ] {
        has_been_ready_for_a_minute(&[old(workload.clone()), pod(1), veteran.clone()]);
        judge_under("stableFor: 1m", &[old(workload)]).is(Unknown, NotStableYet);
    }
}

#[test]
fn a_period_of_zero_asks_for_no_proof() {
    judge_under("stableFor: 0s", &[deployment(1, 1)]).is(Ready, ReplicasAvailable);
}

#[test]
fn an_old_service_without_a_selector_is_only_as_stable_as_its_newest_slice() {
    let slice = slice(&[endpoint(1, true)]).with("/metadata/creationTimestamp", "2026-03-01T11:59:00Z");
    let slice = slice.with("/metadata/labels/endpointslice.kubernetes.io~1managed-by", "someone");
    has_been_ready_for_a_minute(&[old(service()).with("/spec/selector", Value::Null), slice]);
}
