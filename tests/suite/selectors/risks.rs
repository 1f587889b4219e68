//! Where each warning starts and stops. The expected values are model-labelled.

use kverdict::SelectorReason::*;

use super::*;

fn warned(rollout: Value, new_available: i32, services: &[Value]) -> Vec<SelectorReason> {
    warnings(&with_revisions(rollout, new_available, services))
}

#[test]
fn checks_are_skipped_only_if_there_are_some_and_the_selector_has_no_hash() {
    let with = |field: &str, value: Value| blue_green().with(&format!("/spec/strategy/blueGreen/{field}"), value);
    let timed = with("autoPromotionSeconds", json!(30));
    for (rollout, service, skips) in [
        (timed.clone(), unmanaged("active"), true),
        (with("prePromotionAnalysis", json!({})), unmanaged("active"), true),
        (blue_green(), unmanaged("active"), false),
        (timed.with("/status/promoteFull", true), managed("active", OLD), false),
    ] {
        assert_eq!(warned(rollout.clone(), 5, &[service]).contains(&PromotionSkipsChecks), skips, "{rollout}");
    }
}

#[test]
fn an_abort_that_leaves_traffic_on_the_stable_revision_is_no_risk() {
    assert_eq!(warned(blue_green().with("/status/abort", true), 4, &[managed("active", OLD)]), []);
    let routed =
        canary(json!({})).with("/spec/strategy/canary/trafficRouting/alb", json!({})).with("/status/abort", true);
    assert_eq!(warned(routed, 0, &[managed("stable", OLD), managed("canary", OLD)]), []);
}

#[test]
fn only_the_stable_service_is_at_risk_on_a_partly_available_revision() {
    assert_eq!(warned(canary(json!({})), 1, &[managed("stable", OLD), managed("canary", OLD)]), []);
    assert_eq!(
        warned(canary(json!({})).with("/status/stableRS", NEW), 5, &[managed("stable", OLD), managed("canary", NEW)]),
        []
    );
}

#[test]
fn the_canary_side_may_have_no_pods_between_updates() {
    let sides = updating(json!({"canary": {"pingPong": {"pingService": "ping", "pongService": "pong"}}}));
    let promoted = sides.clone().with("/status/stableRS", NEW);
    assert_eq!(warned(promoted.clone(), 5, &[managed("ping", "gone"), managed("pong", NEW)]), []);
    assert_eq!(warned(promoted, 5, &[managed("ping", NEW), managed("pong", "gone")]), [StaysOnNoPods]);
    assert_eq!(warned(sides, 0, &[managed("ping", NEW), managed("pong", OLD)]), [StaysOnNoPods]);
}

#[test]
fn nothing_is_said_of_revisions_that_do_not_run_or_were_not_supplied() {
    let idle = revision(1, OLD, 0).with("/spec/replicas", 0);
    assert_eq!(warnings(&decide(&[blue_green(), idle, revision(2, NEW, 2), unmanaged("active")])), []);
    assert_eq!(warnings(&decide(&[blue_green(), managed("active", OLD)])), []);
}

#[test]
fn an_abort_with_no_stable_revision_says_that_the_hash_is_empty() {
    let aborted = blue_green().with("/status/abort", true).without("/status/stableRS");
    assert!(decide(&[aborted, revision(2, NEW, 5), managed("active", NEW)]).warnings[0].message.contains("empty hash"));
}

#[test]
fn a_patch_assumes_that_the_analysis_templates_are_valid() {
    let afterwards = blue_green().with("/spec/strategy/blueGreen/postPromotionAnalysis", json!({}));
    assert_eq!(warned(afterwards, 5, &[managed("active", OLD)]), [Assumed]);
    let background = canary(json!({})).with("/spec/strategy/canary/analysis", json!({}));
    assert_eq!(warned(background, 5, &[managed("stable", OLD), managed("canary", OLD)]), [Assumed]);
}
