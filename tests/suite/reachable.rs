//! Probes and their evidence.

use kverdict::Reason::*;
use kverdict::Status::*;
use kverdict::{Evidence, Input, Verdict};
use serde_json::{Value, json};

use crate::support::*;

fn success() -> Value {
    json!({"target": "10.96.0.5:80", "node": "a", "time": "2026-03-01T11:59:00Z", "outcome": "Success"})
}

fn probed(rule: &str, ready: bool, results: &[Value]) -> Verdict {
    let policy = policy(&format!("rules: [{{require: Reachable, {rule}}}]"));
    let endpoints = slice(&[endpoint(1, ready).with("/nodeName", "a"), endpoint(2, ready).with("/nodeName", "b")]);
    let objects = [service(), endpoints, object("v1", "Node", "a"), object("v1", "Node", "b")];
    let evidence = Evidence::parse(&Input::new().bytes(&json!({"results": results}).to_string())).unwrap();
    judge_with(&objects, |options| (options.policy, options.evidence) = (Some(&policy), evidence))
}

#[test]
fn it_lists_the_probes_that_would_settle_it() {
    let verdict = probed("", true, &[]).is(Unknown, ProbesNeeded);
    assert_eq!(json!(verdict.probes), json!([{"target": "10.96.0.5:80", "protocol": "TCP"}]));
    probed("", true, &[success()]).is(Ready, ProbesSucceeded).rechecks(Some("2026-03-01T12:04:00Z"));
}

#[test]
fn evidence_that_is_old_or_for_something_else_does_not_count() {
    for (field, value) in [
        ("/time", "2026-03-01T11:54:00Z"),
        ("/time", "2026-03-02T00:00:00Z"),
        ("/target", "10.96.0.4:80"),
        ("/protocol", "UDP"),
    ] {
        probed("", true, &[success().with(field, value)]).is(Unknown, ProbesNeeded);
    }
    probed("", false, &[success()]).is(Progressing, NoReadyEndpoints);
}

#[test]
fn it_may_work_from_one_node_and_not_another() {
    let failure = success().with("/node", "b").with("/outcome", "Failure");
    probed("", true, &[success(), failure.clone()]).is(Progressing, ProbeFailed).says("from b");
    let retry = success().with("/node", "b").with("/time", NOW);
    probed("per: node", true, &[success(), retry, failure]).is(Ready, ProbesSucceeded);
    assert_eq!(probed("per: node", true, &[success()]).is(Unknown, ProbesNeeded).probes[0].node.as_deref(), Some("b"));
}

#[test]
fn a_mistake_in_the_evidence_is_refused() {
    let text = json!({"results": [success().with("/outcome", "Sucess")]}).to_string();
    let error = Evidence::parse(&Input::new().bytes(&text)).unwrap_err();
    assert_eq!(error.code(), "InvalidEvidence");
    assert!(error.to_string().contains("results[0].outcome"), "{error}");
}

#[test]
fn a_result_expires_at_its_maximum_age() {
    probed("", true, &[success().with("/time", "2026-03-01T11:55:01Z")]).is(Ready, ProbesSucceeded);
    probed("", true, &[success().with("/time", "2026-03-01T11:55:00Z")]).is(Unknown, ProbesNeeded);
}

#[test]
fn a_later_failure_undoes_a_success_and_is_to_be_probed_again() {
    let failure = success().with("/time", NOW).with("/outcome", "Failure");
    for results in [[success(), failure.clone()], [failure, success()]] {
        assert_eq!(probed("", true, &results).is(Progressing, ProbeFailed).probes.len(), 1);
    }
}

#[test]
fn a_result_speaks_only_for_its_own_zone() {
    let policy = policy("rules: [{require: Reachable, per: zone}]");
    let node =
        |name, zone: &str| object("v1", "Node", name).with("/metadata/labels/topology.kubernetes.io~1zone", zone);
    let objects = [service(), slice(&[endpoint(1, true).with("/zone", "east")]), node("a", "east"), node("b", "west")];
    let evidence = Evidence::parse(&Input::new().bytes(&json!({"results": [success()]}).to_string())).unwrap();
    let verdict = judge_with(&objects, |options| (options.policy, options.evidence) = (Some(&policy), evidence));
    let open = verdict.is(Unknown, ProbesNeeded).probes;
    assert_eq!(open.iter().map(|probe| probe.zone.as_deref()).collect::<Vec<_>>(), [Some("west")]);
}

#[test]
fn a_service_with_no_address_to_probe_is_not_reached() {
    let verdict =
        judge_under("require: Reachable", &[service().with("/spec/type", "LoadBalancer"), slice(&[endpoint(1, true)])]);
    let reachable = verdict.conditions.last().unwrap();
    assert_eq!((reachable.status, reachable.reason), (kverdict::ConditionStatus::Unknown, ProbesNeeded));
}
