//! How rules reach other objects. Every answer tells "none exist" from "none were supplied".

use std::cell::RefCell;
use std::fmt;

use super::index::{Feature, Term, mentions};
use super::{Cluster, Completeness, Query, Scope};
use crate::object::{Body, Event, Kind, Meta, Object, Selector, Typed, View, group_of};
use crate::order::{Order, distinct};

#[derive(Clone, Copy)]
pub(crate) enum Answer<T> {
    Found(T),
    /// It does not exist.
    Absent,
    /// The input cannot tell.
    NotSupplied,
}

impl<T> Answer<T> {
    pub fn found(self) -> Option<T> {
        if let Self::Found(found) = self { Some(found) } else { None }
    }
}

pub(crate) struct Listing<T> {
    /// Sorted by name.
    pub items: Vec<T>,
    /// Whether there are no others.
    pub complete: bool,
}

impl<T> Listing<T> {
    /// Whether the input speaks of these objects at all.
    pub fn is_supplied(&self) -> bool {
        self.complete || !self.items.is_empty()
    }
}

/// The questions that the input left unanswered while one verdict was reached.
#[derive(Default)]
pub(crate) struct Record(RefCell<Vec<Query>>);

impl Record {
    pub fn into_needs(self) -> Vec<Query> {
        distinct(self.0.into_inner())
    }
}

/// Everything that one verdict rests on, for keeping it up to date.
#[derive(Default)]
pub(crate) struct Trail {
    terms: RefCell<Vec<Term>>,
    unlisted: RefCell<Vec<Query>>,
}

impl Trail {
    /// The terms of every object that could change the verdict, and the queries that only a watch would keep answered.
    pub fn finish(self) -> (Vec<Term>, Vec<Query>) {
        (distinct(self.terms.into_inner()), distinct(self.unlisted.into_inner()))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Lookup<'a> {
    cluster: &'a Cluster,
    completeness: &'a Completeness,
    record: Option<&'a Record>,
    trail: Option<&'a Trail>,
}

impl<'a> Lookup<'a> {
    pub fn new(cluster: &'a Cluster, completeness: &'a Completeness) -> Self {
        Self { cluster, completeness, record: None, trail: None }
    }

    pub fn leaving(self, trail: &'a Trail) -> Self {
        Self { trail: Some(trail), ..self }
    }

    pub fn recording(self, record: &'a Record) -> Self {
        Self { record: Some(record), ..self }
    }

    /// For questions that only follow from an answer. Asking the caller for them would never end.
    pub fn quietly(self) -> Self {
        Self { record: None, ..self }
    }

    pub fn get<V: View>(self, namespace: &str, name: &str) -> Answer<Typed<'a, V>> {
        match self.object(V::KIND.api_version, V::KIND.name, namespace, name) {
            Answer::Found(object) => object.view().map_or(Answer::NotSupplied, Answer::Found),
            Answer::Absent => Answer::Absent,
            Answer::NotSupplied => Answer::NotSupplied,
        }
    }

