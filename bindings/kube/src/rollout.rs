//! Argo's Rollout as a kube resource.
//!
//! The fields that most callers read have types. All others are kept in `other`, so that nothing is lost on
//! the way back to the server, or to kverdict. The typed fields are fixed: giving one more a type would take it out of
//! `other`, from under those who read it there.

use k8s_openapi::NamespaceResourceScope;
use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

macro_rules! records {
    ($($(#[$doc:meta])* struct $name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
        #[serde(rename_all = "camelCase")]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$attribute])* #[serde(skip_serializing_if = "Option::is_none")] pub $field: Option<$type>,)*
            /// Every other field.
            #[serde(flatten)]
            pub other: Map<String, Value>,
        }
    )*};
}

/// `argoproj.io/v1alpha1` `Rollout`.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default)]
#[non_exhaustive]
pub struct Rollout {
    /// Its name, labels and the rest.
    pub metadata: ObjectMeta,
    /// What is wanted.
    pub spec: RolloutSpec,
    /// Absent until a controller has seen it.
    pub status: Option<RolloutStatus>,
}

records! {
    /// What is wanted of a Rollout.
    struct RolloutSpec {
        /// One if absent.
        replicas: i32,
        /// Its Pods.
        selector: LabelSelector,
        /// Absent if it has a `workloadRef`.
        template: PodTemplateSpec,
        /// How it updates.
        strategy: Strategy,
        /// Whether a person has paused it.
        paused: bool,
    }

    /// One of the two is present.
    struct Strategy {
        /// A switch of all traffic at once.
        blue_green: BlueGreen,
        /// A shift in steps.
        canary: Canary,
    }

    /// The blue-green strategy.
    struct BlueGreen {
        /// The Service of the promoted revision.
        active_service: String,
        /// The Service of the newest revision.
        preview_service: String,
        /// True if absent.
        auto_promotion_enabled: bool,
    }

    /// The canary strategy.
    struct Canary {
        /// The Service of the promoted revision.
        stable_service: String,
        /// The Service of the newest revision.
        canary_service: String,
    }

    /// What the controller last reported.
    struct RolloutStatus {
        /// `Healthy`, `Progressing`, `Paused` or `Degraded`. It may describe an older spec: prefer a verdict.
        phase: String,
        /// The phase, in words.
        message: String,
        /// The newest revision.
        current_pod_hash: String,
        /// The promoted revision.
        #[serde(rename = "stableRS")]
        stable_rs: String,
        /// The canary step that it is at, from 0.
        current_step_index: i32,
        /// Whether the update was aborted.
        abort: bool,
    }
}

impl Serialize for Rollout {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use k8s_openapi::Resource;
        use serde::ser::SerializeMap;

        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("apiVersion", Self::API_VERSION)?;
        map.serialize_entry("kind", Self::KIND)?;
        map.serialize_entry("metadata", &self.metadata)?;
        map.serialize_entry("spec", &self.spec)?;
        self.status.iter().try_for_each(|status| map.serialize_entry("status", status))?;
        map.end()
    }
}

impl k8s_openapi::Resource for Rollout {
    type Scope = NamespaceResourceScope;

    const API_VERSION: &'static str = "argoproj.io/v1alpha1";
    const GROUP: &'static str = "argoproj.io";
    const KIND: &'static str = "Rollout";
    const URL_PATH_SEGMENT: &'static str = "rollouts";
    const VERSION: &'static str = "v1alpha1";
}

impl k8s_openapi::Metadata for Rollout {
    type Ty = ObjectMeta;

    fn metadata(&self) -> &ObjectMeta {
        &self.metadata
    }

    fn metadata_mut(&mut self) -> &mut ObjectMeta {
        &mut self.metadata
    }
}
