use kverdict::Reason::*;
use kverdict::Status::*;
use serde_json::{Value, json};

use crate::support::*;

fn paused(reason: &str) -> Value {
    rollout(2, 2)
        .with("/status/phase", "Paused")
        .with("/status/controllerPause", true)
        .with("/status/pauseConditions", json!([{"reason": reason, "startTime": "2026-03-01T11:59:00Z"}]))
}

/// As a controller before v1.0 leaves it: no phase, and a hash for a generation.
fn legacy() -> Value {
    rollout(2, 2).without("/status/phase").with("/status/observedGeneration", "7bcdbf7bd9")
}

#[test]
fn a_canary_pause_says_when_it_ends() {
    let pausing = |pause| {
        let steps = json!([{"setWeight": 20}, {"pause": pause}]);
        judge(&[paused("CanaryPauseStep")
            .with("/spec/strategy/canary/steps", steps)
            .with("/status/currentStepIndex", 1)])
    };
    pausing(json!({})).is(Suspended, RolloutPaused).says("step 2 of 2 until it is promoted").rechecks(None);
    for duration in [json!(5400), json!("5400"), json!("1h30m"), json!("1.5h")] {
        pausing(json!({"duration": duration})).rechecks(Some("2026-03-01T13:29:00Z"));
    }
}

#[test]
fn a_blue_green_pause_ends_only_with_auto_promotion() {
    let pausing = |strategy| judge(&[paused("BlueGreenPause").with("/spec/strategy", json!({"blueGreen": strategy}))]);
    pausing(json!({"autoPromotionSeconds": 120})).rechecks(Some("2026-03-01T12:01:00Z"));
    pausing(json!({"autoPromotionSeconds": 120, "autoPromotionEnabled": false})).rechecks(None);
    judge(&[paused("BlueGreenPause").without("/status/pauseConditions")]).is(Progressing, RolloutResuming);
}

#[test]
fn an_abort_blames_the_analysis_supplied_or_not() {
    let aborted = rollout(2, 2)
        .with("/status/phase", "Degraded")
        .with("/status/abort", true)
        .with("/status/conditions", json!([condition("Progressing", "False", "RolloutAborted")]));
    let run = object("argoproj.io/v1alpha1", "AnalysisRun", "run")
        .owned_by(&aborted)
        .with("/metadata/labels/rollouts-pod-template-hash", "new")
        .with("/status/phase", "Failed");
    let naming = |phase| {
        aborted.clone().with("/status/canary/currentStepAnalysisRunStatus", json!({"name": "run", "status": phase}))
    };
    for objects in [vec![naming("Failed")], vec![naming("Running"), run.clone()], vec![aborted.clone(), run]] {
        judge(&objects).is(Failed, RolloutAborted).blames(&["AnalysisRun/run AnalysisFailed"]);
    }
}

