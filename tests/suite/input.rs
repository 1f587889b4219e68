use kverdict::InputErrorCode::*;
use kverdict::{InputError, Reason, Status};
use serde_json::{Value, json};

use crate::support::*;

#[track_caller]
fn only_error(bytes: impl AsRef<[u8]>) -> InputError {
    let report = read(bytes);
    assert_eq!((report.errors.len(), report.status), (1, Status::Unknown), "{:?}", report.errors);
    report.errors[0].clone()
}

fn app() -> [Value; 3] {
    [service(), slice(&[endpoint(1, true)]), pod(1)]
}

fn joined(separator: &str) -> String {
    app().map(|object| object.to_string()).join(separator)
}

fn reversed_keys(object: &Value) -> String {
    let fields: Vec<_> =
        object.as_object().unwrap().iter().rev().map(|(key, value)| format!("{key:?}:{value}")).collect();
    format!("{{{}}}", fields.join(","))
}

#[test]
fn every_layout_reads_alike() {
    let expected = read(json!(app()).to_string());
    assert_eq!((expected.status, expected.verdicts.len()), (Status::Ready, 3));
    let list = json!({"apiVersion": "v1", "kind": "List", "items": app()});
    let typed = app().map(|object| {
        let kind = format!("{}List", object["kind"].as_str().unwrap());
        json!({"apiVersion": object["apiVersion"], "kind": kind, "items": [object.without("/kind").without("/apiVersion")]})
    });
    for text in [
        format!("{list:#}"),
        json!({"kind": "List", "items": [list, null]}).to_string(),
        json!(typed).to_string(),
        typed.iter().map(reversed_keys).collect(),
        app().iter().map(reversed_keys).collect(),
        joined(""),
        joined("\r\n"),
        joined("\n\u{FEFF}"),
        joined("\n---\n"),
        format!("---\r{}", joined("\r---\r")),
        format!("Pulled: example.com/shop:1\nDigest: sha256:0\n---\n{}", joined("\n---\n")),
        format!("%YAML 1.1\n---\n# Source: a.yaml\n---\n\n--- {}\n...\n---\n", joined("\n--- # next\r\n")),
    ] {
        assert_eq!(read(&text), expected, "{text}");
    }
}

#[test]
fn every_encoding_reads_alike() {
    for text in [format!("{:#}", json!(app())), include_str!("../../examples/shop.yaml").to_owned()] {
        let windows = text.replace('\n', "\r\n");
        let marked = format!("\u{FEFF}{windows}");
        let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
        for bytes in [little(&marked), big(&marked), little(&windows), big(&windows), marked.clone().into_bytes()] {
            assert_eq!(read(bytes), read(&text));
        }
    }
}

#[test]
fn null_is_absent_and_unknown_fields_are_fine() {
    let odd = deployment(1, 1)
        .with("/metadata/labels", Value::Null)
        .with("/spec/paused", Value::Null)
        .with("/spec/future", json!([{}]));
    judge(&[odd.with("/status/conditions", json!({})).with("/spec/replicas", 1.0)])
        .is(Status::Ready, Reason::ReplicasAvailable);
}

#[test]
fn a_wrong_type_spoils_only_its_own_object() {
    let text = format!("{:#}", json!([service().with("/spec/ports/0/port", "eighty"), deployment(1, 1)]));
    let error = only_error(&text);
    assert_eq!(error.message, "Service/web: spec.ports[0].port: expected a 32-bit integer, found a string");
    assert_eq!((error.code, error.field.as_deref()), (InvalidField, Some("spec.ports[0].port")));
    let line = text.lines().nth(error.line.unwrap() - 1).unwrap();
    assert!(line.split_at(error.column.unwrap() - 1).1.starts_with("\"port\""), "{line}");
    let reasons: Vec<_> = read(&text).verdicts.iter().map(|verdict| verdict.reason).collect();
    assert_eq!(reasons, [Reason::ReplicasAvailable, Reason::Unreadable]);
}

