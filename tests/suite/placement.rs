//! Where a policy wants endpoints, and where traffic would go. The expected values are model-labelled.

use kverdict::Reason::*;
use kverdict::Status::*;
use serde_json::{Value, json};

use crate::support::*;

fn node(name: &str) -> Value {
    object("v1", "Node", name)
        .without("/metadata/namespace")
        .with("/metadata/labels/topology.kubernetes.io~1zone", name)
        .with("/status/conditions/0", condition("Ready", "True", ""))
}

fn on(node: &str, number: u32, ready: bool) -> Value {
    endpoint(number, ready).with("/nodeName", node).with("/zone", node)
}

#[test]
fn a_share_is_asked_of_each_zone_apart() {
    let endpoints =
        [on("a", 1, true), on("a", 2, true), on("a", 3, true), on("b", 4, true), on("b", 5, false), on("b", 6, false)];
    let objects = [service(), slice(&endpoints)];
    judge_under("minReady: 50%", &objects).is(Ready, EndpointsReady);
    judge_under("minReady: 50%, per: zone", &objects).is(Progressing, TooFewEndpoints).says("1 of 3 endpoints");
}

#[test]
fn a_local_policy_drops_nothing_that_kube_proxy_does_not_carry_or_nobody_asks_for() {
    let local = service().with("/spec/internalTrafficPolicy", "Local");
    let headless = local.clone().with("/spec/clusterIP", "None").with("/spec/clusterIPs", json!(["None"]));
    let with = |service: &Value| [service.clone(), slice(&[on("a", 1, true)]), node("a"), node("b")];
    judge(&with(&local)).is(Progressing, TrafficDropped);
    judge(&with(&headless)).is(Ready, EndpointsReady);
    judge_under("minReady: 0", &with(&local)).is(Ready, EndpointsReady);
}

#[test]
fn a_policy_that_asks_for_no_endpoint_is_met_by_none() {
    assert_eq!(judge_under("minReady: 0", &[service(), slice(&[])]).status, Ready);
}

#[test]
fn only_slices_show_where_hints_send_traffic() {
    let hinted = service().with("/spec/trafficDistribution", "PreferClose");
    let per_node = |objects: &[Value]| judge_under("per: node", objects);
    per_node(&[hinted.clone(), pod(1), node("node-a")]).is(Unknown, EndpointsNotSupplied);
    per_node(&[hinted.clone(), pod(1)]).is(Ready, PodsReady);
    per_node(&[service(), pod(1), node("node-a")]).is(Ready, PodsReady);
    per_node(&[hinted, slice(&[on("a", 1, true)]), node("a")]).is(Ready, EndpointsReady);
}

#[test]
fn hints_starve_a_zone_inside_the_cluster_although_traffic_from_outside_is_local() {
    let service = service()
        .with("/spec/type", "NodePort")
        .with("/spec/ports/0/nodePort", 30080)
        .with("/spec/externalTrafficPolicy", "Local");
    let hinted = |node, number, zone: &str| on(node, number, true).with("/hints/forZones/0/name", zone);
    let endpoints = [hinted("a", 1, "a"), hinted("a", 2, "b"), hinted("b", 3, "b"), hinted("b", 4, "b")];
    judge_under("minReady: 2, per: zone", &[service, slice(&endpoints), node("a"), node("b")])
        .is(Progressing, TooFewEndpoints)
        .says("zone a reaches 1");
}
