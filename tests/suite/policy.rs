//! Policies: matching, settings, annotations, CEL, and faults in the file.

use kverdict::Reason::*;
use kverdict::Status::*;
use kverdict::{ConditionStatus, Input, Policy, PolicyDefinition, PolicyRule, Verdict};
use serde_json::{Value, json};

use crate::support::*;

fn fault(text: &str) -> String {
    let error = Policy::parse(&Input::new().file("policy.yaml", text)).unwrap_err();
    assert_eq!(error.code(), "InvalidPolicy");
    error.to_string()
}

fn annotated(object: Value, name: &str, value: &str) -> Value {
    object.with(&format!("/metadata/annotations/{}", name.replace('/', "~1")), value)
}

#[test]
fn a_rule_applies_only_where_every_field_matches() {
    let objects = [deployment(2, 1).with("/metadata/labels/tier", "front")];
    for (matcher, applies) in [
        ("group: apps, kind: deploy, namespace: shop, name: web, labelSelector: 'tier in (front)'", true),
        ("group: ''", false),
        ("kind: Service", false),
        ("namespace: other", false),
        ("name: api", false),
        ("labelSelector: '!tier'", false),
    ] {
        let verdict = judge_under(&format!("match: {{{matcher}}}, ignore: true"), &objects);
        assert_eq!(verdict.is_ready(), applies, "{matcher}");
    }
}

#[test]
fn later_rules_win_and_annotations_win_over_them() {
    judge_under("ignore: true}, {ignore: false", &[deployment(2, 1)]).is(Progressing, ReplicasNotReady);
    judge_under("ignore: true", &[annotated(deployment(2, 1), "kverdict.io/ignore", "false")])
        .is(Progressing, ReplicasNotReady);
}

#[test]
fn a_changed_verdict_keeps_the_underlying_one() {
    let paused = [deployment(1, 1).with("/spec/paused", true)];
    let verdict = judge_under("accept: [Suspended]", &paused).is(Ready, AcceptedByPolicy).says("by policy");
    assert_eq!(verdict.underlying.map(|plain| (plain.status, plain.reason)), Some((Suspended, Paused)));
    assert_eq!(
        judge_under("accept: [Suspended]", &[deployment(2, 1)]).is(Progressing, ReplicasNotReady).underlying,
        None
    );
}

#[test]
fn other_tools_annotations_are_honoured() {
    for (name, value, ignored) in [
        ("pulumi.com/skipAwait", "true", true),
        ("pulumi.com/skipAwait", "false", false),
        ("kapp.k14s.io/disable-wait", "", true),
        ("argocd.argoproj.io/ignore-healthcheck", "true", true),
        ("argocd.argoproj.io/ignore-healthcheck", "false", false),
    ] {
        assert_eq!(judge(&[annotated(deployment(2, 1), name, value)]).reason == IgnoredByPolicy, ignored, "{name}");
    }
}

#[test]
fn a_mistyped_annotation_is_never_ready() {
    judge(&[annotated(deployment(1, 1), "kverdict.io/min-redy", "2")]).is(Unknown, InvalidAnnotation).says("min-ready");
    judge(&[annotated(deployment(1, 1), "kverdict.io/stable-for", "5")]).is(Unknown, InvalidAnnotation).says("unit");
}

#[test]
fn min_ready_is_a_count_a_share_or_all() {
    let endpoints = slice(&[endpoint(1, true), endpoint(2, true), endpoint(3, false)]);
    for (wanted, is_met) in [("2", true), ("3", false), ("66%", true), ("67%", false), ("all", false)] {
        let by_rule = judge_under(&format!("minReady: {wanted}"), &[service(), endpoints.clone()]);
        assert_eq!(by_rule.reason, if is_met { EndpointsReady } else { TooFewEndpoints }, "{wanted}");
        assert_eq!(judge(&[annotated(service(), "kverdict.io/min-ready", wanted), endpoints.clone()]), by_rule);
    }
}

#[test]
fn per_zone_asks_it_of_every_zone() {
    let placed = |ready| slice(&[endpoint(1, true).with("/zone", "a"), endpoint(2, ready).with("/zone", "b")]);
    judge_under("per: zone", &[service(), placed(true)]).is(Ready, EndpointsReady);
    judge_under("per: zone", &[service(), placed(false)]).is(Progressing, TooFewEndpoints).says("zone b");
    judge_under("per: node", &[service(), placed(true)]).is(Unknown, PlacementUnknown);
}

#[test]
fn fail_fast_gives_up_once_a_fault_has_lasted() {
    let objects = [deployment(1, 0), replica_set(1, 0), waiting_pod(1, "CrashLoopBackOff")];
    judge_under("failFast: {after: 2m}", &objects)
        .is(Progressing, ReplicasNotReady)
        .rechecks(Some("2026-03-01T12:01:00Z"));
    judge_under("failFast: {after: 1m}", &objects).is(Failed, FailedFast).blames(&["Pod/web-1 CrashLoopBackOff"]);
    judge_under("failFast: {}", &[deployment(1, 0), replica_set(1, 0), unready_pod(1)])
        .is(Progressing, ReplicasNotReady);
}

#[test]
fn stable_for_waits_on_the_newest_pod() {
    let objects = [deployment(1, 1), replica_set(1, 1), pod(1)];
    judge_under("stableFor: 90s", &objects).is(Progressing, NotStableYet).rechecks(Some("2026-03-01T12:00:30Z"));
    judge_under("stableFor: 1m", &objects).is(Ready, ReplicasAvailable);
    judge_under("stableFor: 1m", &objects[..1]).is(Unknown, NotStableYet);
}

