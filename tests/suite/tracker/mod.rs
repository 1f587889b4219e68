mod equivalence;
mod events;
mod outlook;
mod stories;

use kverdict::{CheckOptions, Input, ObjectRef, Query, Reason, Status, Tracker, Update, Verdict};
use serde_json::{Value, json};

use crate::support::*;

fn tracker(targets: &[&str]) -> Tracker {
    let mut options = CheckOptions::new(at(NOW));
    options.namespace = Some("shop".into());
    options.targets = targets.iter().map(|target| target.parse().unwrap()).collect();
    Tracker::new(&options)
}

fn event(kind: &str, object: &Value) -> String {
    json!({"type": kind, "object": object}).to_string()
}

fn reference(object: &Value) -> ObjectRef {
    let text = |pointer| object.pointer(pointer).and_then(Value::as_str).unwrap_or_default();
    ObjectRef::new(text("/apiVersion"), text("/kind"), text("/metadata/namespace"), text("/metadata/name"))
}

/// The object's kind in its namespace, narrowed by a selector unless that is empty.
fn query(object: &Value, selector: &str) -> Query {
    let ObjectRef { api_version, kind, namespace, .. } = reference(object);
    let mut query = Query::new(api_version, kind);
    (query.namespace, query.label_selector) = (namespace, (!selector.is_empty()).then(|| selector.into()));
    query
}

trait Feed {
    fn send(&mut self, kind: &str, object: &Value) -> Update;
    fn list(&mut self, query: &Query, objects: &[Value]) -> Update;
    /// Answers every need from these objects, ignoring selectors, until there are no more.
    fn serve(&mut self, objects: &[Value]);
    fn on(&self, object: &Value) -> Verdict;
}

impl Feed for Tracker {
    fn send(&mut self, kind: &str, object: &Value) -> Update {
        self.apply(&Input::new().bytes(&event(kind, object)))
    }

    fn list(&mut self, query: &Query, objects: &[Value]) -> Update {
        self.replace(query, &Input::new().object(&json!(objects))).unwrap()
    }

    fn serve(&mut self, objects: &[Value]) {
        while let Some(need) = self.needs().pop() {
            let fits = |object: &&Value| {
                object["kind"] == need.kind && need.name.as_ref().is_none_or(|name| object["metadata"]["name"] == *name)
            };
            self.list(&need, &objects.iter().filter(fits).cloned().collect::<Vec<_>>());
        }
    }

    #[track_caller]
    fn on(&self, object: &Value) -> Verdict {
        self.report().verdicts.into_iter().find(|verdict| verdict.object == reference(object)).unwrap()
    }
}
