//! A policy, the same bytes as evidence, and the same again as one CEL expression.
#![no_main]

use kverdict::{Evidence, Input, Policy};

const OBJECTS: &str = r#"
{"apiVersion": "example.com/v1", "kind": "Database", "metadata": {"name": "a", "uid": "1"}, "spec": {"size": 9223372036854775807},
 "status": {"phase": "é", "conditions": [{"type": "Online", "status": "True", "lastTransitionTime": "2026-01-01T00:00:00Z"}]}}
{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "api", "uid": "2"}, "spec": {"clusterIP": "10.96.0.1", "ports": [{"port": 80}]}}
{"apiVersion": "v1", "kind": "Endpoints", "metadata": {"name": "api"}, "subsets": [{"addresses": [{"ip": "10.0.0.1"}], "ports": [{"port": 80}]}]}"#;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let check = serde_json::json!({"apiVersion": "example.com/v1", "current": String::from_utf8_lossy(data)});
    let as_expression = serde_json::json!({"healthCheckExprs": [check]}).to_string();
    for text in [data, as_expression.as_bytes()] {
        let (policy, mut options) = (Policy::parse(&Input::new().bytes(text)), kverdict_fuzz::options());
        options.policy = policy.as_ref().ok();
        options.evidence = Evidence::parse(&Input::new().bytes(text)).unwrap_or_default();
        kverdict::check(&Input::new().bytes(OBJECTS), &options).unwrap();
    }
});
