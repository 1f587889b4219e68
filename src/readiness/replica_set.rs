use super::judge::stale_status;
use super::replicas::{Replicas, explain_by_pods, fail_if_hopeless, replica_failure};
use super::{Judge, Verdict};
use crate::object::{Conditions, Pod, ReplicaSet, Selector, Typed};

#[inline(never)]
pub(super) fn judge<'a>(replica_set: Typed<'a, ReplicaSet>, judge: Judge<'a>) -> Verdict {
    let ReplicaSet { spec, status } = replica_set.view;
    if let Some(stale) = stale_status(replica_set.meta, status.observed_generation) {
        return stale;
    }
    let replicas = Replicas {
        desired: spec.desired(),
        total: status.replicas,
        updated: None,
        ready: status.ready,
        available: status.available,
    };
    let Some(shortfall) = replicas.shortfall() else {
        return replicas.settled().counting(replicas.counts());
    };
    let failure = status.conditions.holding("ReplicaFailure");
    let verdict = failure.map_or(shortfall, |failure| replica_failure(replica_set.object, failure, replicas, judge));
    let pods = judge.lookup.controlled_by::<Pod>(replica_set.object, &Selector::from(&spec.selector)).items;
    fail_if_hopeless(explain_by_pods(verdict, &pods, spec.min_ready_seconds, judge)).counting(replicas.counts())
}
