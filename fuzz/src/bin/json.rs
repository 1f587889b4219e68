//! Any text, where a rule reads it and where none does. It must be accepted exactly when serde_json accepts it.
#![no_main]

use kverdict::{Input, check};
use serde::de::IgnoredAny;
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|json: &str| {
    for field in ["status", "unread"] {
        let object = format!(r#"{{"apiVersion":"a/v1","kind":"A","metadata":{{"name":"a"}},"{field}":[{json}]}}"#);
        // With an object before it, what is not JSON is not tried as YAML.
        let text = format!(r#"[{{"apiVersion":"v1","kind":"Secret","metadata":{{"name":"a"}}}},{object}]"#);
        let errors = check(&Input::new().bytes(&text), &kverdict_fuzz::options()).unwrap().errors;
        let is_refused = errors.iter().any(|error| error.message.contains("JSON"));
        if serde_json::from_str::<Value>(&text).is_ok() {
            assert!(!is_refused, "{errors:?}");
        } else if !json.contains("---") && !json.contains("...") {
            let documents = serde_json::Deserializer::from_str(&text).into_iter::<IgnoredAny>();
            assert!(!errors.is_empty() || documents.into_iter().all(|document| document.is_ok()));
        }
    }
});
