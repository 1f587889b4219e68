//! The built-in kinds whose rule is a few lines.

use super::judge::{not_observed, stale_status};
use super::{Counts, Judge, Reason, Status, Verdict, ingress};
use crate::input::view_of;
use crate::object::{
    APIService, AnalysisRun, Conditions, CustomResourceDefinition, Endpoints, HorizontalPodAutoscaler, IntOrText,
    Namespace, Node, PodDisruptionBudget, StatusCondition, Typed, key,
};
use crate::words::{count_of, counted, share, with_detail};

fn unmet(reason: Reason, headline: &str, condition: &StatusCondition) -> Verdict {
    let detail = if condition.message.is_empty() { &condition.reason } else { &condition.message };
    Verdict::progressing(reason, with_detail(headline, detail)).since(condition.changed)
}

pub(super) fn autoscaler(autoscaler: Typed<'_, HorizontalPodAutoscaler>) -> Verdict {
    let status = &autoscaler.status;
    if let Some(stale) = status.observed_generation.and_then(|observed| stale_status(autoscaler.meta, observed)) {
        return stale;
    }
    // autoscaling/v1 has no field for conditions.
    let annotated =
        autoscaler.meta.annotations.get(key::AUTOSCALER_CONDITIONS).and_then(|json| serde_json::from_str(json).ok());
    let annotated: Option<Vec<StatusCondition>> = annotated.as_ref().map(view_of);
    let conditions = annotated.as_ref().unwrap_or(&status.conditions);
    let Some(able) = conditions.of_type("AbleToScale") else { return not_observed(autoscaler.meta) };
    match conditions.of_type("ScalingActive").filter(|active| !active.is_true()) {
        _ if !able.is_true() => unmet(Reason::CannotScale, "cannot scale its target", able),
        Some(inactive) if inactive.reason == "ScalingDisabled" => {
            Verdict::ready(Reason::ScaledToZero, "idle, as its target is scaled to zero")
        }
        Some(inactive) if matches!(inactive.reason.as_str(), "InvalidSelector" | "AmbiguousSelector") => Verdict {
            status: Status::Failed,
            ..unmet(Reason::CannotScale, "cannot tell which Pods are its target's", inactive)
        },
        Some(inactive) => unmet(Reason::MetricsUnavailable, "cannot read its metrics", inactive),
        None => {
            Verdict::ready(Reason::Active, format!("scaling its target, now at {}", counted(status.current, "replica")))
        }
    }
}

pub(super) fn disruption_budget(budget: Typed<'_, PodDisruptionBudget>) -> Verdict {
    let status = &budget.status;
    if let Some(stale) = stale_status(budget.meta, status.observed_generation) {
        return stale;
    }
    let summary = format!("{} healthy, {} needed", counted(status.healthy, "Pod"), status.needed);
    // A budget that allows no disruption is met all the same.
    let verdict = match status.conditions.of_type("DisruptionAllowed").filter(|allowed| allowed.reason == "SyncFailed")
    {
        Some(failure) => unmet(Reason::BudgetNotMet, "cannot be worked out", failure),
        None if status.expected == 0 => Verdict::ready(Reason::BudgetMet, "it covers no Pods"),
        None if status.healthy < status.needed => Verdict::progressing(Reason::BudgetNotMet, summary),
        None => Verdict::ready(Reason::BudgetMet, summary),
    };
    verdict.counting(Counts {
        desired: Some(status.needed),
        total: status.expected,
        ready: status.healthy,
        ..Counts::default()
    })
}

pub(super) fn api_service(api: Typed<'_, APIService>, judge: Judge<'_>) -> Verdict {
    let Some(available) = api.status.conditions.of_type("Available") else { return not_observed(api.meta) };
    if available.is_true() {
        return Verdict::ready(Reason::Active, "available");
    }
    let service = Some(&api.spec.service).filter(|service| !service.name.is_empty());
    let backend = service.map(|service| ingress::backend(&service.namespace, &service.name, &IntOrText::Int(0), judge));
    let (faults, recheck_at) = ingress::faults_among(backend.into_iter());
    unmet(Reason::BackendNotReady, "not available", available)
        .because(faults.into_iter().flat_map(|fault| fault.causes))
        .recheck(recheck_at, judge.now)
}

pub(super) fn definition(definition: Typed<'_, CustomResourceDefinition>) -> Verdict {
    let conditions = &definition.status.conditions;
    match conditions.of_type("NamesAccepted").filter(|names| names.is_false()) {
        Some(refusal) => {
            Verdict { status: Status::Failed, ..unmet(Reason::NotAccepted, "its names are refused", refusal) }
        }
        None if conditions.holding("Established").is_some() => Verdict::ready(Reason::Active, "established"),
        None => Verdict::progressing(Reason::NotEstablished, "the API server does not serve it yet")
            .since(definition.meta.created),
    }
}

pub(super) fn namespace(namespace: Typed<'_, Namespace>) -> Verdict {
    match namespace.status.phase.as_str() {
        "Terminating" => Verdict::new(Status::Terminating, Reason::Deleting, "being deleted"),
        _ => Verdict::ready(Reason::Active, "active"),
    }
}

pub(super) fn node(node: Typed<'_, Node>) -> Verdict {
    match node.status.conditions.of_type("Ready") {
        None => not_observed(node.meta),
        Some(ready) if !ready.is_true() => unmet(Reason::NodeNotReady, "not ready", ready),
        Some(_) => {
            Verdict::ready(Reason::Active, if node.spec.unschedulable { "ready, and cordoned" } else { "ready" })
        }
    }
}

pub(super) fn endpoints(endpoints: Typed<'_, Endpoints>) -> Verdict {
    let ready = count_of(endpoints.subsets.iter().map(|subset| subset.addresses.len()).sum());
    let total = ready.saturating_add(count_of(endpoints.subsets.iter().map(|subset| subset.not_ready.len()).sum()));
    let summary = format!("{} ready", share(ready, total, "endpoint"));
    let verdict = match (ready, total) {
        (1.., _) => Verdict::ready(Reason::EndpointsReady, summary),
        (_, 1..) => Verdict::progressing(Reason::NoReadyEndpoints, summary),
        _ => Verdict::progressing(Reason::NoEndpoints, "no endpoints"),
    };
    verdict.counting(Counts { total, ready, ..Counts::default() })
}

pub(super) fn analysis_run(run: Typed<'_, AnalysisRun>) -> Verdict {
    analysis(&run.status.phase, &run.status.message)
}

/// The verdict on an AnalysisRun, or on a Rollout's copy of its status.
pub(super) fn analysis(phase: &str, message: &str) -> Verdict {
    let (status, reason, headline) = match phase {
        "Successful" => (Status::Ready, Reason::Completed, "analysis succeeded"),
        "Failed" => (Status::Failed, Reason::AnalysisFailed, "analysis failed"),
        "Error" => (Status::Failed, Reason::AnalysisFailed, "analysis ended in an error"),
        "Inconclusive" => (Status::Suspended, Reason::AnalysisInconclusive, "analysis was inconclusive"),
        _ => (Status::Progressing, Reason::AnalysisRunning, "analysis is still running"),
    };
    Verdict::new(status, reason, with_detail(headline, message))
}
