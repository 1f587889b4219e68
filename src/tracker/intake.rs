//! How events and lists change the objects that a Tracker holds.

use super::ledger::Subject;
use super::sources::SourceId;
use super::{Effect, History, Observation, Tracker};
use crate::cluster::{Id, Scope, terms_of};
use crate::input::{Digest, Sighting};
use crate::object::{Job, Object};
use crate::readiness::Standing;

/// Finished Jobs that are no targets are kept up to this many, so that memory stays flat.
const MOST_KEPT_JOBS: usize = 1000;

/// What is known of a held object beyond its view.
pub(super) struct Held {
    digest: Digest,
    pub history: History,
    /// The latest `resourceVersion`, if that is a number.
    version: Option<u64>,
    /// The filtered watches that it has left, while others still report on it.
    left: Vec<SourceId>,
    /// Whether it is a finished Job that no longer exists.
    pub is_kept: bool,
    /// Absent with targets, which decide in its place.
    pub standing: Option<Standing>,
}

impl Tracker {
    pub(super) fn held(&self, id: Id) -> Option<&Held> {
        self.held.get(id)?.as_ref()
    }

    pub(super) fn held_mut(&mut self, id: Id) -> Option<&mut Held> {
        self.held.get_mut(id)?.as_mut()
    }

    fn id_of(&self, object: &Object) -> Option<Id> {
        self.cluster.find(Scope::of(object), &object.meta.name).map(|(id, _)| id)
    }

    /// Whether another watch has already delivered something later.
    fn is_outdated(&self, id: Id, object: &Object) -> bool {
        let versions = self.held(id).and_then(|held| held.version).zip(version_of(object));
        versions.is_some_and(|(held, new)| new < held) && self.sources.overlap_on(object)
    }

    /// Takes in a version of an object, and returns the id under which it is held.
    pub(super) fn put(&mut self, sighting: Sighting, source: Option<SourceId>) -> (Id, Observation) {
        let Sighting { mut object, digest, fault } = sighting;
        let observed = |effect| Observation { object: Some(object.reference()), effect };
        let mut known = self.id_of(&object);
        if let Some(id) = known.filter(|id| self.is_outdated(*id, &object)) {
            return (id, observed(Effect::None));
        }
        if let Some(id) =
            known.take_if(|id| self.cluster.get(*id).is_some_and(|held| !held.meta.may_have_uid(&object.meta.uid)))
        {
            self.ledger.forget(Subject::Object(id));
            self.remove(id, true);
        }
        let effect = match known.and_then(|id| self.held(id)) {
            Some(held) if held.digest == digest => Effect::None,
            Some(held) if held.digest.content == digest.content => Effect::StatusOnly,
            _ => Effect::Update,
        };
        let observation = observed(effect);
        let (version, now) = (version_of(&object), self.now);
        // No rule reads which version it is, so a new one alone must not make the view differ.
        if !object.meta.resource_version.is_empty() {
            object.meta.resource_version = "-".into();
        }
        if self.outlives_deletion(&object) {
            object.meta.deleted = None;
        }
        self.meet_expectations(&object);
        let id = match known {
            Some(id) => self.renew(id, object),
            None => self.admit(object, digest),
        };
        if let Some(held) = self.held_mut(id) {
            held.history.status_changed =
                if held.digest.status == digest.status { held.history.status_changed } else { now };
            held.left.retain(|left| source.is_some_and(|source| source != *left));
            (held.digest, held.version, held.is_kept) = (digest, version, false);
        }
        self.set_fault(id, fault);
        self.drop_if_unwatched(id);
        (id, observation)
    }

    fn admit(&mut self, object: Box<Object>, digest: Digest) -> Id {
        self.ledger.invalidate_dependents(&terms_of(&object));
        self.count_for_goals(&object, None);
        let id = self.cluster.insert(object);
        let history = History { first_seen: self.now, status_changed: self.now };
        self.held.resize_with(self.held.len().max(id + 1), || None);
        if let Some(place) = self.held.get_mut(id) {
            *place = Some(Held { digest, history, version: None, left: Vec::new(), is_kept: false, standing: None });
        }
        self.ledger.invalidate(Subject::Object(id));
        id
    }

    fn renew(&mut self, id: Id, object: Box<Object>) -> Id {
        if let Some(held) = self.cluster.get(id).filter(|held| **held != *object) {
            self.ledger.invalidate_dependents(&terms_of(held));
            self.ledger.invalidate_dependents(&terms_of(&object));
            self.ledger.invalidate(Subject::Object(id));
            self.cluster.replace(id, object);
        }
        id
    }

    /// Takes in a DELETED event.
    pub(super) fn delete(&mut self, sighting: Sighting, source: Option<SourceId>) -> Observation {
        let object = &sighting.object;
        let is_same = |id: &Id| self.cluster.get(*id).is_some_and(|held| held.meta.may_have_uid(&object.meta.uid));
        let Some(id) = self.id_of(object).filter(is_same) else {
            return Observation { object: Some(object.reference()), effect: Effect::None };
        };
        if source.is_none() && self.is_outdated(id, object) {
            return Observation { object: Some(object.reference()), effect: Effect::None };
        }
        // A Job that is removed as it finishes may be seen finished only here.
        if self.outlives_deletion(object) && self.held(id).is_some_and(|held| !held.is_kept) {
            self.put(sighting, source);
        }
        self.depart(id, source)
    }

