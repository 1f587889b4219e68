//! The edges of the gates and of each strategy's steps. The expected values are model-labelled.

use kverdict::SelectorReason::*;

use super::*;

/// The summary, with `old` and `new` for the hashes.
fn outcome(objects: &[Value]) -> String {
    summary(&decide(objects)).replace(OLD, "old").replace(NEW, "new")
}

fn of_active(rollout: Value, old: Value, new: Value) -> String {
    outcome(&[rollout, old, new, managed("active", OLD)])
}

fn at_full_size(rollout: Value, others: &[Value]) -> String {
    outcome(&[&[rollout, revision(1, OLD, 5), revision(2, NEW, 5)], others].concat())
}

fn manual() -> Value {
    blue_green().with("/spec/strategy/blueGreen/autoPromotionEnabled", false)
}

fn borrowing(kind: &str) -> Value {
    blue_green()
        .without("/spec/template")
        .without("/spec/selector")
        .with("/spec/workloadRef", json!({"apiVersion": "apps/v1", "kind": kind, "name": "web"}))
}

fn lender(kind: &str) -> Value {
    workload("apps/v1", kind, "web", 0, 0)
        .with("/spec/template", template(2))
        .with("/spec/selector/matchLabels/app", "shop")
}

#[test]
fn only_an_older_revision_is_rolled_back_to_without_a_promotion() {
    let windowed = manual().with("/spec/rollbackWindow/revisions", 3);
    let older = revision(2, NEW, 5).with("/metadata/creationTimestamp", "2026-03-01T00:00:00Z");
    assert_eq!(of_active(windowed.clone(), revision(1, OLD, 5), revision(2, NEW, 5)), "active:AwaitingPromotion");
    assert_eq!(of_active(windowed, revision(1, OLD, 5), older.clone()), "active>new");

    let expired = older.with("/metadata/annotations/scale-down-deadline", NOW);
    let decision = decide(&[manual(), revision(1, OLD, 5), expired, managed("active", OLD)]);
    assert_eq!((summary(&decision).as_str(), decision.recheck_at), ("active:AwaitingPromotion", None));
}

#[test]
fn the_active_service_waits_for_exactly_the_desired_pods() {
    for (wanted, available) in [(4, 5), (5, 6)] {
        let new = revision(2, NEW, available).with("/spec/replicas", wanted);
        assert_eq!(of_active(blue_green(), revision(1, OLD, 5), new), "active:NotAtFullScale");
    }
}

#[test]
fn the_preview_size_applies_only_while_another_revision_is_active() {
    let previewed = blue_green().with("/spec/strategy/blueGreen/previewReplicaCount", 1);
    assert_eq!(at_full_size(previewed, &[managed("active", OLD)]), "active>new");
}

#[test]
fn a_service_on_the_right_revision_waits_for_nothing() {
    assert_eq!(at_full_size(manual(), &[managed("active", NEW)]), "active:UpToDate");
    assert_eq!(at_full_size(manual(), &[managed("active", NEW).without("/metadata/annotations")]), "active>new");
    let unnamed =
        blue_green().with("/spec/strategy/blueGreen/previewService", "preview").with("/status/currentPodHash", OLD);
    assert_eq!(
        at_full_size(unnamed, &[managed("active", OLD), managed("preview", NEW)]),
        "active:TemplateChanged preview:UpToDate"
    );
}

#[test]
fn a_pause_must_show_in_both_conditions_unless_the_update_is_complete() {
    for (paused, progress, stable, expected) in [
        ("True", "RolloutPaused", OLD, "active:Paused"),
        ("False", "RolloutPaused", OLD, "active:ConditionsLag"),
        ("True", "ReplicaSetUpdated", OLD, "active:ConditionsLag"),
        ("True", "NewReplicaSetAvailable", NEW, "active:Paused"),
    ] {
        let conditions = [condition("Paused", paused, ""), condition("Progressing", "True", progress)];
        let rollout = blue_green()
            .with("/spec/paused", true)
            .with("/status/conditions", conditions)
            .with("/status/stableRS", stable);
        assert_eq!(at_full_size(rollout, &[managed("active", OLD)]), expected, "{paused} {progress}");
    }
}

#[test]
fn a_refusal_about_a_service_is_outdated_once_the_services_are_in_order() {
    for message in [r#"service "active" not found"#, r#"Service "active" is managed by another Rollout"#] {
        let refusal = condition("InvalidSpec", "True", "").with("/message", message);
        assert_eq!(
            at_full_size(blue_green().with("/status/conditions/0", refusal), &[managed("active", OLD)]),
            "active>new"
        );
    }
}

