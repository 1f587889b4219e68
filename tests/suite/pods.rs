use kverdict::Reason::*;
use kverdict::Status::*;
use serde_json::{Value, json};

use crate::support::*;

const CONTAINER: &str = "/status/containerStatuses/0";

fn with_init(spec: Value, status: Value) -> Value {
    waiting_pod(1, "PodInitializing")
        .with("/spec/initContainers", json!([spec.with("/name", "setup")]))
        .with("/status/initContainerStatuses", json!([status.with("/name", "setup")]))
}

#[test]
fn what_the_kubelet_retries_is_progressing() {
    for (waiting, reason) in [
        ("ImagePullBackOff", ImagePullBackOff),
        ("ErrImagePull", ErrImagePull),
        ("CreateContainerConfigError", CreateContainerConfigError),
        ("RunContainerError", ContainerCannotStart),
        ("ContainerCreating", ContainerCreating),
    ] {
        judge(&[waiting_pod(1, waiting)]).is(Progressing, reason).says("container app");
    }
    judge(&[waiting_pod(1, "InvalidImageName")]).is(Failed, InvalidImageName).says("shop:v2");
}

#[test]
fn a_crash_loop_gives_the_last_exit() {
    let crashing = |exit| waiting_pod(1, "CrashLoopBackOff").with(&format!("{CONTAINER}/lastState/terminated"), exit);
    judge(&[crashing(json!({"exitCode": 3, "reason": "Error"}))]).is(Progressing, CrashLoopBackOff).says("exit code 3");
    judge(&[crashing(json!({"exitCode": 137, "reason": "OOMKilled"}))]).is(Progressing, OOMKilled).says("137");
    let talkative = judge(&[crashing(json!({"exitCode": 1, "message": "password=hunter2"}))]);
    assert!(!talkative.message.contains("hunter2"));
}

#[test]
fn scheduling() {
    let unplaced = pod(1).without("/spec/nodeName").with("/status", json!({"phase": "Pending"}));
    let refused = |reason| {
        let condition = condition("PodScheduled", "False", reason).with("/message", "0/3 nodes are available");
        judge(&[unplaced.clone().with("/status/conditions", json!([condition]))])
    };
    refused("Unschedulable").is(Progressing, Unschedulable).says("0/3 nodes");
    refused("SchedulingGated").is(Progressing, SchedulingGated);
    judge(&[unplaced]).is(Progressing, NotScheduled);
}

#[test]
fn init_containers_and_sidecars() {
    let sidecar = json!({"restartPolicy": "Always"});
    judge(&[with_init(json!({}), json!({"state": {"running": {}}}))])
        .is(Progressing, Initializing)
        .says("init container setup");
    judge(&[with_init(json!({}), json!({"state": {"terminated": {"exitCode": 2}}}))]).is(Progressing, CrashLoopBackOff);
    judge(&[with_init(json!({}), json!({"state": {"terminated": {"exitCode": 0}}}))])
        .is(Progressing, ContainerCreating);
    judge(&[with_init(sidecar.clone(), json!({"started": false}))]).is(Progressing, Initializing).says("sidecar setup");
    judge(&[with_init(sidecar, json!({"started": true, "ready": true}))]).is(Progressing, ContainerCreating);
}

#[test]
fn ready_containers_do_not_make_a_ready_pod() {
    let marked = pod(1).with("/status/conditions/0/status", "False");
    let gate = json!([{"conditionType": "target-health.example/web"}]);
    judge(&[marked.clone().with("/spec/readinessGates", gate)])
        .is(Progressing, ReadinessGatePending)
        .says("target-health");
    judge(&[marked]).is(Progressing, PodNotReady);
    judge(&[pod(1).with("/metadata/generation", 2).with("/status/observedGeneration", 1)]).is(Progressing, StaleStatus);
    judge(&[pod(1).with("/metadata/generation", 2)]).is(Ready, PodReady);
}

#[test]
fn a_pod_that_ends() {
    let task = pod(1).with("/spec/restartPolicy", "Never");
    judge(std::slice::from_ref(&task)).is(Ready, PodReady);
    judge(&[task.without("/spec/containers/0/ports")]).is(Progressing, Running);
    judge(&[pod(1).with("/status/phase", "Succeeded")]).is(Ready, Completed);
    let failed = pod(1).with("/status/phase", "Failed");
    judge(&[failed.clone().with("/status/reason", "Evicted")]).is(Failed, Evicted);
    judge(&[failed.with(&format!("{CONTAINER}/state"), json!({"terminated": {"exitCode": 4}}))])
        .is(Failed, PodFailed)
        .says("exit code 4");
}

#[test]
fn a_task_with_a_sidecar() {
    let proxy = json!([{"name": "proxy", "restartPolicy": "Always", "ports": [{"containerPort": 15090}]}]);
    let task = pod(1)
        .with("/spec/restartPolicy", "Never")
        .without("/spec/containers/0/ports")
        .with("/spec/initContainers", proxy);
    judge(std::slice::from_ref(&task)).is(Progressing, Running);
    judge(&[task.with(&format!("{CONTAINER}/state"), json!({"terminated": {"exitCode": 1}}))]).is(Failed, PodFailed);
}

#[test]
fn a_pod_counts_its_containers_and_sidecars_and_every_restart() {
    let specs = json!([{"name": "setup"}, {"name": "proxy", "restartPolicy": "Always"}]);
    let declared = pod(1).with("/spec/initContainers", specs).with("/spec/containers/1/name", "worker");
    let statuses = json!([
        {"name": "setup", "ready": true, "restartCount": 1, "state": {"terminated": {"exitCode": 0}}},
        {"name": "proxy", "ready": true, "restartCount": 2, "state": {"running": {}}},
    ]);
    let verdict = judge(&[declared.with("/status/initContainerStatuses", statuses)]);
    assert_eq!(json!(verdict.counts), json!({"total": 3, "ready": 2, "restarts": 3}));
}

#[test]
fn a_failed_pod_gives_its_own_reason_first_and_a_sidecars_exit_last() {
    let ended = |code: i32, reason: &str| json!({"terminated": {"exitCode": code, "reason": reason}});
    let failed = with_init(json!({"restartPolicy": "Always"}), json!({"state": ended(143, "Error")}))
        .with("/status/phase", "Failed")
        .with(&format!("{CONTAINER}/state"), ended(137, "OOMKilled"));
    judge(std::slice::from_ref(&failed)).is(Failed, OOMKilled).says("container app");
    judge(&[failed.with("/status/reason", "DeadlineExceeded")]).is(Failed, PodFailed).says("DeadlineExceeded");
}

#[test]
fn an_unready_container_says_how_far_it_has_come() {
    for (field, value, words) in [
        ("started", json!(false), "startup probe"),
        ("started", json!(true), "running but not ready"),
        ("state", json!({"terminated": {"exitCode": 0}}), "has exited"),
    ] {
        judge(&[unready_pod(1).with(&format!("{CONTAINER}/{field}"), value)])
            .is(Progressing, ContainerNotReady)
            .says(words);
    }
    let started = with_init(json!({"restartPolicy": "Always"}), json!({"started": true, "state": {"running": {}}}));
    judge(&[started]).is(Progressing, ContainerNotReady).says("sidecar setup");
}

#[test]
fn a_pod_on_a_node_waits_for_the_kubelet_until_that_reports() {
    let placed = pod(1).with("/status", json!({"phase": "Pending"}));
    judge(std::slice::from_ref(&placed)).is(Progressing, ContainerCreating);
    judge(&[placed.with("/status/conditions/0", condition("Ready", "False", ""))]).is(Progressing, PodNotReady);
}
