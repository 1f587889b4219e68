//! The native figures. Run it through scripts/bench. Memory is read from /proc, so it needs Linux.
//!
//!     native check FILE           times one check for each line of standard input
//!     native tracker SMALL LARGE  the cost of a Pod event in two clusters
//!     native churn FILE           a Tracker's memory over a million events
#![allow(clippy::unwrap_used, clippy::indexing_slicing, reason = "a benchmark")]

use std::hint::black_box;
use std::time::Instant;

use kverdict::{CheckOptions, Completeness, Input, Timestamp, Tracker};
use serde_json::value::RawValue;
use serde_json::{Value, json};

const ROUNDS: usize = 21;
const SAMPLED_PODS: usize = 300;

fn options() -> CheckOptions<'static> {
    let mut options = CheckOptions::new("2026-01-01T00:00:00Z".parse::<Timestamp>().unwrap());
    options.complete = Completeness::everything();
    options
}

fn megabytes(field: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(field));
    line.and_then(|line| line.split_whitespace().nth(1)?.parse::<f64>().ok()).unwrap_or(f64::NAN) * 1024.0 / 1e6
}

/// The driver asks for each round, so that the hosts and their peers take turns.
fn serve_checks(file: &str) {
    let bytes = std::fs::read(file).unwrap();
    for _ in std::io::stdin().lines() {
        let start = Instant::now();
        let objects = black_box(kverdict::check(&Input::new().bytes(&bytes), &options()).unwrap()).verdicts.len();
        println!(
            "{}",
            json!({"ms": start.elapsed().as_secs_f64() * 1e3, "objects": objects, "peakMB": megabytes("VmHWM:")})
        );
    }
}

/// A Tracker that holds the cluster, and some of its ready Pods, evenly spaced.
fn load(file: &str) -> (Tracker, Vec<Value>) {
    #[derive(serde::Deserialize)]
    struct List<'a> {
        #[serde(borrow)]
        items: Vec<&'a RawValue>,
    }

    let (text, mut tracker) = (std::fs::read_to_string(file).unwrap(), Tracker::new(&options()));
    assert_eq!(tracker.apply(&Input::new().bytes(&text)).errors, []);
    let mut pods = serde_json::from_str::<List<'_>>(&text).unwrap().items;
    pods.retain(|item| {
        item.get().starts_with(r#"{"apiVersion":"v1","kind":"Pod""#) && !item.get().contains("CrashLoop")
    });
    let sample = pods.iter().step_by(pods.len() / SAMPLED_PODS).take(SAMPLED_PODS);
    (tracker, sample.map(|pod| serde_json::from_str(pod.get()).unwrap()).collect())
}

fn event(kind: &str, pod: &Value, is_ready: bool) -> String {
    let mut pod = pod.clone();
    pod["status"]["conditions"] = json!([{"type": "Ready", "status": if is_ready { "True" } else { "False" }}]);
    json!({"type": kind, "object": pod}).to_string()
}

fn track(files: [&str; 2]) {
    let mut clusters = files.map(load).map(|(tracker, pods)| {
        let events =
            [false, true].map(|is_ready| pods.iter().map(|pod| event("MODIFIED", pod, is_ready)).collect::<Vec<_>>());
        (tracker, events.concat(), Vec::new())
    });
    for _ in 0..ROUNDS {
        for (tracker, events, times) in &mut clusters {
            let start = Instant::now();
            assert!(events.iter().all(|event| !tracker.apply(&Input::new().bytes(event)).changes.is_empty()));
            times.push(start.elapsed().as_secs_f64() * 1e6 / events.len() as f64);
        }
    }
    let [small, large] = clusters.each_mut().map(|(tracker, .., times)| {
        times.sort_by(f64::total_cmp);
        let objects = tracker.report().verdicts.len();
        println!(
            "One Pod event among {objects} objects: {:.0} µs ({:.0} to {:.0})",
            times[ROUNDS / 2],
            times[0],
            times[ROUNDS - 1]
        );
        times[ROUNDS / 2]
    });
    println!("  ratio: {:.2}", large / small);
}

fn churn(file: &str) {
    let (mut tracker, pods) = load(file);
    let life = [("ADDED", false), ("MODIFIED", true), ("MODIFIED", false), ("DELETED", false)];
    let lives: Vec<_> =
        pods.iter().map(|pod| life.map(|(kind, is_ready)| event(kind, pod, is_ready)).concat()).collect();
    print!("Resident memory as Pods with new names come and go:");
    for number in 1..=250_000 {
        let name = pods[number % pods.len()]["metadata"]["name"].as_str().unwrap();
        let events = lives[number % pods.len()].replace(name, &format!("pod-{number}"));
        events
            .split_inclusive(r#"ED"}"#)
            .for_each(|event| assert_eq!(tracker.apply(&Input::new().bytes(event)).errors, []));
        if [2500, 25_000, 250_000].contains(&number) {
            print!(" {:.1} MB after {} events;", megabytes("VmRSS:"), number * life.len());
        }
    }
    println!();
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["check", file] => serve_checks(file),
        ["tracker", small, large] => track([small, large]),
        ["churn", file] => churn(file),
        _ => println!("run scripts/bench"),
    }
}
