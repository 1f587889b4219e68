//! The Gateway API. Each condition names the generation that it is about, and old ones are left behind.

use super::{Judge, Level, Reason, Status, Verdict, ingress};
use crate::object::{Conditions, Gateway, IntOrText, Meta, RouteRef, RouteSpec, RouteStatus, StatusCondition, Typed};
use crate::words::{count_of, counted, with_detail};

#[inline(never)]
pub(super) fn gateway(gateway: Typed<'_, Gateway>) -> Verdict {
    let Gateway { spec, status } = gateway.view;
    let listeners = spec.listeners.iter().map(|listener| {
        let reported = status.listeners.iter().find(|reported| reported.name == listener.name);
        let conditions = reported.map_or(&[][..], |reported| &reported.conditions);
        fault(&format!("listener {}", listener.name), conditions, "Programmed", gateway.meta)
    });
    let own = fault("the Gateway", &status.conditions, "Programmed", gateway.meta);
    // While the Gateway itself is not described, what its listeners say is no better.
    if let Some(own) = own.clone().filter(|own| matches!(own.reason, Reason::NotObserved | Reason::StaleStatus)) {
        return own;
    }
    listeners
        .chain([own])
        .flatten()
        .min_by_key(|fault| (fault.status, fault.reason == Reason::NotObserved))
        .unwrap_or_else(|| {
            Verdict::ready(
                Reason::Programmed,
                format!("programmed, with {}", counted(count_of(spec.listeners.len()), "listener")),
            )
        })
}

pub(super) fn route(meta: &Meta, spec: &RouteSpec, status: &RouteStatus, judge: Judge<'_>) -> Verdict {
    if spec.parents.is_empty() {
        return Verdict::unknown(Reason::NoParents, "it has no parentRefs, so nothing will ever report on it");
    }
    let or_default = |text: &str, default: &str| if text.is_empty() { default.to_owned() } else { text.to_owned() };
    let identity = |parent: &RouteRef| {
        (
            or_default(&parent.kind, "Gateway"),
            or_default(&parent.namespace, &meta.namespace),
            parent.name.clone(),
            parent.section.clone(),
            parent.port,
        )
    };
    let parents = spec.parents.iter().filter_map(|parent| {
        let subject =
            format!("parent {}{}{}", parent.name, if parent.section.is_empty() { "" } else { "/" }, parent.section);
        // Several controllers can report on one parent, and one that has handed it over leaves its entry.
        let entries = status.parents.iter().filter(|entry| identity(&entry.parent) == identity(parent));
        let (stale, current): (Vec<_>, Vec<_>) =
            entries.partition(|entry| entry.conditions.iter().any(|condition| condition.is_older_than(meta)));
        match (current.as_slice(), stale.first()) {
            ([], stale) => fault(&subject, stale.map_or(&[], |entry| &entry.conditions), "Accepted", meta),
            _ => current.iter().find_map(|entry| fault(&subject, &entry.conditions, "Accepted", meta)),
        }
    });
    // The controller has vouched that the backends exist, so only one that is seen not to serve counts.
    let needs_proof = judge.settings.require == Level::Reachable;
    let judge = if needs_proof { judge } else { judge.quietly() };
    if let Some(fault) = parents.min_by_key(|fault| fault.status) {
        return fault;
    }
    let backends = spec.services().filter(|_| judge.settings.require > Level::Provisioned).map(|backend| {
        let namespace = or_default(&backend.namespace, &meta.namespace);
        ingress::backend(&namespace, &backend.name, &IntOrText::Int(backend.port.into()), judge)
    });
    let (faults, recheck_at) = ingress::faults_among(backends);
    let accepted =
        || Verdict::ready(Reason::Accepted, format!("accepted by {}", counted(count_of(spec.parents.len()), "parent")));
    let certain = faults.into_iter().filter(|fault| needs_proof || fault.status != Status::Unknown);
    certain.min_by_key(|fault| fault.status).unwrap_or_else(accepted).recheck(recheck_at, judge.now)
}

/// What these conditions hold against `subject`. The one of the `required` type must be there.
fn fault(subject: &str, conditions: &[StatusCondition], required: &str, meta: &Meta) -> Option<Verdict> {
    let judged = |kind: &&str| conditions.of_type(kind);
    let relevant: Vec<_> = ["Accepted", "Conflicted", "ResolvedRefs", "Programmed"].iter().filter_map(judged).collect();
    if relevant.iter().any(|condition| condition.is_older_than(meta)) {
        return Some(Verdict::progressing(
            Reason::StaleStatus,
            format!("{subject} has not been reported on for generation {}", meta.generation),
        ));
    }
    let is_unmet = |condition: &&&StatusCondition| condition.is_true() == (condition.kind == "Conflicted");
    let Some(unmet) = relevant.iter().find(is_unmet) else {
        let is_silent = judged(&required).is_none();
        return is_silent.then(|| {
            Verdict::progressing(Reason::NotObserved, format!("no controller has reported on {subject} yet"))
        });
    };
    let describe = |what: &str| with_detail(format!("{subject} {what} ({})", unmet.reason), &unmet.message);
    let verdict = match (unmet.kind.as_str(), unmet.reason.as_str()) {
        (_, "Pending") if !unmet.is_false() => {
            Verdict::progressing(Reason::NotObserved, format!("no controller has reported on {subject} yet"))
        }
        ("Conflicted", _) => Verdict::failed(Reason::NotAccepted, describe("conflicts with another")),
        // A Gateway is refused for its listeners also when they only wait for a certificate.
        ("Accepted", "Pending" | "ListenersNotValid") => {
            Verdict::progressing(Reason::NotAccepted, describe("is not accepted yet"))
        }
        ("Accepted", _) if unmet.is_false() => Verdict::failed(Reason::NotAccepted, describe("is not accepted")),
        ("ResolvedRefs", "InvalidKind" | "InvalidRouteKinds") => {
            Verdict::failed(Reason::UnresolvedRefs, describe("has an invalid reference"))
        }
        ("ResolvedRefs", _) => Verdict::progressing(Reason::UnresolvedRefs, describe("has an unresolved reference")),
        _ => Verdict::progressing(Reason::NotProgrammed, describe("is not programmed")),
    };
    Some(verdict.since(unmet.changed))
}