#[test]
fn a_revision_at_zero_is_not_being_scaled() {
    let idle = revision(1, OLD, 0)
        .with("/spec/replicas", 0)
        .with("/metadata/annotations/rollout.argoproj.io~1desired-replicas", "3");
    assert_eq!(of_active(blue_green(), idle, revision(2, NEW, 5)), "active>new");
}

#[test]
fn a_borrowed_template_must_be_readable_and_the_only_one() {
    let with = |rollout, workload| at_full_size(rollout, &[managed("active", OLD), workload]);
    assert_eq!(with(borrowing("ReplicaSet"), lender("ReplicaSet")), "active>new");
    let annotated = borrowing("Deployment").with("/spec/template/metadata/annotations/team", "shop");
    assert_eq!(with(annotated, lender("Deployment")), "active:InvalidSpec");

    let damaged =
        [borrowing("Deployment"), lender("Deployment").with("/spec/replicas", "many"), managed("active", OLD)];
    assert_eq!(summary(&report_with(&damaged, |_| {}).rollouts[0]), "active:WorkloadMissing");
}

#[test]
fn a_missing_revision_is_asked_for_by_name() {
    let asked = |rollout: Value, supplied: Value| -> Vec<String> {
        decide(&[rollout, supplied, managed("active", OLD)]).needs.into_iter().filter_map(|query| query.name).collect()
    };
    let named = |hash: &str| blue_green().with("/status/currentPodHash", hash);
    let (old, new) = (|| revision(1, OLD, 5), || revision(2, NEW, 5));
    assert_eq!(asked(named("legacy"), old()), ["shop-legacy"]);
    assert_eq!(asked(named("legacy").with("/metadata/generation", 3), old()), [format!("shop-{NEW}")]);
    assert_eq!(asked(named(""), old()), [format!("shop-{NEW}")]);
    assert_eq!(asked(blue_green(), new()), [format!("shop-{OLD}")]);
    assert_eq!(asked(blue_green().without("/status/stableRS"), new()), [""; 0]);
}

#[test]
fn an_unknown_step_hash_is_excused_only_for_observed_analysis_or_experiment_steps() {
    for step in [json!({"analysis": {}}), json!({"experiment": {}})] {
        let rollout = updating(json!({"canary": {"canaryService": "canary", "steps": [step]}}));
        let with = |rollout| at_full_size(rollout, &[managed("canary", OLD)]);
        assert_eq!(with(rollout.clone()), "canary>new");
        assert_eq!(with(rollout.clone().without("/status/currentStepHash")), "canary:StepsChanged");
        assert_eq!(with(rollout.with("/metadata/generation", 3)), "canary:StepsChanged");
    }
}

#[test]
fn a_revision_that_is_being_scaled_to_zero_adopts_no_service() {
    let rollout = updating(json!({"canary": {"canaryService": "canary"}}));
    let with = |service| outcome(&[rollout.clone(), revision(2, NEW, 1).with("/spec/replicas", 0), service]);
    assert_eq!(with(unmanaged("canary")), "canary:NotAvailable");
    assert_eq!(with(managed("canary", OLD)), "canary>new");
}

fn dynamic() -> Value {
    let routing = json!({"nginx": {}});
    updating(
        json!({"canary": {"stableService": "stable", "canaryService": "canary", "trafficRouting": routing, "dynamicStableScale": true}}),
    )
}

#[test]
fn a_dynamic_rollback_holds_only_a_canary_service_that_has_yet_to_move() {
    let undone = dynamic().with("/status/stableRS", NEW).with("/status/canary/weights/canary/podTemplateHash", OLD);
    for (hash, reason) in [(OLD, DynamicRollback), (NEW, UpToDate)] {
        let objects =
            [undone.clone(), revision(1, OLD, 3), revision(2, NEW, 2), managed("stable", NEW), managed("canary", hash)];
        assert_eq!(outcome(&objects), format!("stable:UpToDate canary:{reason}"));
    }
}

#[test]
fn a_maximum_weight_of_zero_leaves_an_aborted_canary_no_traffic() {
    let aborted = dynamic()
        .with("/spec/strategy/canary/trafficRouting/maxTrafficWeight", 0)
        .with("/spec/strategy/canary/steps", json!([{"setWeight": 0}, {"analysis": {}}]))
        .with("/status/abort", true);
    assert_eq!(at_full_size(aborted, &[managed("stable", OLD), managed("canary", NEW)]), "canary>old stable:UpToDate");
}
