//! Gateways, routes, Ingresses and their backends. The expected values are model-labelled.

use kverdict::Reason::*;
use kverdict::Status::*;
use serde_json::{Value, json};

use crate::support::*;

fn gateway(own: &[Value], listener: &[Value]) -> Value {
    let healthy = json!({"name": "http", "conditions": [programmed()]});
    object("gateway.networking.k8s.io/v1", "Gateway", "edge")
        .with("/spec/listeners", json!([{"name": "http"}, {"name": "tls"}]))
        .with("/status", json!({"conditions": own, "listeners": [healthy, {"name": "tls", "conditions": listener}]}))
}

fn programmed() -> Value {
    condition("Programmed", "True", "")
}

fn ingress(backends: &[&str]) -> Value {
    let path = |name| json!({"backend": {"service": {"name": name, "port": {"number": 80}}}});
    object("networking.k8s.io/v1", "Ingress", "front")
        .with("/spec/rules/0/http/paths", backends.iter().map(path).collect::<Vec<_>>())
        .with("/status/loadBalancer/ingress/0/ip", "192.0.2.1")
}

#[test]
fn one_listener_holds_its_gateway_back_and_fails_it_if_only_an_edit_helps() {
    for (kind, state, why, status, reason) in [
        ("Conflicted", "False", "NoConflicts", Ready, Programmed),
        ("Conflicted", "True", "HostnameConflict", Failed, NotAccepted),
        ("Accepted", "False", "UnsupportedProtocol", Failed, NotAccepted),
        ("Accepted", "False", "Pending", Progressing, NotAccepted),
        ("Accepted", "Unknown", "Pending", Progressing, NotObserved),
        ("ResolvedRefs", "False", "InvalidRouteKinds", Failed, UnresolvedRefs),
        ("ResolvedRefs", "False", "InvalidCertificateRef", Progressing, UnresolvedRefs),
    ] {
        judge(&[gateway(&[programmed()], &[condition(kind, state, why), programmed()])]).is(status, reason);
    }
}

#[test]
fn a_listener_is_judged_by_its_own_entry() {
    let only_tls = gateway(&[programmed()], &[]).with("/spec/listeners", json!([{"name": "tls"}]));
    judge(&[only_tls]).is(Progressing, NotObserved).says("listener tls");
}

#[test]
fn a_gateway_that_is_not_refused_for_good_is_progressing() {
    for (state, why) in [("False", "ListenersNotValid"), ("Unknown", "NotReconciled")] {
        assert_eq!(
            judge(&[gateway(&[condition("Accepted", state, why)], &[programmed()])]).status,
            Progressing,
            "{why}"
        );
    }
}

#[test]
fn a_reported_fault_is_named_before_a_silent_listener() {
    judge(&[gateway(&[condition("Programmed", "False", "AddressNotAssigned")], &[])]).is(Progressing, NotProgrammed);
}

#[test]
fn a_route_that_need_only_be_provisioned_ignores_its_backends() {
    let spec = json!({"parentRefs": [{"name": "a"}], "rules": [{"backendRefs": [{"name": "web", "port": 80}]}]});
    let parent = json!({"parentRef": {"name": "a"}, "conditions": [condition("Accepted", "True", "")]});
    let route = object("gateway.networking.k8s.io/v1", "HTTPRoute", "web")
        .with("/spec", spec)
        .with("/status/parents/0", parent);
    let objects = [route, service().with("/spec/ports/0/port", 81)];
    judge(&objects).is(Failed, BackendPortNotFound);
    judge_under("require: Provisioned", &objects).is(Ready, Accepted);
}

#[test]
fn an_ingress_blames_every_faulty_backend_once() {
    judge_complete(&[ingress(&["a", "b", "a"])])
        .is(Progressing, BackendNotReady)
        .blames(&["Service/a NotFound", "Service/b NotFound"]);
}

#[test]
fn an_ingress_lists_the_probes_of_every_backend() {
    let alias =
        object("v1", "Service", "alias").with("/spec", json!({"type": "ExternalName", "externalName": "example.com"}));
    let objects = [ingress(&["web", "alias"]), service(), slice(&[endpoint(1, true)]), alias];
    let verdict = judge_under("require: Reachable", &objects).is(Unknown, ProbesNeeded);
    let mut targets: Vec<_> = verdict.probes.iter().map(|probe| probe.target.as_str()).collect();
    targets.sort_unstable();
    assert_eq!(targets, ["10.96.0.5:80", "example.com"]);
}

#[test]
fn an_ingress_takes_on_the_doubt_the_deadline_and_the_failure_of_its_backend() {
    judge(&[ingress(&["web"]), service()]).is(Unknown, BackendNotSupplied);
    let crashing = [ingress(&["web"]), service(), slice(&[endpoint(1, false)]), waiting_pod(1, "CrashLoopBackOff")];
    let after = |period| judge_under(&format!("match: {{kind: Service}}, failFast: {{after: {period}}}"), &crashing);
    after("2m").is(Progressing, BackendNotReady).rechecks(Some("2026-03-01T12:01:00Z"));
    after("1m").is(Failed, BackendNotReady).says("failed by policy");
}

#[test]
fn an_api_service_blames_what_is_behind_its_service() {
    let api = object("apiregistration.k8s.io/v1", "APIService", "v1.example.com")
        .with("/spec/service", json!({"namespace": "shop", "name": "web"}))
        .with("/status/conditions/0", condition("Available", "False", "MissingEndpoints"));
    judge(&[api, service(), slice(&[endpoint(1, false)]), waiting_pod(1, "ErrImagePull")])
        .blames(&["Pod/web-1 ErrImagePull"]);
}
