//! What the corpus does not cover: changed templates, workloadRef, restarts, clean-up, reasons and warnings.

use kverdict::SelectorReason::*;
use kverdict::{Completeness, PatchType};

use super::*;

#[test]
fn a_hold_says_what_it_waits_for() {
    let decision = with_revisions(blue_green(), 2, &[managed("active", OLD)]);
    assert_eq!(decision.holds[0].message, format!("active stays on {OLD}: 2 of 5 new pods available"));
    assert_eq!(decision.holds[0].to.as_deref(), Some(NEW));
}

#[test]
fn a_patch_is_guarded_by_the_version_that_it_was_decided_on() {
    let patch = with_revisions(blue_green(), 5, &[managed("active", OLD)]).patches.remove(0);
    assert_eq!(patch.patch, json!({"metadata": {"resourceVersion": "41"}, "spec": {"selector": {HASH: NEW}}}));
    assert_eq!((patch.patch_type, patch.resource_version.as_deref()), (PatchType::Strategic, Some("41")));
    assert_eq!(patch.message, format!("Switched selector for service 'active' from '{OLD}' to '{NEW}'"));
}

#[test]
fn each_gate_has_its_reason() {
    let active = managed("active", OLD);
    let refusal = json!([condition("InvalidSpec", "True", "").with("/message", "AnalysisTemplate 'smoke' not found")]);
    for (rollout, service, reason) in [
        (blue_green().with("/metadata/deletionTimestamp", NOW), active.clone(), RolloutDeleting),
        (blue_green().with("/spec/strategy/canary", json!({})), active.clone(), InvalidSpec),
        (blue_green().with("/status/conditions", refusal), active.clone(), InvalidSpec),
        (blue_green(), managed("other", OLD), ServiceMissing),
        (blue_green(), active.clone().with("/spec/selector/tier", "web"), SelectorMismatch),
        (blue_green(), active.clone().with("/metadata/annotations", json!({MANAGED_BY: ""})), ManagedByAnother),
        (blue_green().without("/spec/replicas"), active.clone(), ReplicasUnset),
        (blue_green().with("/spec/paused", true), active.clone(), ConditionsLag),
        (blue_green().with("/spec/replicas", 6), active.clone(), Scaling),
        (blue_green().with("/spec/paused", true).with("/metadata/generation", 3), active.clone(), Paused),
    ] {
        assert_eq!(summary(&with_revisions(rollout, 5, &[service])), format!("active:{reason}"));
    }
    assert_eq!(with_revisions(blue_green(), 5, &[]).needs[0].name.as_deref(), Some("active"));
}

#[test]
fn a_template_that_has_just_changed_moves_no_traffic() {
    let edited = |version| blue_green().with("/spec/template", template(version)).with("/metadata/generation", 3);
    let services = [managed("active", OLD)];
    assert_eq!(summary(&with_revisions(edited(3), 5, &services)), "active:NewReplicaSetMissing");
    assert_eq!(summary(&with_revisions(edited(1), 5, &services)), "active:TemplateChanged");

    let services = [managed("stable", OLD), managed("canary", OLD)];
    let steps = canary(json!({"steps": [{"pause": {}}]}));
    assert_eq!(summary(&with_revisions(steps.clone(), 5, &services)), "stable:StepsChanged canary:StepsChanged");
    let seen = steps.with("/status/currentStepHash", "6b9b86fbd5");
    assert_eq!(summary(&with_revisions(seen, 5, &services)), format!("canary>{NEW} stable:UpToDate"));
}

