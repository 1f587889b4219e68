//! Service networking: which endpoints a Service has or should have, and which of them each node sends traffic to.

#[cfg(feature = "network")]
pub(crate) mod audit;
mod backends;
#[cfg(feature = "network")]
pub(crate) mod desired;
#[cfg(feature = "network")]
mod hints;
mod proxy;
#[cfg(feature = "network")]
pub(crate) mod routes;
mod topology;
mod workloads;

pub(crate) use self::backends::{Backend, Backends, Evidence, Health, PortBackends, health, staleness};
pub(crate) use self::proxy::{Pool, Target, is_proxied};
pub use self::proxy::{RouteReason, Via};
pub(crate) use self::topology::{LazyTopology, Place, Topology, TopologySource};
pub(crate) use self::workloads::{Workloads, ask_for_backends};
#[cfg(feature = "network")]
pub use self::{
    audit::{AuditReport, Finding, FindingReason, Severity},
    desired::{EndpointsReport, ServiceSlices},
    hints::{HintSafeguard, WithheldHints},
    routes::{Route, RouteAction, RoutesReport, ServiceRoutes},
};
