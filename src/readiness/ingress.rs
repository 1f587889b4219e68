//! An Ingress is Ready when it has an address and its backends serve.

use super::{Cause, Judge, Level, Reason, Status, Verdict};
use crate::Timestamp;
use crate::cluster::Answer;
use crate::network::ask_for_backends;
use crate::object::{Ingress, IntOrText, ObjectRef, Service, Typed, View};

#[inline(never)]
pub(super) fn judge<'a>(ingress: Typed<'a, Ingress>, judge: Judge<'a>) -> Verdict {
    let addresses: Vec<&str> = ingress.view.status.load_balancer.addresses().collect();
    let own = match addresses.as_slice() {
        [] => Verdict::progressing(Reason::LoadBalancerPending, "no controller has given it an address yet")
            .since(ingress.meta.created),
        _ => Verdict::ready(Reason::Provisioned, format!("at {}", addresses.join(", "))),
    };
    if judge.settings.require == Level::Provisioned {
        return own;
    }
    let backends = ingress.view.backends().map(|(name, port)| backend(&ingress.meta.namespace, name, &port, judge));
    let (faults, recheck_at) = faults_among(backends);
    let causes = faults.iter().flat_map(|fault| fault.causes.clone()).collect::<Vec<_>>();
    let probes = faults.iter().flat_map(|fault| fault.probes.clone()).collect();
    match faults.into_iter().min_by_key(|fault| (fault.status != Status::Failed, fault.status == Status::Unknown)) {
        Some(worst) if own.is_ready() || worst.status == Status::Failed => Verdict { causes, probes, ..worst },
        _ => own.because(causes),
    }
    .recheck(recheck_at, judge.now)
}

/// The verdicts on backends that are not Ready, and when time could change that on any of them.
pub(super) fn faults_among(backends: impl Iterator<Item = Verdict>) -> (Vec<Verdict>, Option<Timestamp>) {
    let mut verdicts: Vec<Verdict> = backends.collect();
    let recheck_at = verdicts.iter().filter_map(|verdict| verdict.recheck_at).min();
    verdicts.retain(|verdict| !verdict.is_ready());
    (verdicts, recheck_at)
}

/// The verdict on sending traffic to this port of a Service.
pub(super) fn backend(namespace: &str, name: &str, port: &IntOrText, judge: Judge<'_>) -> Verdict {
    let reference = ObjectRef::of_kind(Service::KIND, namespace, name);
    let blame = |reason, message: &str| [Cause::new(reference.clone(), reason, message)];
    let service = match judge.lookup.get::<Service>(namespace, name) {
        Answer::Found(service) => service,
        Answer::NotSupplied => {
            ask_for_backends(namespace, name, judge.lookup);
            return Verdict::unknown(Reason::BackendNotSupplied, format!("its backend {reference} was not supplied"));
        }
        Answer::Absent => {
            let verdict =
                Verdict::progressing(Reason::BackendNotReady, format!("its backend {reference} does not exist"));
            return verdict.because(blame(Reason::NotFound, "it does not exist"));
        }
    };
    if !service.spec.is_external_name() && *port != IntOrText::Int(0) && service.spec.port(port).is_none() {
        let verdict =
            Verdict::failed(Reason::BackendPortNotFound, format!("its backend {reference} has no port {port}"));
        return verdict.because(blame(Reason::BackendPortNotFound, &format!("it has no port {port}")));
    }
    // What is required of an Ingress or a route is required of its backends.
    let below = Judge { require: judge.settings.require, ..judge }.governed(service.object);
    let message = format!("its backend {reference}: {}", below.message);
    let (status, reason) = match below.status {
        Status::Ready => return below,
        Status::Unknown if below.reason == Reason::ProbesNeeded => (Status::Unknown, below.reason),
        Status::Unknown => (Status::Unknown, Reason::BackendNotSupplied),
        Status::Failed => (Status::Failed, Reason::BackendNotReady),
        _ => (Status::Progressing, Reason::BackendNotReady),
    };
    let probes = if reason == Reason::BackendNotSupplied { Vec::new() } else { below.probes.clone() };
    let verdict = Verdict { probes, recheck_at: below.recheck_at, ..Verdict::new(status, reason, message) };
    if status == Status::Unknown { verdict } else { verdict.because(below.into_causes()) }
}
