//! Real objects with some values replaced: by extreme counts, wrong types, odd times, and other parts of the scene.
#![no_main]

use std::sync::LazyLock;

use serde_json::{Value, json};

static SCENES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let reports = include_str!("../../../tests/corpus/reports/readiness.jsonl").lines();
    let rollouts = include_str!("../../../tests/corpus/rollout/selectors.jsonl").lines();
    let networks = include_str!("../../../tests/corpus/network/endpoints.jsonl").lines().step_by(8);
    let scene = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        json!(["objects", "service", "pods", "nodes", "slices"].map(|key| &case[key]))
    };
    reports.chain(rollouts).chain(networks).map(scene).collect()
});

fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    for (key, field) in value.as_object().into_iter().flatten() {
        pointers(field, format!("{here}/{}", key.replace('/', "~1")), found);
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        pointers(item, format!("{here}/{index}"), found);
    }
    found.push(here);
}

libfuzzer_sys::fuzz_target!(|choices: (u8, [(u16, u16, u8); 6])| {
    let odd = json!([
        null,
        -1,
        0,
        1,
        i32::MAX,
        i32::MIN,
        i64::MAX,
        i64::MIN,
        1e300,
        true,
        "",
        "é\u{1b}",
        "-1",
        "2147483647%",
        "999999999h",
        "0000-01-01T00:00:00+23:59",
        "9999-12-31T23:59:60-23:59",
        "1969-12-31T23:59:59.999999999Z",
        [],
        [null],
        {},
    ]);
    let mut scene = SCENES[usize::from(choices.0) % SCENES.len()].clone();
    for (place, other, how) in choices.1 {
        let mut all = Vec::new();
        pointers(&scene, String::new(), &mut all);
        let pick = |index: u16, among: &[String]| among[usize::from(index) % among.len()].clone();
        let named: Vec<_> =
            all.iter().filter_map(|path| path.strip_suffix("/metadata/name").map(str::to_owned)).collect();
        match how % 8 {
            0 => *scene.pointer_mut(&pick(place, &all)).unwrap() = scene.pointer(&pick(other, &all)).unwrap().clone(),
            // Any object may come to own any other, and so to be in a cycle.
            1 if !named.is_empty() => {
                let owner = scene.pointer(&pick(other, &named)).unwrap();
                let reference = json!({"apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": owner["metadata"]["name"], "controller": true});
                scene.pointer_mut(&pick(place, &named)).unwrap()["metadata"]["ownerReferences"] = json!([reference]);
            }
            2 => {}
            _ => {
                *scene.pointer_mut(&pick(place, &all)).unwrap() =
                    odd[usize::from(other) % odd.as_array().unwrap().len()].clone()
            }
        }
    }
    kverdict_fuzz::run_every_operation(&kverdict::Input::new().bytes(&scene.to_string()));
});
