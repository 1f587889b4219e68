//! Is this Kubernetes release ready, and if not, why?
//!
//! Objects, options and the present time go in, and data comes out. The crate does no IO and reads no
//! clock, and the same input gives the same answer in any order and on every host. Start at [`check`].
//!
//! ```
//! use std::time::SystemTime;
//!
//! use kverdict::{CheckOptions, Input, Reason, Status};
//!
//! let service = r#"{
//!     "apiVersion": "v1", "kind": "Service", "metadata": {"name": "edge", "uid": "7c1d"},
//!     "spec": {"type": "LoadBalancer", "clusterIP": "10.96.0.7", "ports": [{"port": 443}]}
//! }"#;
//! let report = kverdict::check(&Input::new().bytes(service), &CheckOptions::new(SystemTime::now()))?;
//!
//! assert_eq!(report.status, Status::Progressing);
//! assert_eq!(report.verdicts[0].reason, Reason::LoadBalancerPending);
//! # Ok::<(), kverdict::Error>(())
//! ```

#![forbid(unsafe_code)]
// The shared layers serve every operation; the full build is the one that shows what is unused.
#![cfg_attr(
    not(all(feature = "network", feature = "normalize", feature = "rollout")),
    allow(dead_code, unused_imports)
)]

mod api;
mod cluster;
mod error;
mod input;
mod limits;
mod network;
#[cfg(feature = "normalize")]
mod normalize;
mod object;
mod order;
mod policy;
mod readiness;
#[cfg(feature = "rollout")]
mod rollout;
mod status;
mod time;
mod tracker;
#[cfg(any(feature = "network", feature = "normalize", feature = "rollout"))]
mod types;
mod words;

pub use api::{CheckOptions, Session, call, check};
#[cfg(feature = "filter")]
pub use api::{FilterOptions, FilterReport, filter};
#[cfg(feature = "schema")]
pub use api::{schema, schema_names};
pub use cluster::{Completeness, Query};
pub use error::Error;
pub use input::{Input, InputError, InputErrorCode};
pub use limits::MAX_INPUT_BYTES;
pub use object::{Family, ObjectRef};
pub use policy::{
    Evidence, FailFast, HealthCheck, Match, MinReady, Outcome, Per, Period, Policy, PolicyDefinition, PolicyRule,
    Probe, ProbeResult,
};
pub use readiness::{
    Cause, Condition, ConditionStatus, Counts, KubernetesCondition, PortCounts, Reason, Report, Target, Translation,
    Underlying, Verdict,
};
pub use status::{Level, Status};
pub use time::Timestamp;
pub use tracker::{Blocker, Effect, History, Observation, Outlook, Prospect, Tracker, Update, VerdictChange};
#[cfg(any(feature = "normalize", feature = "rollout"))]
pub use types::PatchType;
#[cfg(feature = "normalize")]
pub use {
    api::{NormalizeOptions, PatchOptions, PlanOptions, normalize, patch, plan},
    normalize::{
        Action, Change, FieldError, FieldReason, FieldWarning, NormalizeReport, Normalized, Plan, Step, Strategy,
        Subresource,
    },
};
#[cfg(feature = "rollout")]
pub use {
    api::{SelectorOptions, selector_patches},
    rollout::{
        Hold, Role, RolloutSelectors, SelectorPatch, SelectorReason, SelectorReport, SelectorWarning, Verification,
        VerificationStatus,
    },
};

#[cfg(feature = "network")]
pub use {
    api::{AuditOptions, EndpointsOptions, RoutesOptions, audit, endpoints, routes},
    network::{
        AuditReport, EndpointsReport, Finding, FindingReason, HintSafeguard, Route, RouteAction, RouteReason,
        RoutesReport, ServiceRoutes, ServiceSlices, Severity, Via, WithheldHints,
    },
};

const DEFAULT_NAMESPACE: &str = "default";

#[cfg(doctest)]
#[doc = include_str!("../docs/libraries.md")]
struct ManualExamples;
