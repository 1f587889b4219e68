//! The supplied Nodes, read once for all Services.

use std::cell::OnceCell;
use std::fmt;

use super::Pool;
use crate::cluster::Lookup;
use crate::object::{Conditions, Node, Selector, key};

#[derive(Clone, Copy, Default)]
pub(crate) struct Place<'a> {
    pub name: &'a str,
    /// Empty if it has none.
    pub zone: &'a str,
    /// Whether ordinary Pods can be scheduled to it. Waiting for an endpoint on any other would never end.
    pub runs_pods: bool,
}

pub(crate) struct Topology<'a> {
    /// Sorted by name.
    pub nodes: Vec<Place<'a>>,
    /// Those that run Pods.
    pub workers: Vec<Place<'a>>,
}

/// Reads the Nodes only when a rule first asks, as few do.
pub(crate) struct LazyTopology<'a>(Lookup<'a>, OnceCell<Topology<'a>>);

/// Hides the cell's lifetime, which could not otherwise be shortened.
pub(crate) trait TopologySource {
    fn get(&self) -> &Topology<'_>;
}

impl<'a> LazyTopology<'a> {
    pub fn new(lookup: Lookup<'a>) -> Self {
        Self(lookup, OnceCell::new())
    }
}

impl TopologySource for LazyTopology<'_> {
    fn get(&self) -> &Topology<'_> {
        self.1.get_or_init(|| Topology::of(self.0))
    }
}

/// The nodes that run Pods and have no endpoint of their own.
pub(crate) struct Dropping<'a> {
    pub count: usize,
    first: Vec<Place<'a>>,
}

impl<'a> Topology<'a> {
    pub fn of(lookup: Lookup<'a>) -> Self {
        let nodes = lookup.select::<Node>("", &Selector::default()).items.into_iter().map(|node| Place {
            name: &node.meta.name,
            zone: node.meta.labels.get(key::ZONE).unwrap_or_default(),
            runs_pods: !node.spec.unschedulable
                && node.spec.taints.iter().all(|taint| taint.effect == "PreferNoSchedule")
                && node.status.conditions.of_type("Ready").is_none_or(|ready| ready.is_true()),
        });
        let nodes: Vec<_> = nodes.collect();
        Self { workers: nodes.iter().copied().filter(|node| node.runs_pods).collect(), nodes }
    }

    pub fn node(&self, name: &str) -> Option<Place<'a>> {
        self.nodes.get(self.nodes.binary_search_by(|node| node.name.cmp(name)).ok()?).copied()
    }

    /// Costs as much as the pool, however many nodes there are.
    pub fn dropping(&self, pool: &Pool<'_>) -> Dropping<'a> {
        let hosting = pool.hosts().filter_map(|host| self.node(host)).filter(|node| node.runs_pods).count();
        let others = self.workers.iter().filter(|node| pool.choose(node.name, node.zone, true).1.is_empty());
        Dropping { count: self.workers.len().saturating_sub(hosting), first: others.copied().take(3).collect() }
    }
}

impl fmt::Display for Dropping<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |node: &Place<'_>| match node.zone {
            "" => node.name.to_owned(),
            zone => format!("{} (zone {zone})", node.name),
        };
        let names: Vec<_> = self.first.iter().map(describe).collect();
        write!(f, "{} {}", if self.count == 1 { "node" } else { "nodes" }, names.join(", "))?;
        match self.count.saturating_sub(names.len()) {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}