    /// An object of any kind, readable or not.
    pub fn object(self, api_version: &str, kind: &str, namespace: &str, name: &str) -> Answer<&'a Object> {
        let scope = Scope { group: group_of(api_version, kind), kind, namespace };
        self.depend_on(scope, Feature::Name(name));
        match self.cluster.find(scope, name) {
            Some((_, object)) => Answer::Found(object),
            None if self.settle(api_version, scope, name, &"", false) => Answer::Absent,
            None => Answer::NotSupplied,
        }
    }

    /// The object's controller, or `None` if it names none.
    pub fn controller_of(self, object: &Object) -> Option<Answer<&'a Object>> {
        let owner = object.meta.controller()?;
        Some(match self.quietly().object(&owner.api_version, &owner.kind, &object.meta.namespace, &owner.name) {
            Answer::Found(found) if !owner.is(found) => Answer::Absent,
            answer => answer,
        })
    }

    pub fn select<V: View>(self, namespace: &str, selector: &Selector) -> Listing<Typed<'a, V>> {
        let features = selector.required_labels().map(|(key, value)| Feature::Label(key, value));
        typed(self.list(V::KIND, namespace, features, selector, &|object| selector.matches(&object.meta.labels)))
    }

    /// What `owner` controls. `selector` is how the caller would fetch them.
    pub fn controlled_by<V: View>(self, owner: &Object, selector: &Selector) -> Listing<Typed<'a, V>> {
        let is_owned = |object: &Object| object.meta.controller().is_some_and(|controller| controller.is(owner));
        typed(self.list(V::KIND, &owner.meta.namespace, [Feature::Controller(&owner.meta.name)], selector, &is_owned))
    }

    /// The objects whose own pod template has labels that `selector` matches.
    pub fn with_template(self, kind: Kind, namespace: &str, selector: &Selector) -> Listing<&'a Object> {
        let features = selector.required_labels().map(|(key, value)| Feature::TemplateLabel(key, value));
        self.list(kind, namespace, features, &"", &|object| has_template(object, selector))
    }

    /// The objects whose spec refers to something of this name.
    pub fn mentioning<V: View>(self, namespace: &str, name: &str) -> Listing<Typed<'a, V>> {
        typed(self.list(V::KIND, namespace, [Feature::Mentions(name)], &"", &|object| mentions(object).contains(&name)))
    }

    /// The Events, of either API group, about something of this name. Those of cluster-scoped objects are in `default`.
    pub fn events_about(self, meta: &Meta) -> Vec<Typed<'a, Event>> {
        let namespace = if meta.namespace.is_empty() { "default" } else { &meta.namespace };
        let is_about = |event: &Object| mentions(event).contains(&meta.name.as_str());
        let kinds = [Event::KIND, Kind { api_version: "events.k8s.io/v1", ..Event::KIND }];
        kinds
            .into_iter()
            .flat_map(|kind| typed(self.list(kind, namespace, [Feature::Mentions(&meta.name)], &"", &is_about)).items)
            .collect()
    }

    pub fn is_complete(self, kind: Kind, namespace: &str, selector: &Selector) -> bool {
        self.completeness.covers(Scope::new(kind, namespace), "", selector)
    }

    /// Whether the caller named this kind, or a query for this object, as complete.
    pub fn vouches_for(self, kind: Kind, namespace: &str, name: &str) -> bool {
        self.completeness.named_only().covers(Scope::new(kind, namespace), name, &"")
    }

    /// Whether the caller fetched this kind by name or by label, so that seeing some says nothing of the rest.
    pub fn is_narrowed(self, kind: Kind, namespace: &str) -> bool {
        let scope = Scope::new(kind, namespace);
        self.depend_on(scope, Feature::Listed);
        self.completeness.narrows(scope)
    }

    /// Notes that any object of a cluster-scoped kind could change the verdict, and whether they must be watched.
    pub fn depend_on_all(self, kind: Kind, is_essential: bool) {
        let scope = Scope::new(kind, "");
        self.depend_on(scope, Feature::Any);
        if is_essential && self.trail.is_some() {
            self.settle(kind.api_version, scope, "", &"", true);
        }
    }

    fn depend_on(self, scope: Scope<'_>, feature: Feature<'_>) {
        if let Some(trail) = self.trail {
            trail.terms.borrow_mut().push(Term::new(scope, feature));
        }
    }

    /// Records a question without looking for its answer.
    pub fn ask(self, kind: Kind, namespace: &str, selector: &Selector) {
        self.settle(kind.api_version, Scope::new(kind, namespace), "", selector, false);
    }

    /// Whether the input holds any object of this kind in the namespace.
    pub fn has_any(self, kind: Kind, namespace: &str) -> bool {
        let scope = Scope::new(kind, namespace);
        let witness = self.cluster.within(scope).next();
        // While one object remains, no change to the others alters the answer.
        self.depend_on(scope, witness.map_or(Feature::Any, |(_, object)| Feature::Name(&object.meta.name)));
        witness.is_some()
    }

    /// The objects whose Pods carry `label` (or all, without one), unless there are more than `limit`.
    pub fn few_with_pod_label(
        self,
        kind: Kind,
        namespace: &str,
        label: Option<(&str, &str)>,
        limit: usize,
    ) -> Vec<&'a Object> {
        let scope = Scope::new(kind, namespace);
        let feature = match label {
            Some((key, value)) if kind.name == "Pod" => Feature::Label(key, value),
            Some((key, value)) => Feature::TemplateLabel(key, value),
            None => Feature::Any,
        };
        let carries = |object: &&Object| {
            label.is_none_or(|(key, value)| object.pod_labels().is_some_and(|labels| labels.get(key) == Some(value)))
        };
        let candidates = self.cluster.candidates(scope, Term::new(scope, feature)).map(|(_, object)| object);
        let found: Vec<_> = candidates.filter(carries).take(limit + 1).collect();
        if found.len() <= limit {
            self.depend_on(scope, feature);
            return found;
        }
        found.iter().for_each(|witness| self.depend_on(scope, Feature::Name(&witness.meta.name)));
        Vec::new()
    }

    fn list<'f>(
        self,
        kind: Kind,
        namespace: &str,
        features: impl IntoIterator<Item = Feature<'f>>,
        selector: &dyn fmt::Display,
        accept: &dyn Fn(&Object) -> bool,
    ) -> Listing<&'a Object> {
        let scope = Scope::new(kind, namespace);
        let holders = |feature: &Feature<'_>| self.cluster.index.candidates(Term::new(scope, *feature)).len();
        let rarest = features.into_iter().min_by_key(holders).unwrap_or(Feature::Any);
        self.depend_on(scope, rarest);
        let candidates = self.cluster.candidates(scope, Term::new(scope, rarest)).map(|(_, object)| object);
        let mut items: Vec<_> =
            candidates.filter(|object| !matches!(object.body, Body::Unreadable(_)) && accept(object)).collect();
        items.order_by(|a, b| a.meta.name.cmp(&b.meta.name));
        let complete = self.settle(kind.api_version, scope, "", selector, !items.is_empty());
        Listing { items, complete }
    }

    /// Whether the input answers the query in full. If it gave no answer at all, that is recorded.
    fn settle(self, api_version: &str, scope: Scope<'_>, name: &str, selector: &dyn fmt::Display, found: bool) -> bool {
        if self.completeness.covers(scope, name, selector) {
            return true;
        }
        self.depend_on(scope, Feature::Listed);
        let Some(record) = self.record else { return false };
        let present = |text: String| Some(text).filter(|text| !text.is_empty());
        let query = || Query {
            namespace: present(scope.namespace.to_owned()),
            name: present(name.to_owned()),
            label_selector: present(selector.to_string()),
            ..Query::new(api_version, scope.kind)
        };
        record.0.borrow_mut().extend((!found).then(query));
        if let Some(trail) = self.trail {
            trail.unlisted.borrow_mut().push(query());
        }
        false
    }
}

fn has_template(object: &Object, selector: &Selector) -> bool {
    object.template().is_some_and(|template| selector.matches(&template.meta.labels))
}

fn typed<V: View>(listing: Listing<&Object>) -> Listing<Typed<'_, V>> {
    Listing { items: listing.items.into_iter().filter_map(Object::view).collect(), complete: listing.complete }
}
