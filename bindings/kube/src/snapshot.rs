//! Verdicts from reflector stores, for controllers.

use std::fmt;
use std::hash::Hash;
use std::sync::Arc;
use std::time::SystemTime;

use kube::Resource;
use kube::runtime::controller::Action;
use kube::runtime::reflector::Store;
use kverdict::{CheckOptions, Completeness, Input, Query, Report, Timestamp};
use serde::Serialize;

use crate::Error;

/// What some stores hold of one namespace, and of no namespace, at one moment. The objects are shared, not copied.
pub struct Snapshot {
    namespace: String,
    shelves: Vec<Box<dyn Shelf>>,
    complete: Completeness,
}

/// Objects of one kind, with their type erased.
trait Shelf: Send + Sync {
    fn add_to<'a>(&'a self, input: Input<'a>) -> Input<'a>;
}

impl<K: Serialize + Send + Sync> Shelf for Vec<Arc<K>> {
    fn add_to<'a>(&'a self, input: Input<'a>) -> Input<'a> {
        input.objects(self.iter().map(Arc::as_ref))
    }
}

impl Snapshot {
    /// One with no objects yet.
    pub fn new(namespace: impl Into<String>) -> Self {
        Self { namespace: namespace.into(), shelves: Vec::new(), complete: Completeness::default() }
    }

    /// Adds a store whose watch covers the whole namespace, once its first list is in. What it lacks does not exist.
    /// A store of metadata alone has nothing to judge, and is passed over.
    ///
    /// # Errors
    /// If its writer is dropped first.
    pub async fn with<K>(self, store: &Store<K>) -> Result<Self, Error>
    where
        K: Resource<DynamicType: Clone + Default + Eq + Hash> + Clone + Serialize + Send + Sync + 'static,
    {
        if K::metadata_api() {
            return Ok(self);
        }
        store.wait_until_ready().await.map_err(|_| Error::StoreClosed)?;
        let kind = K::DynamicType::default();
        // With the namespace, an empty store of a cluster-scoped kind claims nothing, which is the safe side.
        let mut query = Query::new(K::api_version(&kind), K::kind(&kind));
        let is_cluster_scoped = store.find(|_| true).is_some_and(|object| object.meta().namespace.is_none());
        query.namespace = (!is_cluster_scoped).then(|| self.namespace.clone());
        let this = self.with_partial(store);
        Ok(Self { complete: this.complete.query(query), ..this })
    }

    /// Adds a store whose watch is filtered. What it lacks may still exist.
    pub fn with_partial<K>(mut self, store: &Store<K>) -> Self
    where
        K: Resource<DynamicType: Clone + Eq + Hash> + Clone + Serialize + Send + Sync + 'static,
    {
        let is_here = |object: &K| object.meta().namespace.as_ref().is_none_or(|own| *own == self.namespace);
        if !K::metadata_api() {
            self.shelves.push(Box::new(store.state_filter(is_here)));
        }
        self
    }

    /// The objects, for any of kverdict's operations.
    pub fn input(&self) -> Input<'_> {
        self.shelves.iter().fold(Input::new(), |input, shelf| shelf.add_to(input))
    }

    /// The value for those operations' `complete` option.
    pub fn completeness(&self) -> Completeness {
        self.complete.clone()
    }

    /// [`kverdict::check`], with the snapshot's namespace and completeness.
    ///
    /// # Errors
    /// If a target is ambiguous.
    pub fn check(&self, options: &CheckOptions<'_>) -> Result<Report, Error> {
        let mut options = options.clone();
        (options.namespace, options.complete) = (Some(self.namespace.clone()), self.completeness());
        Ok(kverdict::check(&self.input(), &options)?)
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot").field("namespace", &self.namespace).finish_non_exhaustive()
    }
}

/// Reconcile again at a verdict's `recheck_at`, or else only when something changes.
pub fn requeue(recheck_at: Option<Timestamp>, now: SystemTime) -> Action {
    let delay = recheck_at.map(|at| SystemTime::from(at).duration_since(now).unwrap_or_default());
    delay.map_or_else(Action::await_change, Action::requeue)
}
