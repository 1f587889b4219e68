use kverdict::{Error, FilterOptions, Input};
use serde_json::{Value, json};

use crate::server::Server;
use crate::support::*;

fn names(objects: &Value, labels: Option<&str>, fields: Option<&str>) -> Result<Vec<String>, Error> {
    let mut options = FilterOptions::default();
    (options.selector, options.field_selector) = (labels.map(Into::into), fields.map(Into::into));
    let report = kverdict::filter(&Input::new().object(objects), &options)?;
    assert_eq!(report.errors, []);
    Ok(report.matches.into_iter().map(|object| object.name).collect())
}

#[test]
fn every_recorded_selector_agrees() {
    let mut cases = corpus("api/selectors.jsonl");
    let objects = cases.remove(0)["objects"].take();
    assert_eq!(cases.len(), 178);
    for case in cases {
        let found = names(&objects, case["labelSelector"].as_str(), case["fieldSelector"].as_str());
        assert_eq!(json!(found.ok()), case["matches"], "{case}");
    }
}

#[test]
fn a_kind_without_the_field_does_not_match_and_only_all_of_them_are_an_error() {
    assert_eq!(names(&json!([service(), pod(1)]), None, Some("spec.type!=NodePort")).unwrap(), ["web"]);
    let refusal = names(&json!([service()]), None, Some("spec.nodeName=a")).unwrap_err().to_string();
    assert!(refusal.ends_with("only by metadata.name, metadata.namespace, spec.clusterIP, spec.type"), "{refusal}");
    assert!(names(&json!([]), None, Some("spec.type")).is_err());
}

#[test]
fn a_custom_resource_has_the_fields_that_its_definition_declares() {
    let versions = json!([{"name": "v1", "selectableFields": [{"jsonPath": ".spec.size"}]}]);
    let definition = object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "shirts.example.com")
        .with("/spec", json!({"group": "example.com", "names": {"kind": "Shirt"}, "versions": versions}));
    let shirt = |name, size| object("example.com/v1", "Shirt", name).with("/spec/size", size);
    assert_eq!(names(&json!([definition, shirt("a", 3), shirt("b", 4)]), None, Some("spec.size=4")).unwrap(), ["b"]);
    assert!(names(&json!([shirt("a", 3)]), None, Some("spec.size=3")).is_err());
}

#[test]
#[ignore = "needs scripts/with-cluster"]
fn the_fields_of_other_kinds_are_those_of_a_real_server() {
    let server = Server::connect("fields");
    let manifest =
        |api_version: &str, kind: &str| json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "one"}});
    let spec = json!({"containers": [{"name": "app", "image": "a"}], "restartPolicy": "Never", "serviceAccount": "me"});
    let workload = |kind| workload("apps/v1", kind, "one", 0, 0).with("/metadata", json!({"name": "one"}));
    let subject = json!({"kind": "Pod", "name": "one", "namespace": "fields"});
    let manifests = [
        manifest("v1", "Pod").with("/spec", spec.clone().with("/nodeName", "a")),
        manifest("v1", "Secret"),
        manifest("v1", "ConfigMap"),
        manifest("v1", "Event")
            .with("/involvedObject", subject)
            .with("/type", "Warning")
            .with("/reportingComponent", "me"),
        manifest("batch/v1", "Job").with("/spec/template/spec", spec),
        workload("ReplicaSet"),
        workload("StatefulSet"),
    ];
    let selectors = "metadata.name=one metadata.namespace=fields spec.nodeName=a spec.host=a spec.restartPolicy=Never \
        spec.schedulerName=default-scheduler spec.serviceAccountName=me spec.hostNetwork=false status.phase=Pending \
        status.podIP= status.podIPs= status.nominatedNodeName= type=Opaque type=Warning involvedObject.kind=Pod \
        involvedObject.uid= source=me reportingComponent=me reason= status.successful=0 status.succeeded=0 \
        status.replicas=0 spec.replicas=0";
    for manifest in manifests {
        let stored = server.create(&manifest);
        assert_eq!(stored.code, 201, "{}", stored.body);
        for selector in selectors.split(' ') {
            let query = format!("?fieldSelector={}", selector.replace('=', "%3D"));
            let answer = server.send("GET", &manifest, &query, &Value::Null);
            let theirs =
                answer.body["items"].as_array().map(|items| items.iter().any(|item| item["metadata"]["name"] == "one"));
            let ours = names(&stored.body, None, Some(selector)).ok().map(|names| !names.is_empty());
            assert_eq!(ours, theirs, "{} {selector}", manifest["kind"]);
        }
    }
}
