//! Argo Rollouts. The controller's `phase` is believed once it is known to describe the present spec;
//! for controllers before v1.0, which write none, it is worked out from the rest of the status.

use super::judge::{not_observed, stale_status};
use super::replicas::{Replicas, explain_by_replica_sets, progress_deadline, replica_failure};
use super::{Cause, Judge, Reason, Status, Verdict, infrastructure};
use crate::Timestamp;
use crate::object::{
    AnalysisRun, Conditions, IntOrText, ObjectRef, ReplicaSet, Rollout, Selector, Service, Text, Typed, View, key,
};
use crate::words::with_detail;

#[inline(never)]
pub(super) fn judge<'a>(rollout: Typed<'a, Rollout>, judge: Judge<'a>) -> Verdict {
    if let Some(behind) = status_is_behind(rollout, judge) {
        return behind;
    }
    let status = &rollout.status;
    let replicas = Replicas {
        desired: rollout.desired(),
        total: status.replicas,
        updated: Some(status.updated),
        ready: status.ready,
        available: status.available,
    };
    let verdict = match status.phase.as_str() {
        "Healthy" => healthy(replicas),
        "Degraded" => degraded(&rollout, replicas)
            .unwrap_or_else(|| Verdict::failed(Reason::RolloutDegraded, with_detail("degraded", &status.message))),
        "Paused" => paused(&rollout, replicas, judge.now),
        "Progressing" => unfinished(&rollout, replicas).unwrap_or_else(|| {
            Verdict::progressing(Reason::RolloutProgressing, with_detail(replicas.summary(), &status.message))
        }),
        "" => degraded(&rollout, replicas)
            .or_else(|| rollout.is_paused().then(|| paused(&rollout, replicas, judge.now)))
            .or_else(|| unfinished(&rollout, replicas))
            .unwrap_or_else(|| healthy(replicas)),
        other => {
            Verdict::unknown(Reason::UnrecognizedStatus, format!("phase {other} is not one that Argo Rollouts defines"))
        }
    };
    let failure = status.conditions.holding("ReplicaFailure").filter(|_| verdict.status == Status::Progressing);
    let verdict = failure.map_or(verdict, |failure| replica_failure(rollout.object, failure, replicas, judge));
    explain(verdict, rollout, judge).counting(replicas.counts())
}

fn status_is_behind(rollout: Typed<'_, Rollout>, judge: Judge<'_>) -> Option<Verdict> {
    let status = &rollout.status;
    if !rollout.is_observed() {
        let message = "no controller has written its status yet; is Argo Rollouts installed?";
        return Some(Verdict { message: message.into(), ..not_observed(rollout.meta) });
    }
    // A hash from an old controller cannot be compared. If it is all digits, it exceeds any generation.
    let observed = status.observed_generation.as_ref().and_then(IntOrText::number);
    if let Some(stale) = observed.and_then(|observed| stale_status(rollout.meta, observed)) {
        return Some(stale);
    }
    if status.controller_pause && status.pause_conditions.is_empty() {
        return Some(Verdict::progressing(Reason::RolloutResuming, "promoted; waiting for its controller to resume"));
    }
    let target = rollout.spec.workload_ref.as_ref()?;
    let observed = status.workload_observed_generation.as_ref();
    // While the controller refuses the spec, it never records the workload's generation.
    let refusal = status.conditions.of_type("InvalidSpec");
    if refusal.is_some() && observed.is_none() {
        return None;
    }
    let announced = rollout.meta.annotations.get(key::WORKLOAD_GENERATION);
    // Right after an edit to the workload, only the workload itself shows it.
    let workload =
        judge.lookup.object(&target.api_version, &target.kind, &rollout.meta.namespace, &target.name).found();
    let is_behind = announced != observed.map(IntOrText::to_string).as_deref()
        || workload
            .zip(observed.and_then(IntOrText::number))
            .is_some_and(|(workload, seen)| seen < workload.meta.generation);
    let message = format!("waiting for its controller to see the latest change to {}/{}", target.kind, target.name);
    let message = with_detail(message, refusal.map_or("", |refusal| &refusal.message));
    is_behind.then(|| Verdict::progressing(Reason::WorkloadNotObserved, message))
}

