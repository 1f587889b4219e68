//! Label and field selectors.
#![no_main]

use kverdict::{FilterOptions, Input};

const OBJECTS: &str =
    r#"{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "a", "labels": {"a": "1", "b": ""}}}"#;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let [mut labels, mut fields] = [FilterOptions::default(), FilterOptions::default()];
    (labels.selector, fields.field_selector) = (Some(text.into()), Some(text.into()));
    for options in [labels, fields] {
        let _ = kverdict::filter(&Input::new().bytes(OBJECTS), &options);
    }
});
