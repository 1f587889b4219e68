//! A call past each limit. Every host must refuse it in these words, and then go on.

use serde_json::{Value, json};

pub struct Excess {
    pub operation: &'static str,
    pub options: Value,
    pub files: Vec<(&'static str, String)>,
    pub says: &'static str,
}

pub fn each() -> Vec<Excess> {
    let check = |input: String, says| Excess {
        operation: "check",
        options: json!({"now": "2026-12-25T12:00:00Z"}),
        files: vec![("input", input)],
        says,
    };
    let filter = |options| Excess { operation: "filter", options, ..check("[]".into(), "65536 bytes long at most") };
    let object = json!({"apiVersion": "a/v1", "kind": "A", "metadata": {"name": "a", "uid": "1"}, "spec": {"all": vec![0; 20_000]}});
    let patch = |operations: Vec<Value>, says| Excess {
        operation: "patch",
        options: json!({"type": "json"}),
        files: vec![("input", object.to_string()), ("patch", json!(operations).to_string())],
        says,
    };
    let carry = |verb, from: &str, path: &str| json!({"op": verb, "from": from, "path": path});
    let aliases: String = (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))).collect();
    let costly = |expression: &str| {
        let policy = json!({"healthCheckExprs": [{"apiVersion": "a/v1", "current": expression}]});
        let files = vec![("input", object.to_string()), ("policy", policy.to_string())];
        Excess { files, ..check(String::new(), "costs too much") }
    };
    vec![
        check(format!("[{}0]", "{},".repeat(500_000)), "more than 500000 objects"),
        check(format!("#\n{}", "---\n".repeat(500_001)), "more than 500000 objects"),
        check("[".repeat(100_000), "recursion limit"),
        check(
            format!(r#"{{"apiVersion":"a/v1","kind":"A","status":{}"#, r#"{"a":"#.repeat(100_000)),
            "recursion limit",
        ),
        check(format!("a: {}", "[".repeat(100_000)), "invalid YAML"),
        check(format!("a0: &a0 [x]\n{aliases}"), "invalid YAML"),
        filter(json!({"selector": "a,".repeat(40_000)})),
        filter(json!({"fieldSelector": "a=,".repeat(40_000)})),
        patch(vec![json!({"op": "test", "path": "/kind", "value": "A"}); 10_001], "at most 10000 operations"),
        patch((0..40).map(|n| carry("copy", "/spec", &format!("/spec/{n}"))).collect(), "too large or too deep"),
        patch(
            (0..5000).flat_map(|_| [carry("move", "/spec", "/b"), carry("move", "/b", "/spec")]).collect(),
            "too large or too deep",
        ),
        costly("spec.all.all(a, spec.all.all(b, a == b))"),
        costly("spec.all.all(a, spec.all == spec.all && !(1 in spec.all))"),
    ]
}