fn healthy(replicas: Replicas) -> Verdict {
    match replicas.desired {
        0 => replicas.settled(),
        _ => Verdict::ready(Reason::RolloutHealthy, format!("fully promoted; {}", replicas.summary())),
    }
}

fn degraded(rollout: &Rollout, replicas: Replicas) -> Option<Verdict> {
    let status = &rollout.status;
    if let Some(invalid) = status.conditions.of_type("InvalidSpec") {
        return Some(
            Verdict::failed(Reason::InvalidSpec, with_detail("invalid spec", &invalid.message)).since(invalid.changed),
        );
    }
    let progress = status.conditions.of_type("Progressing")?;
    let verdict = match progress.reason.as_str() {
        "RolloutAborted" => {
            // The controller writes "Rollout aborted update to revision 5: why".
            let why = progress.message.split_once(": ").map_or("", |(_, why)| why);
            let headline = format!("update to revision {} aborted", status.current_pod_hash);
            Verdict::failed(Reason::RolloutAborted, with_detail(headline, why)).since(status.aborted_at)
        }
        "ProgressDeadlineExceeded" => Verdict::failed(
            Reason::ProgressDeadlineExceeded,
            format!("progress deadline passed; {}", replicas.summary()),
        ),
        _ => return None,
    };
    let since = verdict.since.or(progress.changed);
    Some(verdict.since(since))
}

fn paused(rollout: &Rollout, replicas: Replicas, now: Timestamp) -> Verdict {
    let summary = replicas.summary();
    let since = rollout.status.pause_conditions.iter().filter_map(|pause| pause.start).min();
    if rollout.spec.paused {
        return Verdict::suspended(Reason::Paused, format!("paused until it is resumed; {summary}")).since(since);
    }
    let is_inconclusive = is_inconclusive(rollout);
    let place = match (&rollout.spec.strategy.canary, rollout.status.current_step) {
        _ if is_inconclusive => " on an inconclusive analysis".to_owned(),
        (Some(canary), Some(index)) => format!(" at step {} of {}", index.saturating_add(1), canary.steps.len()),
        _ => String::new(),
    };
    let end = pause_end(rollout).filter(|_| !is_inconclusive);
    let until = end.map_or("it is promoted".to_owned(), |end| end.to_string());
    Verdict::suspended(Reason::RolloutPaused, format!("paused{place} until {until}; {summary}"))
        .since(since)
        .recheck(end, now)
}

fn is_inconclusive(rollout: &Rollout) -> bool {
    rollout.status.pause_conditions.iter().any(|pause| pause.reason.starts_with("Inconclusive"))
}

/// Whether a paused Rollout will go on with no one's help.
pub(crate) fn resumes_unaided(rollout: &Rollout) -> bool {
    !rollout.spec.paused && !is_inconclusive(rollout) && pause_end(rollout).is_some()
}

/// When the present pause ends by itself, if it does.
fn pause_end(rollout: &Rollout) -> Option<Timestamp> {
    let strategy = &rollout.spec.strategy;
    let (pause, seconds) = match (&strategy.canary, &strategy.blue_green) {
        (Some(canary), _) => {
            let step = canary.steps.get(usize::try_from(rollout.status.current_step?).ok()?)?;
            ("CanaryPauseStep", step.pause.as_ref()?.seconds()?)
        }
        (None, Some(strategy)) if strategy.auto_promotion != Some(false) && strategy.auto_promotion_seconds > 0 => {
            ("BlueGreenPause", strategy.auto_promotion_seconds.into())
        }
        _ => return None,
    };
    rollout.pause_condition(pause)?.start?.plus_seconds(seconds)
}

