use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::Value;

use crate::{CheckOptions, Report};

type Generate = fn() -> Value;

const SCHEMAS: &[(&str, Generate)] = &[
    ("check", result::<Report>),
    ("check-options", given::<CheckOptions<'_>>),
    ("policy", given::<crate::PolicyDefinition>),
    ("evidence", given::<crate::Evidence>),
    ("condition", result::<crate::KubernetesCondition>),
    ("tracker-update", result::<crate::Update>),
    ("tracker-outlook", result::<crate::Outlook>),
    ("tracker-history", result::<crate::History>),
    #[cfg(feature = "filter")]
    ("filter", result::<crate::FilterReport>),
    #[cfg(feature = "filter")]
    ("filter-options", given::<crate::FilterOptions>),
    #[cfg(feature = "network")]
    ("audit", result::<crate::AuditReport>),
    #[cfg(feature = "network")]
    ("audit-options", given::<crate::AuditOptions>),
    #[cfg(feature = "network")]
    ("endpoints", result::<crate::EndpointsReport>),
    #[cfg(feature = "network")]
    ("endpoints-options", given::<crate::EndpointsOptions>),
    #[cfg(feature = "network")]
    ("routes", result::<crate::RoutesReport>),
    #[cfg(feature = "network")]
    ("routes-options", given::<crate::RoutesOptions>),
    #[cfg(feature = "normalize")]
    ("normalize", result::<crate::NormalizeReport>),
    #[cfg(feature = "normalize")]
    ("normalize-options", given::<crate::NormalizeOptions<'_>>),
    #[cfg(feature = "normalize")]
    ("patch", result::<crate::NormalizeReport>),
    #[cfg(feature = "normalize")]
    ("patch-options", given::<crate::PatchOptions<'_>>),
    #[cfg(feature = "normalize")]
    ("plan", result::<crate::Plan>),
    #[cfg(feature = "normalize")]
    ("plan-options", given::<crate::PlanOptions<'_>>),
    #[cfg(feature = "rollout")]
    ("selector-patches", result::<crate::SelectorReport>),
    #[cfg(feature = "rollout")]
    ("selector-patches-options", given::<crate::SelectorOptions<'_>>),
];

/// The names that [`schema`] knows: each operation's result, and what callers give to it.
pub fn schema_names() -> impl Iterator<Item = &'static str> {
    SCHEMAS.iter().map(|(name, _)| *name)
}

/// The JSON Schema of this name, if there is one.
pub fn schema(name: &str) -> Option<Value> {
    SCHEMAS.iter().find(|(known, _)| *known == name).map(|(_, generate)| generate())
}

fn result<T: JsonSchema>() -> Value {
    SchemaSettings::draft07().for_serialize().into_generator().into_root_schema_for::<T>().into()
}

fn given<T: JsonSchema>() -> Value {
    SchemaSettings::draft07().for_deserialize().into_generator().into_root_schema_for::<T>().into()
}
