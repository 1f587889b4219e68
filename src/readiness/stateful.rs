//! StatefulSets and DaemonSets, which own their Pods directly and may leave some of them old on purpose.

use super::judge::stale_status;
use super::replicas::{Replicas, explain_by_pods, fail_if_hopeless};
use super::{Judge, Reason, Status, Verdict};
use crate::object::{DaemonSet, Object, Pod, PodSpec, Selector, StatefulSet, Typed, WorkloadSpec, key};
use crate::words::share;

const CANNOT_START: [Reason; 5] = [
    Reason::InvalidImageName,
    Reason::ImagePullBackOff,
    Reason::CreateContainerConfigError,
    Reason::CrashLoopBackOff,
    Reason::OOMKilled,
];

#[inline(never)]
pub(super) fn stateful_set<'a>(set: Typed<'a, StatefulSet>, judge: Judge<'a>) -> Verdict {
    let StatefulSet { spec, status } = set.view;
    if let Some(stale) = stale_status(set.meta, status.observed_generation) {
        return stale;
    }
    // With one revision, old servers count its Pods only as current. After a rollback, Pods may be of neither.
    let is_one_revision = status.updated == 0 && status.current_revision == status.update_revision;
    let replicas = Replicas {
        desired: spec.desired(),
        total: status.replicas,
        updated: Some(if is_one_revision { status.current } else { status.updated }),
        ready: status.ready,
        available: if spec.min_ready_seconds == 0 { status.ready } else { status.available },
    };
    let verdict = decide(set.object, spec, replicas, &status.update_revision, judge);
    if verdict.status == Status::Progressing { explain_by_old_pod(verdict, set, judge) } else { verdict }
}

/// Under `OrderedReady` the controller replaces no Pod while one is unready, even the Pod that the update would mend.
fn explain_by_old_pod<'a>(verdict: Verdict, set: Typed<'a, StatefulSet>, judge: Judge<'a>) -> Verdict {
    let StatefulSet { spec, status } = set.view;
    let is_in_order = spec.pod_management != "Parallel" || spec.update_strategy.kind == "OnDelete";
    if !is_in_order || status.update_revision.is_empty() {
        return verdict;
    }
    for pod in judge.lookup.controlled_by::<Pod>(set.object, &Selector::from(&spec.selector)).items {
        let Some(revision) = pod.meta.labels.get(key::CONTROLLER_REVISION) else { continue };
        let is_abandoned = revision != status.current_revision;
        // Below a partition, a deleted Pod comes back as it was.
        if revision == status.update_revision || !is_abandoned && spec.update_strategy.rolling.partition > 0 {
            continue;
        }
        let fault = judge.quietly().verdict(pod.object).reason;
        if !CANNOT_START.contains(&fault) || pod.is_finished() {
            continue;
        }
        // The revision that was running may recover, as when a registry or a database comes back.
        let may_recover = !is_abandoned && fault != Reason::InvalidImageName;
        let reason = if may_recover { verdict.reason } else { Reason::AwaitingPodDeletion };
        let message = format!(
            "{}; old Pod {} cannot start, and is replaced only if it is deleted",
            verdict.message, pod.meta.name
        );
        return Verdict { reason, message, ..verdict };
    }
    verdict
}

#[inline(never)]
pub(super) fn daemon_set<'a>(set: Typed<'a, DaemonSet>, judge: Judge<'a>) -> Verdict {
    let DaemonSet { spec, status } = set.view;
    if let Some(stale) = stale_status(set.meta, status.observed_generation) {
        return stale;
    }
    let replicas = Replicas {
        desired: status.desired,
        total: status.scheduled,
        updated: Some(status.updated),
        ready: status.ready,
        available: status.available,
    };
    match decide(set.object, spec, replicas, "", judge) {
        verdict if verdict.reason == Reason::ScaledToZero => {
            Verdict { message: "no node is meant to run it".into(), ..verdict }
        }
        verdict => verdict,
    }
}

fn decide<'a>(owner: &'a Object, spec: &WorkloadSpec, replicas: Replicas, revision: &str, judge: Judge<'a>) -> Verdict {
    let (strategy, updated) = (&spec.update_strategy, replicas.updated.unwrap_or(0));
    let is_manual = strategy.kind == "OnDelete";
    let to_update = replicas.desired.saturating_sub(strategy.rolling.partition.max(0)).max(0);
    let awaits_update = !is_manual && updated < to_update;
    let verdict = match if awaits_update { replicas } else { Replicas { updated: None, ..replicas } }.shortfall() {
        Some(shortfall) => {
            let pods = judge.lookup.controlled_by::<Pod>(owner, &Selector::from(&spec.selector)).items;
            let is_current = |pod: &Typed<'_, Pod>| match (pod.meta.labels.get(key::CONTROLLER_REVISION), revision) {
                (None, _) => true,
                // A DaemonSet's status names no revision, and only the images matter here.
                (_, "") => images(&pod.spec).eq(images(&spec.template.spec)),
                (Some(own), _) => own == revision,
            };
            let verdict = explain_by_pods(shortfall, &pods, spec.min_ready_seconds, judge);
            // An old Pod's fault may be what the update is for.
            if updated >= replicas.total || pods.iter().filter(|pod| !pod.is_ready()).all(is_current) {
                fail_if_hopeless(verdict)
            } else {
                verdict.with_ageless_causes()
            }
        }
        None if updated >= replicas.desired => replicas.settled(),
        None if is_manual => Verdict::suspended(
            Reason::AwaitingPodDeletion,
            format!("{} updated; the others change only when deleted", share(updated, replicas.desired, "replica")),
        ),
        None => Verdict::ready(
            Reason::PartitionReached,
            format!("{} updated, as its partition asks", share(updated, replicas.desired, "replica")),
        ),
    };
    verdict.counting(replicas.counts())
}

fn images(spec: &PodSpec) -> impl Iterator<Item = &str> {
    spec.init_containers.iter().chain(&spec.containers).map(|container| container.image.as_str())
}