#[test]
fn a_typed_policy_equals_its_text() {
    let (mut definition, mut rule) = (PolicyDefinition::default(), PolicyRule::default());
    rule.ignore = Some(true);
    definition.rules.push(rule);
    for policy in [Policy::new(&definition).unwrap(), policy(&json!(definition).to_string())] {
        judge_with(&[deployment(2, 1)], |options| options.policy = Some(&policy)).is(Ready, IgnoredByPolicy);
    }
}

#[test]
fn a_mistake_is_refused_with_its_position_and_a_suggestion() {
    for (text, expected) in [
        ("rules:\n  - minRedy: 2\n", ["policy.yaml:2:", "minReady"]),
        ("rules:\n  - require: serving\n", ["policy.yaml:2:", "Serving"]),
        ("[]", ["policy.yaml", "must be an object"]),
        ("{\n\"rules\": [\n{\"stableFor\": 30}]}", ["policy.yaml:3:", "unit"]),
        ("rules:\n- match:\n    labelSelector: a in b\n", ["policy.yaml:3:", "labelSelector"]),
        ("healthCheckExprs:\n- apiVersion: a/v1\n  current: a ==\n", ["policy.yaml:3:", "invalid CEL"]),
        ("version: 2\n", ["policy.yaml:1:", "version 1"]),
    ] {
        let message = fault(text);
        assert!(expected.iter().all(|part| message.contains(part)), "{message}");
    }
}

fn by_cel(expressions: Value, status: Value) -> Verdict {
    let policy = policy(
        &json!({"healthCheckExprs": [expressions.with("/apiVersion", "example.com/v2").with("/kind", "Db")]})
            .to_string(),
    );
    let resource = object("example.com/v1", "Db", "db").with("/metadata/generation", 2).with("/status", status);
    judge_with(&[resource], |options| options.policy = Some(&policy))
}

#[test]
fn expressions_run_in_fluxs_order() {
    let all = |in_progress, failed, current| json!({"inProgress": in_progress, "failed": failed, "current": current});
    by_cel(all("true", "true", "true"), json!({})).is(Progressing, ExpressionMatched);
    by_cel(all("false", "true", "true"), json!({})).is(Failed, ExpressionMatched);
    by_cel(all("false", "false", "true"), json!({})).is(Ready, ExpressionMatched);
    by_cel(all("false", "false", "false"), json!({})).is(Progressing, NoExpressionMatched);
    by_cel(all("false", "true", "true"), json!({"observedGeneration": 1})).is(Progressing, StaleStatus);
}

#[test]
fn the_idioms_of_health_checks_work() {
    let status =
        json!({"observedGeneration": 2, "phase": "Up", "ready": 3, "conditions": [condition("Ready", "True", "")]});
    for current in [
        "status.conditions.filter(c, c.type == 'Ready').all(c, c.status == 'True')",
        "status.conditions.exists(c, c.type == 'Ready' && c.status == 'True') && !has(status.error)",
        "status.?missing.orValue([]).size() == 0",
        "metadata.generation == status.observedGeneration && metadata.name == 'db' && kind == 'Db'",
        "status.phase.lowerAscii() in ['up'] && status.phase.matches('^U') && status.ready >= 2.5",
        "status.conditions.map(c, c.type).join(',') == 'Ready'",
        "status.absent == 1 || true",
    ] {
        assert_eq!(by_cel(json!({"current": current}), status.clone()).status, Ready, "{current}");
    }
}

#[test]
fn a_run_time_error_is_unknown_and_quotes_no_value() {
    by_cel(json!({"current": "status.absent"}), json!({})).is(Unknown, ExpressionError).says("absent");
    by_cel(json!({"current": "1"}), json!({})).is(Unknown, ExpressionError);
    let verdict =
        by_cel(json!({"current": "status.key + 1 == 2"}), json!({"key": "hunter2"})).is(Unknown, ExpressionError);
    assert!(!verdict.message.contains("hunter2"));
}

#[test]
fn size_nesting_and_cost_are_limited() {
    for current in
        ["true || ".repeat(600) + "true", "[".repeat(200) + &"]".repeat(200), "a".to_owned() + &".b".repeat(500)]
    {
        fault(&json!({"healthCheckExprs": [{"apiVersion": "a/v1", "current": current}]}).to_string());
    }
    let status = json!({"l": (0..200).collect::<Vec<_>>(), "s": "x".repeat(1000)});
    let doubling = (0..8).fold("[status.s]".to_owned(), |inner, _| inner + ".map(s, s + s + s + s + s + s + s + s)");
    for current in [
        "status.l.all(a, status.l.all(b, status.l.all(c, status.l.all(d, true))))".to_owned(),
        doubling + ".size() > 0",
    ] {
        by_cel(json!({"current": current}), status.clone()).is(Unknown, ExpressionError).says("costs too much");
    }
}

#[test]
fn a_verdict_can_be_put_in_other_tools_words() {
    let words = judge_with(&[deployment(2, 1)], |options| options.translate = true).translation;
    assert_eq!(json!(words), json!({"kstatus": "InProgress", "argoCd": "Progressing"}));
}

#[test]
fn a_condition_keeps_its_time_while_its_status_stays() {
    let later = at("2026-03-01T13:00:00Z");
    let first = judge(&[deployment(3, 1)]).to_condition(None, at(NOW));
    let second = judge(&[deployment(3, 2)]).to_condition(Some(&first), later);
    assert_eq!((second.status, second.last_transition_time), (ConditionStatus::False, at(NOW)));
    assert_ne!(second.message, first.message);
    let third = judge(&[deployment(3, 3)]).to_condition(Some(&second), later);
    assert_eq!((third.status, third.last_transition_time), (ConditionStatus::True, later));
}
