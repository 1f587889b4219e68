//! Lean views of Kubernetes objects: only the fields that some rule reads.

mod endpoint_slice;
mod endpoints;
#[cfg(feature = "filter")]
mod field_selector;
mod fields;
mod infrastructure;
mod json;
mod kind;
mod labels;
mod loose;
mod meta;
pub(crate) mod names;
mod pod;
mod reference;
mod rollout;
mod rollout_validity;
mod routing;
mod selector;
mod selector_syntax;
mod service;
mod slot;
mod workload;

use std::ops::Deref;

pub use self::endpoint_slice::Family;
#[cfg(feature = "filter")]
pub(crate) use self::field_selector::{FieldSelector, selectable_fields};
pub use self::reference::ObjectRef;
pub(crate) use self::slot::{IntOrText, Keys, List, Record, Scalar, Slot, Text, record_slot};
pub(crate) use self::{
    endpoint_slice::*, endpoints::*, infrastructure::*, json::*, kind::*, labels::*, loose::*, meta::*, pod::*,
    rollout::*, routing::*, selector::*, service::*, workload::*,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Object {
    pub api_version: Text,
    pub kind: Text,
    pub meta: Meta,
    pub body: Body,
    /// Its top-level fields as JSON text; empty unless the operation keeps this kind whole.
    pub source: Vec<(Text, Box<str>)>,
}

/// The part of an object that depends on its kind.
pub(crate) trait View: Sized {
    const KIND: Kind;

    fn within(body: &Body) -> Option<&Self>;
}

macro_rules! bodies {
    ($($view:ident: $api_version:literal,)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Body {
            $($view(Box<$view>),)*
            /// A kind with no view of its own, which may have a status.
            Custom(Box<Custom>),
            /// A built-in kind that has no status to speak of.
            Plain,
            /// Only the object's identity could be read; this says why.
            Unreadable(Box<str>),
        }

        impl Body {
            fn empty(group: &str, kind: &str) -> Self {
                match kind {
                    $(stringify!($view) if group == $view::KIND.group() => Self::$view(Box::default()),)*
                    "Event" if group == "events.k8s.io" => Self::Event(Box::default()),
                    _ if has_no_status(group, kind) => Self::Plain,
                    _ => Self::Custom(Box::default()),
                }
            }

            fn record(&mut self) -> Option<&mut dyn Record> {
                match self {
                    $(Self::$view(view) => Some(&mut **view),)*
                    Self::Custom(view) => Some(&mut **view),
                    Self::Plain | Self::Unreadable(_) => None,
                }
            }
        }

        $(impl View for $view {
            const KIND: Kind = Kind { api_version: $api_version, name: stringify!($view) };

            fn within(body: &Body) -> Option<&Self> {
                if let Body::$view(view) = body { Some(view) } else { None }
            }
        })*
    };
}

bodies! {
    APIService: "apiregistration.k8s.io/v1",
    AnalysisRun: "argoproj.io/v1alpha1",
    CustomResourceDefinition: "apiextensions.k8s.io/v1",
    DaemonSet: "apps/v1",
    Deployment: "apps/v1",
    EndpointSlice: "discovery.k8s.io/v1",
    Endpoints: "v1",
    Event: "v1",
    GRPCRoute: "gateway.networking.k8s.io/v1",
    Gateway: "gateway.networking.k8s.io/v1",
    HTTPRoute: "gateway.networking.k8s.io/v1",
    HorizontalPodAutoscaler: "autoscaling/v2",
    Ingress: "networking.k8s.io/v1",
    Job: "batch/v1",
    Namespace: "v1",
    Node: "v1",
    PersistentVolumeClaim: "v1",
    Pod: "v1",
    PodDisruptionBudget: "policy/v1",
    ReplicaSet: "apps/v1",
    ResourceQuota: "v1",
    Rollout: "argoproj.io/v1alpha1",
    Service: "v1",
    StatefulSet: "apps/v1",
    StorageClass: "storage.k8s.io/v1",
    TargetGroupBinding: "elbv2.k8s.aws/v1beta1",
}

impl Object {
    pub fn empty(api_version: Text, kind: Text) -> Box<Self> {
        let body = Body::empty(group_of(&api_version, &kind), &kind);
        Box::new(Self { api_version, kind, meta: Meta::default(), body, source: Vec::new() })
    }

    pub fn group(&self) -> &str {
        group_of(&self.api_version, &self.kind)
    }

    pub fn is_a(&self, kind: Kind) -> bool {
        self.kind == kind.name && self.group() == kind.group()
    }

    pub fn view<V: View>(&self) -> Option<Typed<'_, V>> {
        V::within(&self.body).map(|view| Typed::new(self, view))
    }

    pub fn reference(&self) -> ObjectRef {
        ObjectRef::new(&self.api_version, &self.kind, &self.meta.namespace, &self.meta.name)
    }

    /// A top-level field of an object that was kept whole; otherwise null.
    pub fn source_field(&self, name: &str) -> serde_json::Value {
        let field = self.source.iter().rfind(|(key, _)| key == name);
        field.and_then(|(_, json)| serde_json::from_str(json).ok()).unwrap_or_default()
    }

    /// Objects are reported in the order of this key, whatever order they came in.
    pub fn sort_key(&self) -> (&str, &str, &str) {
        (&self.meta.namespace, &self.kind, &self.meta.name)
    }

    /// The pod template that it holds itself.
    pub fn template(&self) -> Option<&PodTemplate> {
        match &self.body {
            Body::DaemonSet(view) => Some(&view.spec.template),
            Body::Deployment(view) => Some(&view.spec.template),
            Body::Job(view) => Some(&view.spec.template),
            Body::ReplicaSet(view) => Some(&view.spec.template),
            Body::Rollout(view) if view.spec.workload_ref.is_none() => Some(&view.spec.template),
            Body::StatefulSet(view) => Some(&view.spec.template),
            _ => None,
        }
    }

    /// The labels of a Pod, or those that a workload gives to its Pods.
    pub fn pod_labels(&self) -> Option<&Labels> {
        match &self.body {
            Body::Pod(_) => Some(&self.meta.labels),
            _ => self.template().map(|template| &template.meta.labels),
        }
    }
}

impl Record for Object {
    fn field(&mut self, key: &str) -> Option<&mut dyn Slot> {
        if key == "metadata" { Some(&mut self.meta) } else { self.body.record()?.field(key) }
    }
}

record_slot!(Object);

/// An object whose kind is known. It dereferences to the kind's view.
#[derive(Debug)]
pub(crate) struct Typed<'a, V> {
    pub object: &'a Object,
    pub meta: &'a Meta,
    pub view: &'a V,
}

impl<'a, V> Typed<'a, V> {
    pub fn new(object: &'a Object, view: &'a V) -> Self {
        Self { object, meta: &object.meta, view }
    }
}

impl<V> Clone for Typed<'_, V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V> Copy for Typed<'_, V> {}

impl<V> Deref for Typed<'_, V> {
    type Target = V;

    fn deref(&self) -> &V {
        self.view
    }
}