#[test]
fn an_invalid_spec_blames_the_missing_service() {
    let invalid = condition("InvalidSpec", "True", "InvalidSpec").with("/message", r#"service "stable" not found"#);
    let rollout = rollout(2, 0)
        .with("/spec/strategy/canary/stableService", "stable")
        .with("/status/phase", "Degraded")
        .with("/status/conditions", json!([invalid]));
    judge(&[rollout]).is(Failed, InvalidSpec).blames(&["Service/stable NotFound"]);
}

#[test]
fn a_change_to_the_referenced_workload_makes_the_status_stale() {
    let borrowing = rollout(2, 2)
        .without("/spec/template")
        .with("/spec/workloadRef", json!({"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}))
        .with("/metadata/annotations/rollout.argoproj.io~1workload-generation", "2")
        .with("/status/workloadObservedGeneration", "2");
    judge(&[borrowing.clone(), deployment(0, 0)]).is(Ready, RolloutHealthy);
    judge(&[borrowing.clone(), deployment(0, 0).with("/metadata/generation", 3)]).is(Progressing, WorkloadNotObserved);
    let unseen = borrowing.without("/status/workloadObservedGeneration");
    judge(std::slice::from_ref(&unseen)).is(Progressing, WorkloadNotObserved);
    let refused = unseen
        .with("/status/phase", "Degraded")
        .with("/status/conditions", json!([condition("InvalidSpec", "True", "")]));
    judge(&[refused]).is(Failed, InvalidSpec);
}

#[test]
fn without_a_phase_it_is_worked_out() {
    let blue_green = legacy().with("/spec/strategy", json!({"blueGreen": {}})).without("/status/stableRS");
    judge(&[legacy()]).is(Ready, RolloutHealthy);
    judge(&[legacy().with("/status/observedGeneration", "8575574967")]).is(Ready, RolloutHealthy);
    judge(&[legacy().without("/status/stableRS").with("/status/canary/stableRS", "new")]).is(Ready, RolloutHealthy);
    judge(&[legacy().with("/status/stableRS", "old")]).is(Progressing, RolloutProgressing);
    judge(&[legacy().with("/status/replicas", 3)]).is(Progressing, ScalingDown);
    judge(&[legacy().with("/status/availableReplicas", 1)]).is(Progressing, MinReadySecondsPending);
    judge(&[legacy().with("/spec/paused", true)]).is(Suspended, Paused);
    judge(&[legacy().with("/spec/restartAt", NOW)]).is(Progressing, RolloutRestarting);
    judge(&[blue_green.clone().with("/status/blueGreen/activeSelector", "old")]).is(Progressing, RolloutProgressing);
    judge(&[blue_green.with("/status/blueGreen/activeSelector", "new")]).is(Ready, RolloutHealthy);
    let timed_out = json!([condition("Progressing", "False", "ProgressDeadlineExceeded")]);
    judge(&[legacy().with("/status/conditions", timed_out)]).is(Failed, ProgressDeadlineExceeded);
}

#[test]
fn an_unknown_phase_is_not_ready() {
    judge(&[rollout(2, 2).with("/status/phase", "Serene")]).is(Unknown, UnrecognizedStatus);
}

fn of_revision(hash: &str, object: Value) -> Value {
    object.with("/metadata/labels/rollouts-pod-template-hash", hash)
}

#[test]
fn with_no_phase_too_few_replicas_or_no_stable_revision_is_not_ready() {
    let short = ["replicas", "updatedReplicas", "readyReplicas", "availableReplicas"]
        .iter()
        .fold(legacy(), |rollout, count| rollout.with(&format!("/status/{count}"), 1));
    judge(&[short]).is(Progressing, ReplicasMissing);
    judge(&[legacy().without("/status/stableRS")]).is(Progressing, RolloutProgressing);
}

#[test]
fn a_rollout_says_when_it_is_at_zero_or_has_no_controller() {
    judge(&[rollout(0, 0)]).is(Ready, ScaledToZero);
    judge(&[rollout(1, 1).without("/status")]).is(Progressing, NotObserved).says("is Argo Rollouts installed?");
}

#[test]
fn no_timer_ends_a_pause_that_has_no_seconds_or_an_inconclusive_analysis() {
    let timed = |seconds: i32| {
        paused("BlueGreenPause").with("/spec/strategy", json!({"blueGreen": {"autoPromotionSeconds": seconds}}))
    };
    judge(&[timed(0)]).says("until it is promoted");
    judge(&[timed(120).with("/status/pauseConditions/1/reason", "InconclusiveAnalysisRun")])
        .says("inconclusive analysis until it is promoted")
        .rechecks(None);
}

#[test]
fn the_progress_deadline_runs_only_while_it_is_progressing() {
    let updated = |rollout: Value| {
        judge(&[rollout.with("/status/conditions/0", condition("Progressing", "True", "ReplicaSetUpdated"))])
    };
    updated(rollout(2, 1).with("/status/phase", "Progressing")).rechecks(Some("2026-03-01T12:09:00Z"));
    updated(paused("CanaryPauseStep")).rechecks(None);
}

#[test]
fn an_invalid_image_fails_a_rollout_only_in_the_new_revision() {
    let updating = rollout(1, 0).with("/status/phase", "Progressing");
    for (hash, status) in [("new", Failed), ("old", Progressing)] {
        let set = of_revision(hash, replica_set(1, 0).owned_by(&updating));
        assert_eq!(judge(&[updating.clone(), set, waiting_pod(1, "InvalidImageName")]).status, status, "{hash}");
    }
}

#[test]
fn a_rollout_finds_its_pods_by_its_selector_or_else_by_its_revision() {
    let updating = rollout(2, 0).with("/status/phase", "Progressing");
    let stranger = of_revision("new", unready_pod(2).without("/metadata/labels"));
    let blaming = |rollout| judge(&[rollout, unready_pod(1), stranger.clone()]);
    blaming(updating.clone()).blames(&["Pod/web-1 ContainerNotReady"]);
    blaming(updating.without("/spec/selector")).blames(&["Pod/web-2 ContainerNotReady"]);
}

#[test]
fn an_analysis_that_the_status_does_not_name_is_blamed_only_after_an_abort() {
    let degraded = rollout(2, 2).with("/status/phase", "Degraded");
    let run = of_revision("new", object("argoproj.io/v1alpha1", "AnalysisRun", "a"))
        .owned_by(&degraded)
        .with("/status/phase", "Failed");
    judge(&[degraded.clone(), run.clone()]).blames(&[]);
    judge(&[degraded.with("/status/abort", true), run]).blames(&["AnalysisRun/a AnalysisFailed"]);
}
