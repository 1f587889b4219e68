//! What a Service that lacks endpoints says, and whom it blames. The expected values are model-labelled.

use kverdict::Reason::*;
use kverdict::Status::*;
use serde_json::{Value, json};

use crate::support::*;

const HASH: &str = "/spec/selector/rollouts-pod-template-hash";

fn labelled(name: &str, labels: Value) -> Value {
    deployment(1, 1).named(name).with("/spec/template/metadata/labels", labels)
}

fn selecting(selector: Value, others: &[Value]) -> kverdict::Verdict {
    judge_complete(&[&[service().with("/spec/selector", selector)], others].concat())
        .is(Progressing, SelectorMatchesNothing)
}

#[test]
fn an_endpoint_that_is_not_leaving_shows_that_a_service_is_not_at_zero() {
    judge(&[service(), slice(&[]), deployment(0, 0)]).is(Ready, ScaledToZero);
    judge(&[service(), slice(&[endpoint(1, false)]), deployment(0, 0)]).is(Progressing, NoReadyEndpoints);
}

#[test]
fn unready_endpoints_are_believed_when_their_pods_were_not_supplied() {
    let stranger = pod(9).with("/metadata/labels/app", "other");
    judge(&[service(), slice(&[endpoint(1, false).without("/targetRef")]), stranger]).is(Progressing, NoReadyEndpoints);
}

#[test]
fn endpoints_that_are_all_leaving_are_counted_as_such() {
    let leaving = endpoint(1, false).with("/conditions/terminating", true);
    let verdict = judge(&[service(), slice(&[leaving]), deployment(1, 0)]).is(Progressing, NoReadyEndpoints);
    assert_eq!(verdict.message, "0 of 1 endpoint ready on port http, 1 terminating");
}

#[test]
fn a_stale_endpoint_is_not_part_of_the_total() {
    let moved = pod(2).with("/status/podIP", "10.244.9.9");
    let verdict = judge(&[service(), slice(&[endpoint(1, true), endpoint(2, true)]), pod(1), moved]);
    assert_eq!((verdict.ports[0].total, verdict.ports[0].stale), (1, 1));
    assert_eq!(verdict.message, "1 of 1 endpoint ready on port http");
}

#[test]
fn a_pod_that_no_slice_lists_is_awaited_by_its_own_state() {
    judge(&[service(), slice(&[]), unready_pod(1)]).is(Progressing, NoReadyEndpoints);
    judge(&[service(), slice(&[]), pod(1)]).is(Progressing, NoEndpoints).says("no EndpointSlice lists");
}

#[test]
fn a_service_with_no_selector_is_not_said_to_lack_pods() {
    let verdict = judge(&[service().without("/spec/selector")]).is(Unknown, EndpointsNotSupplied);
    assert!(!verdict.message.contains("Pods"), "{}", verdict.message);
}

#[test]
fn a_revision_is_blamed_only_if_its_rollout_has_left_it() {
    for (hash, rollout, causes) in [
        ("old", rollout(1, 0), &["Rollout/web RevisionHasNoPods"][..]),
        ("new", rollout(1, 0).with("/status/abort", true), &["Rollout/web RevisionHasNoPods"]),
        ("new", rollout(1, 0).with("/status/phase", "Progressing"), &["Rollout/web ReplicasNotReady"]),
        ("old", rollout(0, 0).with("/metadata/generation", 3), &["Rollout/web StaleStatus"]),
    ] {
        judge(&[service().with(HASH, hash), slice(&[]), rollout]).is(Progressing, NoEndpoints).blames(causes);
    }
}

#[test]
fn a_target_port_is_unknown_only_if_no_ready_endpoint_serves_it() {
    let two_ports = service().with("/spec/ports/1", json!({"name": "admin", "port": 81, "targetPort": "admin"}));
    let own = pod(1).without("/metadata/ownerReferences");
    judge(&[two_ports.clone(), slice(&[endpoint(1, true)]), own.clone()])
        .is(Failed, TargetPortNotFound)
        .says("targets the name admin");

    let by_unseen_pod = slice(&[endpoint(2, true).without("/targetRef")]).with("/ports/0/name", "admin");
    judge(&[two_ports, by_unseen_pod, own]).is(Progressing, NoEndpoints).says("port http");
}

#[test]
fn a_port_of_the_right_name_and_the_wrong_protocol_is_pointed_out() {
    judge(&[service(), slice(&[]), pod(1).with("/spec/containers/0/ports/0/protocol", "UDP")])
        .says("they declare http (UDP)");
}

#[test]
fn a_near_miss_is_a_typo_or_a_longer_or_shorter_name() {
    for (wanted, label, is_near) in [
        ("checkout", "chekcout", true),
        ("checkout", "Checkout", true),
        ("api", "api-production", true),
        ("api-production", "api", true),
        ("db", "feedback", false),
        ("checkout", "payments", false),
    ] {
        let verdict = selecting(json!({"app": wanted}), &[labelled("a", json!({"app": label}))]);
        assert_eq!(verdict.causes.len(), usize::from(is_near), "{wanted} and {label}");
    }
}

#[test]
fn the_closest_workload_is_named_with_only_the_labels_that_differ() {
    let selector = || json!({"app": "shop", "tier": "front"});
    let typo = labelled("z", json!({"app": "shop", "tier": "fronts"}));
    for further in [json!({"app": "shop", "tier": "back"}), json!({"app": "shop"})] {
        let verdict =
            selecting(selector(), &[labelled("a", further), typo.clone()]).blames(&["Deployment/z SelectorNearMiss"]);
        assert_eq!(verdict.causes[0].message, "its Pods have tier=fronts, not tier=front");
    }
}
