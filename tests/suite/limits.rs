#[path = "../hosts/excess.rs"]
mod excess;

use kverdict::{CheckOptions, Input, InputErrorCode, MAX_INPUT_BYTES, Session, Status};
use serde_json::json;

use crate::support::*;

#[test]
fn past_each_limit_the_answer_says_so() {
    let mut session = Session::new();
    for excess::Excess { operation, options, files, says } in excess::each() {
        let parts: Vec<_> = files.iter().map(|(role, text)| json!({"role": role, "length": text.len()})).collect();
        let data: String = files.into_iter().map(|(_, text)| text).collect();
        let request = json!({"operation": operation, "options": options, "parts": parts}).to_string();
        let answer = session.call(&request, data.as_bytes()).unwrap_or_else(|error| error.to_string());
        assert!(answer.contains(says) && answer.len() < 2000, "{says}: {answer:.2000}");
    }
}

#[test]
fn a_file_that_is_too_large_costs_the_others_nothing() {
    let (huge, sound) = (vec![0; MAX_INPUT_BYTES + 1], pod(1));
    let report = kverdict::check(&Input::new().bytes(&huge).object(&sound), &CheckOptions::new(at(NOW))).unwrap();
    assert_eq!((report.status, report.errors[0].code), (Status::Unknown, InputErrorCode::LimitExceeded));
    assert!(report.verdicts[0].is_ready());
}

#[test]
fn a_hundred_thousand_objects_pass() {
    let map =
        |number| format!(r#"{{"apiVersion":"v1","kind":"ConfigMap","metadata":{{"name":"c{number}","uid":"1"}}}}"#);
    let text: String = (0..100_000).map(map).collect();
    let report = kverdict::check(&Input::new().bytes(&text), &CheckOptions::new(at(NOW))).unwrap();
    assert_eq!((report.status, report.verdicts.len()), (Status::Ready, 100_000));
}
