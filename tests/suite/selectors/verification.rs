use kverdict::VerificationStatus::{self, *};

use super::*;

fn binding() -> Value {
    let spec = json!({"serviceRef": {"name": "web", "port": 80}, "targetGroupARN": "arn:a", "targetType": "ip"});
    object("elbv2.k8s.aws/v1beta1", "TargetGroupBinding", "web").with("/spec", spec)
}

fn health(hosts: &[u32], state: &str) -> Value {
    let describe =
        |host| json!({"Target": {"Id": format!("10.244.0.{host}"), "Port": 8080}, "TargetHealth": {"State": state}});
    json!({"TargetHealthDescriptions": hosts.iter().map(describe).collect::<Vec<_>>()})
}

fn endpoints() -> Value {
    let subset = json!({
        "addresses": [{"ip": "10.244.0.1"}, {"ip": "10.244.0.2"}], "notReadyAddresses": [{"ip": "10.244.0.3"}],
        "ports": [{"name": "http", "port": 8080}],
    });
    object("v1", "Endpoints", "web").with("/subsets", json!([subset]))
}

fn switching() -> Value {
    blue_green().with("/spec/strategy/blueGreen/activeService", "web")
}

fn verify(rollout: Value, others: &[Value], health: &Value) -> RolloutSelectors {
    let objects = [&[rollout, revision(1, OLD, 5), revision(2, NEW, 5), managed("web", OLD)], others].concat();
    report_with(&objects, |options| options.target_health = Some(Input::new().object(health))).rollouts.remove(0)
}

fn status(decision: RolloutSelectors) -> VerificationStatus {
    decision.verification.unwrap().status
}

#[test]
fn every_ready_endpoint_must_be_registered() {
    for source in [endpoints(), slice(&[endpoint(1, true), endpoint(2, true), endpoint(3, false)])] {
        let with = |health| verify(switching(), &[binding(), source.clone()], &health);
        assert_eq!(status(with(health(&[1, 2, 9], "healthy"))), Verified);
        assert_eq!(status(with(json!({"arn:a": health(&[1, 2], "healthy")}))), Verified);
        assert_eq!(status(with(json!({"arn:b": health(&[1, 2], "healthy")}))), Unverified);

        let decision = with(health(&[1, 3], "healthy"));
        let verification = decision.verification.unwrap();
        assert_eq!((verification.status, verification.registered, verification.total), (Unverified, Some(1), Some(2)));
        assert_eq!((decision.recheck_at, decision.patches.len()), (Some(at("2026-03-01T12:00:10Z")), 1));
    }
}

#[test]
fn it_applies_only_around_a_switch() {
    let with = |rollout, others: &[Value]| status(verify(rollout, others, &health(&[], "")));
    let all = [binding(), endpoints()];
    assert_eq!(with(switching().with("/status/stableRS", NEW), &all), NotApplicable);
    assert_eq!(with(switching().with("/spec/strategy/blueGreen/autoPromotionEnabled", false), &all), NotApplicable);
    assert_eq!(with(switching(), &[binding().with("/spec/serviceRef/port", "other"), endpoints()]), NotApplicable);
    assert_eq!(with(switching(), &[binding().with("/spec/targetType", "instance"), endpoints()]), Verified);
    assert_eq!(with(switching(), &[binding()]), Unverified);

    let alb =
        updating(json!({"canary": {"stableService": "web", "canaryService": "canary", "trafficRouting": {"alb": {}}}}));
    let all = [binding(), endpoints(), managed("canary", NEW)];
    assert_eq!(with(alb.clone(), &all), NotApplicable);
    assert_eq!(with(alb.with("/status/stableRS", NEW), &all), Unverified);
}

#[test]
fn a_pass_that_proves_little_is_flagged() {
    for (source, health) in [
        (endpoints(), health(&[1, 2], "unhealthy")),
        (endpoints().with("/subsets/0/addresses", json!([])), health(&[], "")),
        (endpoints().with("/subsets/0/ports/0/name", "other"), health(&[], "")),
    ] {
        let decision = verify(switching(), &[binding(), source], &health);
        assert_eq!((warnings(&decision), status(decision)), (vec![SelectorReason::VerificationIsWeak], Verified));
    }
}

