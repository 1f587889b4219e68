//! Which objects decide the overall status when the caller names no targets.

use super::judge::has_rule;
use crate::cluster::{Answer, Lookup};
use crate::object::{Object, Pod};

/// No real chain of controllers is this long, so a longer one is a cycle.
const DEEPEST_CHAIN: usize = 16;

#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) enum Standing {
    /// It is part of the release.
    Subject,
    /// It only tells about other objects, and counts when there is nothing else.
    Evidence,
    /// Its controller's verdict speaks for it: a replaced, evicted Pod fails nothing.
    Controlled,
}

pub(crate) fn standing(object: &Object, lookup: Lookup<'_>) -> Standing {
    let ruling_controller = |object: &&Object| lookup.controller_of(object)?.found().filter(|owner| has_rule(owner));
    let chain = std::iter::successors(Some(object), ruling_controller).skip(1).take(DEEPEST_CHAIN).count();
    if (1..DEEPEST_CHAIN).contains(&chain) {
        Standing::Controlled
    } else if is_evidence(object, lookup) {
        Standing::Evidence
    } else {
        Standing::Subject
    }
}

fn is_evidence(object: &Object, lookup: Lookup<'_>) -> bool {
    match (object.group(), object.kind.as_str()) {
        ("", "Node" | "Event" | "ResourceQuota" | "Endpoints") => true,
        ("events.k8s.io", "Event") | ("discovery.k8s.io", "EndpointSlice") => true,
        ("", "Service") => object.meta.namespace == "default" && object.meta.name == "kubernetes",
        ("", "Pod") => {
            object.view::<Pod>().is_some_and(|pod| pod.is_finished())
                && matches!(lookup.controller_of(object), Some(Answer::Absent | Answer::NotSupplied))
        }
        _ => false,
    }
}
