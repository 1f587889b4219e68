mod cases;
mod holds;
mod live;
mod recorded;
mod risks;
mod stories;
mod verification;

use kverdict::{Input, RolloutSelectors, SelectorOptions, SelectorReason, SelectorReport};
use serde_json::{Value, json};

use crate::support::*;

const HASH: &str = "rollouts-pod-template-hash";
const MANAGED_BY: &str = "argo-rollouts.argoproj.io/managed-by-rollouts";

/// The hashes of `template(1)` and `template(2)`, and of no steps, as Argo Rollouts computes them.
const OLD: &str = "685fcccfc9";
const NEW: &str = "5bfb67854";
const NO_STEPS: &str = "5ffbfbbd64";

fn template(version: u32) -> Value {
    json!({"metadata": {"labels": {"app": "shop"}}, "spec": {"containers": [{"name": "web", "image": format!("shop:{version}")}]}})
}

/// A Rollout of five replicas, updating from OLD to NEW.
fn updating(strategy: Value) -> Value {
    let spec = json!({"replicas": 5, "selector": {"matchLabels": {"app": "shop"}}, "template": template(2), "strategy": strategy});
    let status =
        json!({"observedGeneration": "2", "currentPodHash": NEW, "stableRS": OLD, "currentStepHash": NO_STEPS});
    object("argoproj.io/v1alpha1", "Rollout", "shop")
        .with("/metadata/generation", 2)
        .with("/spec", spec)
        .with("/status", status)
}

fn blue_green() -> Value {
    updating(json!({"blueGreen": {"activeService": "active"}}))
}

fn revision(version: u32, hash: &str, available: i32) -> Value {
    let metadata = |object: Value| object.with("/metadata/labels", json!({"app": "shop", HASH: hash}));
    metadata(object("apps/v1", "ReplicaSet", &format!("shop-{hash}")))
        .owned_by(&blue_green())
        .with("/metadata/creationTimestamp", format!("2026-03-01T0{version}:00:00Z"))
        .with("/metadata/annotations", json!({"rollout.argoproj.io/desired-replicas": "5"}))
        .with("/spec", json!({"replicas": 5, "template": metadata(template(version))}))
        .with("/status/availableReplicas", available)
}

fn unmanaged(name: &str) -> Value {
    service().named(name).with("/metadata/resourceVersion", "41").with("/spec/selector", json!({"app": "shop"}))
}

fn managed(name: &str, hash: &str) -> Value {
    unmanaged(name)
        .with("/metadata/annotations", json!({MANAGED_BY: "shop"}))
        .with(&format!("/spec/selector/{HASH}"), hash)
}

fn report_with<'a>(objects: &[Value], adjust: impl FnOnce(&mut SelectorOptions<'a>)) -> SelectorReport {
    let mut options = SelectorOptions::new(at(NOW));
    adjust(&mut options);
    kverdict::selector_patches(&Input::new().objects(objects), &options)
}

fn decide(objects: &[Value]) -> RolloutSelectors {
    let mut report = report_with(objects, |_| {});
    assert_eq!(report.errors, []);
    report.rollouts.remove(0)
}

/// Each patch as `service>hash`, then each hold as `service:Reason`.
fn summary(decision: &RolloutSelectors) -> String {
    let patches =
        decision.patches.iter().map(|patch| format!("{}>{}", patch.object.name, patch.to.as_deref().unwrap()));
    patches
        .chain(decision.holds.iter().map(|hold| format!("{}:{}", hold.object.name, hold.reason)))
        .collect::<Vec<_>>()
        .join(" ")
}

fn with_revisions(rollout: Value, new_available: i32, others: &[Value]) -> RolloutSelectors {
    decide(&[&[rollout, revision(1, OLD, 5), revision(2, NEW, new_available)], others].concat())
}

fn canary(extra: Value) -> Value {
    updating(json!({"canary": extra.with("/stableService", "stable").with("/canaryService", "canary")}))
}

fn warnings(decision: &RolloutSelectors) -> Vec<SelectorReason> {
    decision.warnings.iter().map(|warning| warning.reason).collect()
}

fn merge(target: &mut Value, patch: &Value) {
    match patch {
        Value::Object(fields) => fields.iter().for_each(|(key, value)| merge(&mut target[key], value)),
        value => *target = value.clone(),
    }
}

fn apply(objects: &mut [Value], decision: &RolloutSelectors) {
    for patch in &decision.patches {
        let is_target =
            |object: &&mut Value| object["kind"] == "Service" && object["metadata"]["name"] == patch.object.name;
        merge(objects.iter_mut().find(is_target).unwrap(), &patch.patch);
    }
}