#[test]
fn other_json_is_an_error() {
    let report = report_with(&[switching()], |options| {
        options.target_health = Some(Input::new().bytes(r#"{"TargetGroups": []}"#))
    });
    assert!(report.errors[0].message.contains("TargetHealthDescriptions"));
}

#[test]
fn a_pass_names_the_service_and_counts_over_every_group() {
    let second = binding().named("second").with("/spec/targetGroupARN", "arn:b");
    let decision = verify(switching(), &[binding(), second, endpoints()], &health(&[1, 2], "healthy"));
    assert_eq!(warnings(&decision), [SelectorReason::Assumed], "one unnamed output stands for both groups");
    let verification = decision.verification.unwrap();
    assert_eq!((verification.status, verification.registered, verification.total), (Verified, Some(4), Some(4)));
    assert_eq!(verification.object.unwrap().name, "web");
}

#[test]
fn with_no_binding_supplied_it_is_assumed_that_there_is_none() {
    let decision = verify(switching(), &[endpoints()], &health(&[], ""));
    assert_eq!((warnings(&decision), status(decision)), (vec![SelectorReason::Assumed], NotApplicable));
}

#[test]
fn a_stale_slice_or_one_of_another_family_verifies_nothing() {
    for (field, value) in [("/addressType", "IPv6"), ("/metadata/deletionTimestamp", NOW)] {
        let other = slice(&[endpoint(1, true)]).with(field, value);
        assert_eq!(status(verify(switching(), &[binding(), other], &health(&[1], "healthy"))), Unverified, "{field}");
    }
}

fn status_among(objects: &[Value], health: &Value) -> VerificationStatus {
    let objects = [objects, &[binding(), endpoints()]].concat();
    status(
        report_with(&objects, |options| options.target_health = Some(Input::new().object(health))).rollouts.remove(0),
    )
}

#[test]
fn targets_are_registered_on_the_target_port_or_else_on_the_port() {
    for (target_port, registered, expected) in [(8080, 8080, Verified), (8080, 80, Unverified), (0, 80, Verified)] {
        let service = managed("web", OLD).with("/spec/ports/0/targetPort", target_port);
        let on_port =
            |health: Value, index| health.with(&format!("/TargetHealthDescriptions/{index}/Target/Port"), registered);
        let health = (0..2).fold(health(&[1, 2], "healthy"), on_port);
        assert_eq!(status_among(&[switching(), revision(2, NEW, 5), service], &health), expected, "{target_port}");
    }
}

#[test]
fn a_canary_is_verified_only_when_an_old_revision_is_about_to_be_scaled_down() {
    let alb =
        updating(json!({"canary": {"stableService": "web", "canaryService": "canary", "trafficRouting": {"alb": {}}}}))
            .with("/status/stableRS", NEW);
    let paused = alb.clone().with("/spec/paused", true).with("/status/conditions/0", condition("Paused", "True", ""));
    let (old, new) = (|available| revision(1, OLD, available), |available| revision(2, NEW, available));
    for (case, rollout, old, new, expected) in [
        ("one Pod to spare", &alb, old(0), new(5), Unverified),
        ("no Pod to spare", &alb, old(0), new(4), NotApplicable),
        ("paused", &paused, old(5), new(5), NotApplicable),
        ("not at full size", &alb, old(5), new(4).with("/spec/replicas", 4), NotApplicable),
        ("already scaled down", &alb, old(0).with("/spec/replicas", 0), new(5), NotApplicable),
        ("already due", &alb, old(5).with("/metadata/annotations/scale-down-deadline", NOW), new(5), NotApplicable),
    ] {
        let objects = [rollout.clone(), old, new, managed("web", NEW), managed("canary", NEW)];
        assert_eq!(status_among(&objects, &health(&[], "")), expected, "{case}");
    }
}
