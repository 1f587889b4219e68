//! Corners of the rules that scripts/mutants showed no other test to hold. The expected values are model-labelled.

use kverdict::Reason::*;
use kverdict::Status::*;
use serde_json::{Value, json};

use crate::support::*;

fn reporting(object: Value, kind: &str, status: &str, reason: &str) -> Value {
    object.with("/status/conditions/0", condition(kind, status, reason))
}

fn ingress(second_backend: &str, port: i32) -> Value {
    let backend = |name: &str, port: i32| json!({"backend": {"service": {"name": name, "port": {"number": port}}}});
    object("networking.k8s.io/v1", "Ingress", "front")
        .with("/spec/rules/0/http/paths", [backend("unseen", 80), backend(second_backend, port)])
        .with("/status/loadBalancer/ingress/0/ip", "192.0.2.1")
}

fn route() -> Value {
    let spec = json!({"parentRefs": [{"name": "a"}], "rules": [{"backendRefs": [{"name": "web", "port": 80}]}]});
    let parent = json!({"parentRef": {"name": "a"}, "conditions": [condition("Accepted", "True", "")]});
    object("gateway.networking.k8s.io/v1", "GRPCRoute", "web").with("/spec", spec).with("/status/parents/0", parent)
}

#[test]
fn a_claim_that_should_bind_at_once_is_not_ready_for_want_of_a_consumer() {
    let claim = object("v1", "PersistentVolumeClaim", "data").with("/spec/storageClassName", "fast");
    let class = object("storage.k8s.io/v1", "StorageClass", "fast").with("/volumeBindingMode", "Immediate");
    judge_complete(&[claim, class]).is(Progressing, VolumePending);
}

#[test]
fn a_mere_delay_is_named_after_a_wait_that_has_a_name() {
    judge(&[replica_set(2, 0), waiting_pod(1, "ContainerCreating"), unready_pod(2)])
        .blames(&["Pod/web-2 ContainerNotReady", "Pod/web-1 ContainerCreating"]);
    let unplaced = unready_pod(1).without("/spec/nodeName").with("/status", json!({"phase": "Pending"}));
    judge(&[replica_set(2, 0), unplaced, pod(2).with("/status/conditions/0/status", "False")])
        .blames(&["Pod/web-2 PodNotReady", "Pod/web-1 NotScheduled"]);
    let running = object("argoproj.io/v1alpha1", "AnalysisRun", "a");
    for (phase, status) in
        [("Successful", Ready), ("Failed", Failed), ("Error", Failed), ("Inconclusive", Suspended), ("", Progressing)]
    {
        assert_eq!(judge(&[running.clone().with("/status/phase", phase)]).status, status, "{phase}");
    }
}

#[test]
fn a_custom_resource_can_pause_and_count_its_replicas() {
    let resource = || object("example.com/v1", "Cache", "a");
    judge(&[reporting(resource(), "Paused", "True", "")]).is(Suspended, ConditionNotMet);
    let counting = |ready: i32, updated: i32| {
        judge(&[resource().with("/status", json!({"replicas": 2, "readyReplicas": ready, "updatedReplicas": updated}))])
    };
    counting(1, 2).is(Progressing, ReplicasNotReady);
    counting(2, 1).is(Progressing, ReplicasUpdating);
    counting(2, 2).is(Ready, ReplicasAvailable);
}

#[test]
fn a_slice_counts_its_endpoints_and_is_related_to_their_pods() {
    let objects = [slice(&[endpoint(1, true), endpoint(2, false)]), pod(1)];
    let verdict = judge_with(&objects, |options| options.related = true);
    assert_eq!(json!(verdict.counts), json!({"total": 2, "ready": 1}));
    assert_eq!(verdict.related.iter().map(ToString::to_string).collect::<Vec<_>>(), ["Pod/web-1"]);
}

#[test]
fn a_route_is_held_back_only_by_a_backend_that_is_seen_not_to_serve() {
    judge(&[route(), service()]).is(Ready, Accepted);
    judge(&[route(), service(), slice(&[endpoint(1, false)])]).is(Progressing, BackendNotReady);
}