#[test]
fn the_new_replica_set_is_found_by_hash_by_template_or_by_assumption() {
    let deciding = |hash: &str, replica_set: Value| {
        let rollout = blue_green()
            .with("/status/currentPodHash", hash)
            .with("/spec/strategy/blueGreen/antiAffinity/requiredDuringSchedulingIgnoredDuringExecution", json!({}));
        let decision = decide(&[rollout, replica_set, managed("active", OLD)]);
        assert_eq!(summary(&decision), format!("active>{hash}"));
        warnings(&decision)
    };
    assert_eq!(deciding("58648f5f58", revision(3, "58648f5f58", 5)), []);
    assert_eq!(deciding("legacy", revision(3, "legacy", 5)), [Assumed]);

    let injected = json!([{"labelSelector": {"matchExpressions": [{"key": HASH, "operator": "In", "values": [OLD]}]}}]);
    let as_stored = revision(2, "legacy", 5)
        .with("/spec/template/spec/dnsPolicy", "ClusterFirst")
        .with("/spec/template/spec/affinity/podAntiAffinity/requiredDuringSchedulingIgnoredDuringExecution", injected)
        .with("/spec/template/metadata/labels/role", "preview")
        .with("/metadata/annotations/rollout.argoproj.io~1ephemeral-metadata", r#"{"labels":{"role":"preview"}}"#);
    assert_eq!(deciding("legacy", as_stored), [MatchedByTemplateOnly]);
}

#[test]
fn a_workload_ref_lends_its_template_and_selector() {
    let borrowing = |kind: &str, api_version: &str| {
        let reference = json!({"apiVersion": api_version, "kind": kind, "name": "web"});
        blue_green()
            .without("/spec/template")
            .with("/spec/workloadRef", reference)
            .with("/status/workloadObservedGeneration", "2")
    };
    let rollout = borrowing("Deployment", "apps/v1").without("/spec/selector");
    let workload = deployment(0, 0).with("/spec/template", template(2)).with("/spec/selector/matchLabels/app", "shop");
    let deciding = |rollout: &Value, workload: &Value| {
        with_revisions(rollout.clone(), 5, &[managed("active", OLD), workload.clone()])
    };

    assert_eq!(summary(&deciding(&rollout, &workload)), format!("active>{NEW}"));
    let pod_template = object("v1", "PodTemplate", "web").with("/template", template(2));
    assert_eq!(summary(&deciding(&borrowing("PodTemplate", "v1"), &pod_template)), format!("active>{NEW}"));
    let edited = workload.clone().with("/spec/template", template(3)).with("/metadata/generation", 3);
    assert_eq!(summary(&deciding(&rollout, &edited)), "active:NewReplicaSetMissing");
    assert_eq!(summary(&deciding(&borrowing("StatefulSet", "apps/v1"), &workload)), "active:InvalidSpec");
    let mismatched = rollout.clone().with("/spec/selector/matchLabels/app", "other");
    assert_eq!(summary(&deciding(&mismatched, &workload)), "active:InvalidSpec");

    let missing = deciding(&rollout, &pod_template);
    assert_eq!((summary(&missing).as_str(), missing.needs[0].kind.as_str()), ("active:WorkloadMissing", "Deployment"));
}

#[test]
fn what_is_assumed_is_reported() {
    let restarting = canary(json!({})).with("/spec/restartAt", NOW);
    assert_eq!(warnings(&with_revisions(restarting, 5, &[managed("stable", OLD), managed("canary", NEW)])), [Assumed]);

    let analysed = blue_green()
        .with("/spec/strategy/blueGreen/prePromotionAnalysis", json!({}))
        .with("/status/blueGreen/prePromotionAnalysisRunStatus", json!({"name": "run", "status": "Successful"}));
    let assumed = with_revisions(analysed.clone(), 5, &[managed("active", OLD)]);
    assert_eq!((assumed.patches.len(), assumed.needs[0].kind.as_str()), (1, "AnalysisRun"));
    let run = object("argoproj.io/v1alpha1", "AnalysisRun", "run").with("/status/phase", "Running");
    assert_eq!(summary(&with_revisions(analysed, 5, &[managed("active", OLD), run])), "active:AwaitingAnalysis");
}

#[test]
fn a_risky_decision_is_kept_and_flagged() {
    let aborted = |rollout: Value| rollout.with("/status/abort", true);
    let previewing = blue_green().with("/spec/strategy/blueGreen/previewService", "preview");
    let manual = blue_green().with("/spec/strategy/blueGreen/autoPromotionEnabled", false);
    let routed = canary(json!({"trafficRouting": {"alb": {}}}));
    let sides = updating(json!({"canary": {"pingPong": {"pingService": "ping", "pongService": "pong"}}}));
    let pair = |stable, canary| vec![managed("stable", stable), managed("canary", canary)];
    for (rollout, available, services, expected) in [
        (previewing, 0, vec![managed("active", OLD), managed("preview", OLD)], vec![MovesToNoPods]),
        (aborted(routed.clone()), 1, pair(OLD, OLD), vec![AbortFlaps]),
        (aborted(blue_green()), 4, vec![managed("active", NEW)], vec![AbortLeavesTraffic]),
        (aborted(blue_green()).without("/status/stableRS"), 5, vec![managed("active", NEW)], vec![MovesToNoPods]),
        (manual, 5, vec![unmanaged("active")], vec![PromotionSkipsChecks]),
        (
            routed.with("/status/stableRS", NEW),
            1,
            pair(OLD, NEW),
            vec![StablePartlyAvailable, StableMovesBehindALB, Assumed],
        ),
        (canary(json!({})).with("/status/stableRS", NEW), 0, pair(OLD, NEW), vec![StaysOnOldRevision, StaysOnNoPods]),
        (sides, 5, vec![managed("ping", NEW), unmanaged("pong")], vec![SelectsEveryRevision]),
        (blue_green().with("/spec/replicas", 0), 5, vec![managed("active", NEW)], vec![HashKeptAtZero]),
        (blue_green(), 5, vec![managed("active", OLD).with("/spec/selector/app", "x")], vec![SelectorMismatch]),
        (blue_green(), 5, vec![managed("active", OLD)], vec![]),
    ] {
        assert_eq!(warnings(&with_revisions(rollout, available, &services)), expected);
    }
}

#[test]
fn clean_up_needs_rollouts_to_be_named_as_complete() {
    let named = Completeness::default().kind("Rollout").unwrap();
    let run = |objects: &[Value], complete: &Completeness| {
        report_with(objects, |options| options.complete = complete.clone())
    };
    for objects in [vec![managed("left", OLD)], vec![managed("left", OLD), blue_green()]] {
        for complete in [Completeness::default(), Completeness::everything()] {
            let report = run(&objects, &complete);
            assert_eq!((report.cleanups.len(), report.warnings[0].reason), (0, CleanupWithheld));
        }
        let patch = run(&objects, &named).cleanups.remove(0);
        let expected = json!({"metadata": {"annotations": {MANAGED_BY: null}, "resourceVersion": "41"}, "spec": {"selector": {HASH: null}}});
        assert_eq!((patch.patch_type, patch.patch), (PatchType::Merge, expected));
    }
    assert_eq!(run(&[managed("active", OLD), blue_green()], &named).cleanups, []);
    assert_eq!(run(&[managed("active", OLD), json!({"kind": "Rollout"})], &named).cleanups, []);

    let orphan = run(&[managed("left", OLD).without("/metadata/annotations")], &named);
    assert_eq!((orphan.cleanups.len(), orphan.warnings[0].reason), (0, OrphanedHash));
}

#[test]
fn the_hash_outranks_an_equal_template_that_the_status_names() {
    let rollout = blue_green().with("/status/currentPodHash", "twin");
    let decision = with_revisions(rollout, 5, &[revision(2, "twin", 5), managed("active", OLD)]);
    assert_eq!(summary(&decision), "active:TemplateChanged");
}

#[test]
fn the_preview_size_holds_until_the_status_names_the_new_revision() {
    let rollout = blue_green()
        .with("/spec/strategy/blueGreen/previewReplicaCount", 1)
        .with("/status/blueGreen", json!({"activeSelector": OLD, "scaleUpPreviewCheckPoint": true}));
    let deciding = |rollout: Value| summary(&with_revisions(rollout, 5, &[managed("active", OLD)]));
    assert_eq!(deciding(rollout.clone()), format!("active>{NEW}"));
    assert_eq!(deciding(rollout.without("/status/currentPodHash")), "active:NotAtFullScale");
}

#[test]
fn an_analysis_run_that_is_gone_promotes_nothing() {
    let rollout = blue_green()
        .with("/spec/strategy/blueGreen/prePromotionAnalysis", json!({}))
        .with("/status/blueGreen/prePromotionAnalysisRunStatus", json!({"name": "run", "status": "Successful"}));
    let objects = [rollout, revision(1, OLD, 5), revision(2, NEW, 5), managed("active", OLD)];
    let under = |kind| report_with(&objects, |options| options.complete = Completeness::default().kind(kind).unwrap());
    assert_eq!(summary(&under("AnalysisRun").rollouts[0]), "active:AwaitingAnalysis");
    assert_eq!(under("*").rollouts[0].patches.len(), 1);
}

#[test]
fn a_spec_that_the_controller_will_refuse_moves_nothing() {
    let routed = |routing: Value, step: Value| canary(json!({"trafficRouting": routing, "steps": [step]}));
    let sides = json!({"pingService": "ping", "pongService": "pong"});
    let preferred = json!({"preferredDuringSchedulingIgnoredDuringExecution": {"weight": 101}});
    for rollout in [
        blue_green().with("/spec/replicas", -1),
        blue_green().with("/spec/minReadySeconds", -1),
        blue_green().with("/spec/revisionHistoryLimit", -1),
        blue_green().with("/spec/strategy/blueGreen/scaleDownDelayRevisionLimit", 11),
        blue_green().with("/spec/strategy/blueGreen/antiAffinity", json!({})),
        canary(json!({"antiAffinity": preferred})),
        routed(json!({"alb": {}, "managedRoutes": [{"name": "a"}]}), json!({"setMirrorRoute": {"name": "a"}})),
        routed(json!({"alb": {}}), json!({"setHeaderRoute": {"name": "a"}})),
        routed(json!({"nginx": {}}), json!({"experiment": {"templates": [{"weight": 5}]}})),
        canary(json!({"trafficRouting": {"istio": {}}, "pingPong": sides}))
            .without("/spec/strategy/canary/canaryService"),
    ] {
        assert_eq!(with_revisions(rollout, 5, &[]).holds[0].reason, InvalidSpec);
    }
}
