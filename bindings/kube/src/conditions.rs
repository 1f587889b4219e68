//! Conditions for kube's `await_condition`.
//!
//! That call watches one object, so these judge the object alone. A Service alone is never Ready, since its
//! endpoints are in other objects: ask for [`is_provisioned`], pass its slices to [`is_ready_among`], or use a
//! [`Wait`](crate::Wait). Use that too in place of an `Api<DynamicObject>` of a built-in kind, whose listed objects
//! do not say what they are.

use std::time::SystemTime;

use kube::runtime::wait::Condition;
use kverdict::{CheckOptions, Input, Level, Status, Verdict};
use serde::Serialize;

use crate::Snapshot;

/// The verdict on one object, now. `None` if it is not a Kubernetes object.
pub fn verdict<K: Serialize + Sync>(object: &K) -> Option<Verdict> {
    verdict_at(object, Level::default())
}

fn verdict_at<K: Serialize + Sync>(object: &K, require: Level) -> Option<Verdict> {
    let mut options = CheckOptions::new(SystemTime::now());
    options.require = require;
    kverdict::check(&Input::new().object(object), &options).ok()?.verdicts.pop()
}

/// The object is Ready. This waits on through a failure; [`is_settled`] does not.
pub fn is_ready<K: Serialize + Sync>() -> impl Condition<K> {
    |object: Option<&K>| object.and_then(verdict).is_some_and(|verdict| verdict.is_ready())
}

/// The object is Ready or has Failed. [`verdict`] then says which, and why.
pub fn is_settled<K: Serialize + Sync>() -> impl Condition<K> {
    |object: Option<&K>| {
        object.and_then(verdict).is_some_and(|verdict| matches!(verdict.status, Status::Ready | Status::Failed))
    }
}

/// A Service or an Ingress has the addresses that its type calls for.
pub fn is_provisioned<K: Serialize + Sync>() -> impl Condition<K> {
    |object: Option<&K>| {
        object.and_then(|object| verdict_at(object, Level::Provisioned)).is_some_and(|verdict| verdict.is_ready())
    }
}

/// The object is Ready, given these others. The snapshot must not hold the object itself.
pub fn is_ready_among<K: Serialize + Sync>(others: &Snapshot) -> impl Condition<K> {
    |object: Option<&K>| {
        object.is_some_and(|object| {
            let mut options = CheckOptions::new(SystemTime::now());
            (options.complete, options.targets_from) = (others.completeness(), Some(Input::new().object(object)));
            kverdict::check(&others.input().object(object), &options).is_ok_and(|report| report.status == Status::Ready)
        })
    }
}