#[test]
fn a_broken_document_costs_only_itself() {
    let (first, last) = (deployment(1, 1).named("a"), deployment(1, 1).named("b"));
    for (text, line) in [
        (format!("{first}\n{{\"kind\": oops}}\n{last}"), 2),
        (format!("{first}\n---\nkind: [unclosed\n---\n{last}"), 3),
        (format!("{first}\n---\n# Source: x\nnote: not an object\n---\n{last}"), 4),
        (format!("[{first},\n{{\"a\": 1}}, {last}]"), 2),
    ] {
        assert_eq!((only_error(&text).line, read(&text).verdicts.len()), (Some(line), 2), "{text}");
    }
}

#[test]
fn truncated_input_keeps_what_came_before() {
    let text = json!({"items": [deployment(1, 1), service()]}).to_string();
    let cut = text.split_at(text.len() - 20).0;
    assert_eq!((only_error(cut).code, read(cut).verdicts.len()), (TruncatedInput, 1));
    let page = json!({"items": [deployment(1, 1)], "kind": "List", "metadata": {"continue": "token"}});
    assert_eq!(only_error(page.to_string()).code, TruncatedInput);
}

#[test]
fn each_mistake_is_named() {
    let status = json!({"apiVersion": "v1", "kind": "Status", "status": "Failure", "message": "pods is forbidden"});
    for (text, code, words) in [
        (String::new(), EmptyInput, "empty"),
        (" \r\n".into(), EmptyInput, "empty"),
        ("# nothing\n---\n".into(), EmptyInput, "only comments"),
        ("NAME   READY   STATUS\nweb-1   1/1   Running\n".into(), UnsupportedFormat, "-o json"),
        ("Error from server (NotFound): services \"web\" not found".into(), ApiError, "not found"),
        (status.to_string(), ApiError, "pods is forbidden"),
        (service().without("/kind").to_string(), NotAnObject, "no kind"),
        (service().without("/apiVersion").to_string(), NotAnObject, "no apiVersion"),
        (service().without("/metadata/name").to_string(), NotAnObject, "no metadata.name"),
        (json!({"type": "ADDED", "object": service()}).to_string(), NotAnObject, "watch event"),
        ("kind: List\nitems: []\nkind: List\nitems: []\n".into(), InvalidSyntax, "is a --- missing"),
        ("Warning: v1 Endpoints is deprecated\n{}".into(), ApiError, "standard error"),
        ("hello".into(), NotAnObject, "plain text"),
        ("kind: Service\nname: {{ .Values.name }}-x\n".into(), InvalidSyntax, "template"),
        ("[".repeat(100_000), InvalidSyntax, "recursion limit"),
        (json!([service(), service()]).to_string(), DuplicateObject, "Service/web in namespace shop"),
    ] {
        let error = only_error(&text);
        assert!(error.code == code && error.message.contains(words), "{error:?}");
    }
    let error =
        only_error([format!("{}\n# caf", include_str!("../../examples/shop.yaml")).as_bytes(), b"\xE9"].concat());
    assert_eq!((error.code, error.column), (InvalidEncoding, Some(6)));
}

#[test]
fn of_two_differing_copies_neither_is_believed() {
    let (healthy, broken) = (deployment(1, 1), deployment(1, 0));
    let report = check(&[healthy.clone(), broken.clone()]);
    assert_eq!(report.verdicts[0].reason, Reason::Unreadable);
    assert_eq!(report.verdicts, check(&[broken, healthy]).verdicts);
}

#[test]
fn an_alias_bomb_is_refused() {
    let levels = (1..12).map(|level| format!("l{level}: &l{level} [{}]\n", format!("*l{},", level - 1).repeat(9)));
    assert_eq!(only_error(format!("l0: &l0 [x]\n{}", levels.collect::<String>())).code, InvalidSyntax);
}

#[test]
fn errors_never_quote_a_secret() {
    let head = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\n";
    for tail in [
        "stringData:\n  a: \"hunter2\n",
        "stringData:\n  a: *hunter2\n",
        "stringData:\n  a: !!int hunter2\n",
        "  labels: hunter2\n",
        "stringData: {a: @hunter2}\n",
        "---\nhunter2",
    ] {
        let report = read(format!("{head}{tail}"));
        assert!(!report.errors.is_empty() && !format!("{report:?}").contains("hunter2"), "{report:?}");
    }
}
