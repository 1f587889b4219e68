//! StatefulSets and DaemonSets, which own their Pods directly and may leave some of them old on purpose.

use super::judge::stale_status;
use super::replicas::{Replicas, explain_by_pods, fail_if_hopeless};
use super::{Judge, Reason, Verdict};
use crate::object::{DaemonSet, Object, Pod, PodSpec, Selector, StatefulSet, Typed, WorkloadSpec, key};
use crate::words::share;

#[inline(never)]
pub(super) fn stateful_set<'a>(set: Typed<'a, StatefulSet>, judge: Judge<'a>) -> Verdict {
    let StatefulSet { spec, status } = set.view;
    if let Some(stale) = stale_status(set.meta, status.observed_generation) {
        return stale;
    }
    // Old servers write neither count. The revisions alone mislead: under OnDelete they never meet.
    let is_one_revision =
        status.updated == 0 && !status.update_revision.is_empty() && status.current_revision == status.update_revision;
    let replicas = Replicas {
        desired: spec.desired(),
        total: status.replicas,
        updated: Some(if is_one_revision { status.replicas } else { status.updated }),
        ready: status.ready,
        available: if spec.min_ready_seconds == 0 { status.ready } else { status.available },
    };
    decide(set.object, spec, replicas, &status.update_revision, judge)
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