#[test]
fn an_ingress_names_a_failed_backend_before_a_slow_one_and_that_before_an_unseen_one() {
    judge(&[ingress("web", 80), service(), slice(&[])]).is(Progressing, BackendNotReady);
    judge(&[ingress("web", 81), service()]).is(Failed, BackendPortNotFound);
    judge(&[ingress("web", 81).without("/status"), service()]).is(Failed, BackendPortNotFound);
    judge(&[ingress("web", 80).without("/status"), service(), slice(&[])]).is(Progressing, LoadBalancerPending);
}

#[test]
fn a_verdict_that_failed_fast_has_no_time_left_to_wait_for() {
    let stuck = reporting(deployment(1, 0), "Progressing", "True", "ReplicaSetUpdated");
    let objects = [stuck, replica_set(1, 0), waiting_pod(1, "ImagePullBackOff")];
    judge(&objects).rechecks(Some("2026-03-01T12:09:00Z"));
    judge_under("failFast: {after: 30s}", &objects).is(Failed, FailedFast).rechecks(None);
}

#[test]
fn a_namespace_can_be_terminating_by_its_phase_alone() {
    judge(&[object("v1", "Namespace", "shop").with("/status/phase", "Terminating")]).is(Terminating, Deleting);
}

#[test]
fn only_the_objects_that_were_asked_about_have_needs() {
    let verdict = judge(&[deployment(1, 0), replica_set(1, 0).with("/spec/selector/matchLabels/revision", "2")]);
    assert_eq!(verdict.needs.iter().map(ToString::to_string).collect::<Vec<_>>(), ["Pod objects with app=web in shop"]);
}

#[test]
fn only_a_pods_deletion_time_is_not_when_its_deletion_began() {
    let since = |object: Value| judge(&[object.with("/metadata/deletionTimestamp", NOW)]).since;
    assert_eq!((since(service()), since(pod(1))), (Some(at(NOW)), None));
}

#[test]
fn a_status_alone_shows_that_an_object_was_applied() {
    let ready = |api_version, kind| reporting(object(api_version, kind, "a"), "Ready", "True", "");
    let scaled = |kind| workload("apps/v1", kind, "a", 1, 1);
    for object in [
        route(),
        route().with("/kind", "HTTPRoute"),
        ingress("web", 80),
        pod(1),
        rollout(1, 1),
        service().with("/status/loadBalancer/ingress/0/ip", "192.0.2.1"),
        scaled("Deployment"),
        scaled("ReplicaSet"),
        scaled("StatefulSet"),
        scaled("DaemonSet"),
        ready("batch/v1", "Job"),
        ready("v1", "Node"),
        ready("policy/v1", "PodDisruptionBudget"),
        ready("autoscaling/v2", "HorizontalPodAutoscaler"),
        ready("gateway.networking.k8s.io/v1", "Gateway"),
        ready("apiregistration.k8s.io/v1", "APIService"),
        ready("apiextensions.k8s.io/v1", "CustomResourceDefinition"),
        ready("example.com/v1", "Cache"),
        object("v1", "Namespace", "a").with("/status/phase", "Active"),
        object("v1", "PersistentVolumeClaim", "a").with("/status/phase", "Bound"),
        object("argoproj.io/v1alpha1", "AnalysisRun", "a").with("/status/phase", "Running"),
    ] {
        let bare = object.clone().with("/metadata", json!({"name": object["metadata"]["name"]}));
        assert_ne!(judge(std::slice::from_ref(&bare)).reason, NotApplied, "{}", object["kind"]);
        judge(&[bare.without("/status")]).is(Unknown, NotApplied);
    }
}

#[test]
fn a_summary_counts_the_updated_replicas_only_while_old_ones_remain() {
    judge(&[deployment(3, 3).with("/status/updatedReplicas", 1)]).says("1 of 3 replicas updated, 3 available in all");
    judge(&[deployment(3, 2)]).says("2 of 3 replicas available");
}
