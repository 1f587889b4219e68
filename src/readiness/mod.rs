//! Verdicts: one file for each kind, and the report that joins them.

mod causes;
mod claim;
mod custom;
mod deployment;
mod endpoint_slice;
mod events;
mod gateway;
mod governed;
mod infrastructure;
mod ingress;
mod job;
mod judge;
mod overall;
mod pod;
mod reason;
mod related;
mod replica_set;
mod replicas;
mod rollout;
mod service;
mod stability;
mod stateful;
mod targets;
mod translation;
mod verdict;

use std::collections::BTreeSet;

pub(crate) use self::judge::Judge;
pub(crate) use self::overall::{Standing, standing};
pub use self::reason::Reason;
pub(crate) use self::rollout::resumes_unaided;
pub use self::targets::Target;
pub(crate) use self::targets::{Absence, awaiting, unseen};
pub use self::translation::{KubernetesCondition, Translation};
pub use self::verdict::{Cause, Condition, ConditionStatus, Counts, PortCounts, Report, Underlying, Verdict};
use crate::cluster::Record;
use crate::object::Object;
use crate::order::{Order, distinct};
use crate::{InputError, Level, ObjectRef, Status};

pub(crate) struct Question<'a> {
    /// Every object, in the order of the report.
    pub objects: &'a [&'a Object],
    /// `None` leaves it to the objects to say which of them matter.
    pub targets: Option<Vec<ObjectRef>>,
    pub extras: Extras,
}

/// What a verdict holds only on request.
#[derive(Clone, Copy)]
pub(crate) struct Extras {
    pub related: bool,
    pub translation: bool,
}

impl Extras {
    /// `object` is absent for a missing target.
    pub fn add_to(self, verdict: Verdict, object: Option<&Object>, judge: Judge<'_>) -> Verdict {
        let related = object.filter(|_| self.related).map(|object| related::below(object, judge.lookup));
        let translation = self.translation.then(|| verdict.status.into());
        Verdict { related: related.unwrap_or_default(), translation, ..verdict }
    }
}

pub(crate) fn report(question: Question<'_>, judge: Judge<'_>, errors: Vec<InputError>) -> Report {
    let Question { objects, targets, extras } = question;
    let (decisive, missing) = match targets {
        Some(targets) => targeted(objects, targets, judge),
        None => (untargeted(objects, judge), Vec::new()),
    };
    let judge_one = |(&object, decisive): (&&Object, bool)| {
        extras.add_to(Verdict { decisive, ..with_needs(object, judge) }, Some(object), judge)
    };
    let mut verdicts: Vec<Verdict> = objects.iter().zip(decisive).map(judge_one).collect();
    if !missing.is_empty() {
        verdicts.extend(missing.into_iter().map(|verdict| extras.add_to(verdict, None, judge)));
        verdicts.order_by(|a, b| a.object.report_order(&b.object));
    }
    let worst = verdicts.iter().filter(|verdict| verdict.decisive).map(|verdict| verdict.status).min();
    Report { status: overall_status(worst, !errors.is_empty()), verdicts, errors }
}

/// With errors, or nothing to judge, it is at best Unknown.
pub(crate) fn overall_status(worst: Option<Status>, has_errors: bool) -> Status {
    worst.unwrap_or(Status::Unknown).min(if has_errors { Status::Unknown } else { Status::Ready })
}

pub(crate) fn with_needs(object: &Object, judge: Judge<'_>) -> Verdict {
    let record = Record::default();
    let verdict = Judge { lookup: judge.lookup.recording(&record), ..judge }.governed(object);
    // A Ready verdict needs nothing more, unless it stands in for evidence that was not supplied.
    let is_settled = verdict.is_ready() && verdict.reason != Reason::PodsReady;
    Verdict { needs: if is_settled { Vec::new() } else { record.into_needs() }, ..verdict }
}

/// Whether each object is a target, and the verdicts of the targets that are missing.
fn targeted(objects: &[&Object], targets: Vec<ObjectRef>, judge: Judge<'_>) -> (Vec<bool>, Vec<Verdict>) {
    let namespaces = distinct(objects.iter().map(|object| object.meta.namespace.as_str()));
    let (mut found, mut missing) = (BTreeSet::new(), Vec::new());
    for target in &distinct(targets) {
        match targets::find(target, &namespaces, judge) {
            Ok(object) => drop(found.insert(std::ptr::from_ref(object))),
            Err(verdict) => missing.push(*verdict),
        }
    }
    (objects.iter().map(|object| found.contains(&std::ptr::from_ref(*object))).collect(), missing)
}

fn untargeted(objects: &[&Object], judge: Judge<'_>) -> Vec<bool> {
    let standings: Vec<_> = objects.iter().map(|object| overall::standing(object, judge.lookup)).collect();
    let deciding = if standings.contains(&Standing::Subject) { Standing::Subject } else { Standing::Evidence };
    standings.into_iter().map(|standing| standing == deciding).collect()
}
