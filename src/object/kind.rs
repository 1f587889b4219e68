//! Kinds: their groups, their scopes, and the names that people use for them.

use super::Text;

/// A kind that rules can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Kind {
    pub api_version: &'static str,
    pub name: &'static str,
}

impl Kind {
    pub fn group(self) -> &'static str {
        group_of(self.api_version, self.name)
    }
}

/// The API group that serves a kind today. The retired `extensions` group held the same objects.
pub(crate) fn group_of<'a>(api_version: &'a str, kind: &str) -> &'a str {
    // This runs for every comparison of kinds, and a search for a `char` is slow to set up.
    let group = api_version.bytes().position(|byte| byte == b'/').and_then(|end| api_version.get(..end));
    match (group.unwrap_or_default(), kind) {
        ("extensions", "DaemonSet" | "Deployment" | "ReplicaSet") => "apps",
        ("extensions", "Ingress" | "NetworkPolicy") => "networking.k8s.io",
        (group, _) => group,
    }
}

/// Whether objects of this kind live in a namespace; `None` for a custom resource, whose CRD decides.
pub(crate) fn is_namespaced(group: &str, kind: &str) -> Option<bool> {
    Some(match group {
        "" => !matches!(kind, "ComponentStatus" | "Namespace" | "Node" | "PersistentVolume"),
        "apps" | "autoscaling" | "batch" | "coordination.k8s.io" | "discovery.k8s.io" | "events.k8s.io" => true,
        "admissionregistration.k8s.io"
        | "apiextensions.k8s.io"
        | "apiregistration.k8s.io"
        | "flowcontrol.apiserver.k8s.io"
        | "node.k8s.io"
        | "scheduling.k8s.io" => false,
        "argoproj.io" | "rbac.authorization.k8s.io" => !kind.starts_with("Cluster"),
        "certificates.k8s.io" => kind == "PodCertificateRequest",
        "gateway.networking.k8s.io" => kind != "GatewayClass",
        "networking.k8s.io" => matches!(kind, "Ingress" | "NetworkPolicy"),
        "policy" => kind == "PodDisruptionBudget",
        "resource.k8s.io" => kind.starts_with("ResourceClaim"),
        "storage.k8s.io" => kind == "CSIStorageCapacity",
        _ => return None,
    })
}

/// Whether a kind is built in and does its job by existing. A CronJob does, suspended or not: its Jobs are judged.
pub(crate) fn has_no_status(group: &str, kind: &str) -> bool {
    match group {
        "" => !matches!(kind, "PersistentVolume" | "ReplicationController" | "ComponentStatus"),
        "certificates.k8s.io" => kind == "ClusterTrustBundle",
        "storage.k8s.io" => kind != "VolumeAttachment",
        "argoproj.io" | "gateway.networking.k8s.io" => false,
        _ => is_namespaced(group, kind).is_some(),
    }
}

/// Kinds that kubectl also knows by a short name: the kind, its API version, and that name.
const WELL_KNOWN: [(&str, &str, &str); 22] = [
    ("ConfigMap", "v1", "cm"),
    ("CronJob", "batch/v1", "cj"),
    ("CustomResourceDefinition", "apiextensions.k8s.io/v1", "crd"),
    ("DaemonSet", "apps/v1", "ds"),
    ("Deployment", "apps/v1", "deploy"),
    ("EndpointSlice", "discovery.k8s.io/v1", ""),
    ("Endpoints", "v1", "ep"),
    ("HorizontalPodAutoscaler", "autoscaling/v2", "hpa"),
    ("Ingress", "networking.k8s.io/v1", "ing"),
    ("Job", "batch/v1", ""),
    ("Namespace", "v1", "ns"),
    ("Node", "v1", "no"),
    ("PersistentVolumeClaim", "v1", "pvc"),
    ("Pod", "v1", "po"),
    ("PodDisruptionBudget", "policy/v1", "pdb"),
    ("ReplicaSet", "apps/v1", "rs"),
    ("ResourceQuota", "v1", "quota"),
    ("Rollout", "argoproj.io/v1alpha1", "ro"),
    ("Secret", "v1", ""),
    ("Service", "v1", "svc"),
    ("ServiceAccount", "v1", "sa"),
    ("StatefulSet", "apps/v1", "sts"),
];

/// `KIND[.GROUP]` as a person types it: in any letter case, singular or plural, or by its short name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KindPattern {
    pub word: Text,
    pub group: Option<Text>,
}

impl KindPattern {
    pub fn parse(text: &str) -> Option<Self> {
        let (word, group) = text.split_once('.').map_or((text, None), |(word, group)| (word, Some(group)));
        // kubectl also takes a version before the group, as in `deployments.v1.apps`.
        let is_version =
            |part: &str| part.strip_prefix('v').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let group = group.map(|group| {
            group.split_once('.').filter(|(first, _)| is_version(first)).map_or(group, |(_, rest)| rest).into()
        });
        (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'))
            .then(|| Self { word: word.into(), group })
    }

    pub fn matches(&self, group: &str, kind: &str) -> bool {
        self.group.as_ref().is_none_or(|wanted| wanted == group) && self.names(kind)
    }

    /// The well-known kind that this names, if it does.
    pub fn well_known(&self) -> Option<Kind> {
        WELL_KNOWN
            .iter()
            .map(|&(name, api_version, _)| Kind { api_version, name })
            .find(|kind| self.matches(kind.group(), kind.name))
    }

    fn names(&self, kind: &str) -> bool {
        let spells = |stem: &str, ending: &str| {
            self.word
                .split_at_checked(stem.len())
                .is_some_and(|(start, end)| start.eq_ignore_ascii_case(stem) && end.eq_ignore_ascii_case(ending))
        };
        ["", "s", "es"].iter().any(|ending| spells(kind, ending))
            || kind.strip_suffix('y').is_some_and(|stem| spells(stem, "ies"))
            || WELL_KNOWN.iter().any(|&(name, _, short)| name == kind && spells(short, ""))
    }
}