    /// The object is no longer in a watch or a list. Only an unfiltered one shows that it was deleted.
    pub(super) fn depart(&mut self, id: Id, source: Option<SourceId>) -> Observation {
        let object = self.cluster.get(id);
        let reference = object.map(Object::reference);
        let is_filtered = match source.and_then(|source| self.sources.get(source)) {
            Some(source) => source.is_filtered(),
            None => object.is_some_and(|object| self.sources.covering(object).any(|(_, source)| source.is_filtered())),
        };
        let was_present = self.held(id).is_some_and(|held| !held.is_kept);
        match (source.filter(|_| is_filtered), self.held_mut(id)) {
            (Some(source), Some(held)) => {
                held.left.extend(Some(source).filter(|source| !held.left.contains(source)));
                self.drop_if_unwatched(id);
            }
            _ => self.retire(id, !is_filtered),
        }
        let is_gone = was_present && self.held(id).is_none_or(|held| held.is_kept);
        Observation { object: reference, effect: if is_gone { Effect::Update } else { Effect::None } }
    }

    /// Once every watch that covers it has lost sight of it, nothing would keep the copy true.
    fn drop_if_unwatched(&mut self, id: Id) {
        let Some((held, object)) = self.held(id).zip(self.cluster.get(id)) else { return };
        if !held.left.is_empty() && self.sources.covering(object).all(|(source, _)| held.left.contains(&source)) {
            self.retire(id, false);
        }
    }

    fn retire(&mut self, id: Id, was_deleted: bool) {
        let Some(object) = self.cluster.get(id) else { return };
        if !self.outlives_deletion(object) {
            return self.remove(id, was_deleted);
        }
        let is_target = self.is_target(object);
        if let Some(held) = self.held_mut(id).filter(|held| !held.is_kept) {
            held.is_kept = true;
            self.kept_jobs.extend((!is_target).then_some(id));
        }
        if self.kept_jobs.len() > MOST_KEPT_JOBS {
            let oldest = self.kept_jobs.remove(0);
            self.remove(oldest, true);
        }
    }

    pub(super) fn remove(&mut self, id: Id, was_deleted: bool) {
        let Some(object) = self.cluster.remove(id) else { return };
        self.ledger.record(Subject::Object(id), None);
        self.ledger.invalidate_dependents(&terms_of(&object));
        self.count_for_goals(&object, Some(was_deleted));
        self.set_fault(id, None);
        self.set_standing(id, None);
        if self.held.get_mut(id).and_then(Option::take).is_some_and(|held| held.is_kept) {
            self.kept_jobs.retain(|kept| *kept != id);
        }
    }

    /// How a Job ended still counts after its TTL, or the end of a hook, has removed it.
    fn outlives_deletion(&self, object: &Object) -> bool {
        object.view::<Job>().filter(|job| job.is_finished()).is_some_and(|job| {
            job.spec.ttl_seconds.is_some() && object.meta.controller().is_none() || self.is_target(object)
        })
    }

    fn is_target(&self, object: &Object) -> bool {
        self.goals.active_for(object).any(|goal| goal.is_target)
    }

    /// `removal` says, of an object that goes, whether it is known to be deleted.
    fn count_for_goals(&mut self, object: &Object, removal: Option<bool>) {
        for id in self.goals.of(object) {
            let Some(goal) = self.goals.get_mut(id) else { continue };
            goal.held = if removal.is_some() { goal.held.saturating_sub(1) } else { goal.held + 1 };
            goal.was_deleted = removal == Some(true);
            // The generations of a new object count from 1 again.
            goal.expected = goal.expected.filter(|expected| removal != Some(true) || *expected <= 1);
            self.ledger.invalidate(Subject::Goal(id));
        }
    }

    fn meet_expectations(&mut self, object: &Object) {
        for id in self.goals.of(object) {
            let is_met = |expected: &mut i64| has_reached(object, *expected);
            if self.goals.get_mut(id).and_then(|goal| goal.expected.take_if(is_met)).is_some() {
                self.id_of(object).into_iter().for_each(|id| self.ledger.invalidate(Subject::Object(id)));
            }
        }
    }

    /// While any object is unreadable no list is complete, which bears on every verdict.
    fn set_fault(&mut self, id: Id, fault: Option<crate::InputError>) {
        let was_sound = self.faults.is_empty();
        self.faults.retain(|(other, _)| *other != id);
        self.faults.extend(fault.map(|fault| (id, fault)));
        if was_sound != self.faults.is_empty() {
            self.ledger.invalidate_all();
        }
    }
}

/// Objects of some kinds, such as Services, have no generation to wait for.
pub(super) fn has_reached(object: &Object, generation: i64) -> bool {
    object.meta.generation == 0 || object.meta.generation >= generation
}

fn version_of(object: &Object) -> Option<u64> {
    object.meta.resource_version.parse().ok()
}