fn unfinished(rollout: &Rollout, replicas: Replicas) -> Option<Verdict> {
    let (strategy, status) = (&rollout.spec.strategy, &rollout.status);
    let waiting =
        |what: &str| Some(Verdict::progressing(Reason::RolloutProgressing, format!("{what}; {}", replicas.summary())));
    let current = &status.current_pod_hash;
    if rollout.is_restart_pending() {
        return Some(Verdict::progressing(
            Reason::RolloutRestarting,
            format!("restarting its Pods; {}", replicas.summary()),
        ));
    }
    if current.is_empty() {
        return waiting("waiting for its first ReplicaSet");
    }
    // Blue-green keeps the previous revision running for a while, on purpose.
    let has_old_canary_pods = strategy.canary.is_some() && status.replicas > status.updated;
    if status.updated < replicas.desired || status.available < status.updated || has_old_canary_pods {
        return replicas.shortfall().or_else(|| waiting("waiting for its replicas"));
    }
    if strategy.blue_green.is_some() && status.blue_green.active_selector != *current {
        return waiting(&format!("waiting for the active Service to switch to {current}"));
    }
    // Early blue-green controllers kept no stable revision at all.
    let stable = match (&status.canary, status.stable_hash.is_empty()) {
        (None, true) if strategy.canary.is_none() => return None,
        (Some(canary), true) => &canary.stable_hash,
        _ => &status.stable_hash,
    };
    if stable != current { waiting(&format!("revision {current} is not promoted yet")) } else { None }
}

fn explain<'a>(mut verdict: Verdict, rollout: Typed<'a, Rollout>, judge: Judge<'a>) -> Verdict {
    if verdict.is_ready() {
        return verdict;
    }
    let Rollout { spec, status } = rollout.view;
    if verdict.status == Status::Progressing {
        verdict = verdict.recheck(progress_deadline(&status.conditions, spec.progress_deadline_seconds), judge.now);
        verdict = verdict.recheck(spec.restart_at, judge.now);
    }
    if verdict.reason == Reason::InvalidSpec {
        let missing = missing_services(rollout, &verdict.message);
        return verdict.because(missing);
    }
    let current = status.current_pod_hash.as_str();
    let selector = match Selector::from(&spec.selector) {
        selector if selector.is_empty() => Selector::from_pairs([(key::ROLLOUT_HASH, current)]),
        selector => selector,
    };
    let is_current =
        |replica_set: Typed<'_, ReplicaSet>| replica_set.meta.labels.get(key::ROLLOUT_HASH) == Some(current);
    explain_by_replica_sets(verdict.because(analyses(rollout, judge)), rollout.object, &selector, is_current, judge)
}

fn missing_services(rollout: Typed<'_, Rollout>, message: &str) -> Vec<Cause> {
    let missing = rollout.service_names().filter(|name| message.contains(&format!("service \"{name}\" not found")));
    let cause = |name| {
        let service = ObjectRef::of_kind(Service::KIND, &rollout.meta.namespace, name);
        Cause::new(service, Reason::NotFound, "the Rollout names it, and its controller cannot find it")
    };
    missing.map(cause).collect()
}

/// The AnalysisRuns that hold the update back or ended it.
fn analyses(rollout: Typed<'_, Rollout>, judge: Judge<'_>) -> Vec<Cause> {
    let namespace = &rollout.meta.namespace;
    let revision = Selector::from_pairs([(key::ROLLOUT_HASH, rollout.status.current_pod_hash.as_str())]);
    let lookup = judge.lookup.quietly();
    let named = rollout.view.analyses().map(|copy| match lookup.get::<AnalysisRun>(namespace, &copy.name).found() {
        Some(run) => (&copy.name, &run.view.status.phase, &run.view.status.message),
        None => (&copy.name, &copy.phase, &copy.message),
    });
    let mut runs: Vec<_> = named.collect();
    // The controller may drop its reference after an abort, while the run itself remains.
    if runs.is_empty() && rollout.status.abort {
        let owned = lookup.controlled_by::<AnalysisRun>(rollout.object, &revision).items;
        let of_revision = owned.into_iter().filter(|run| revision.matches(&run.meta.labels));
        runs.extend(of_revision.map(|run| (&run.meta.name, &run.view.status.phase, &run.view.status.message)));
    }
    let cause = |(name, phase, message): (&Text, &Text, &Text)| {
        Verdict {
            object: ObjectRef::of_kind(AnalysisRun::KIND, namespace, name),
            ..infrastructure::analysis(phase, message)
        }
        .into_causes()
    };
    runs.into_iter().flat_map(cause).collect()
}
