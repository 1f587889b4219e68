//! What the fuzz targets share. A panic, a hang or a broken invariant is a finding.

use kverdict::*;

pub fn options() -> CheckOptions<'static> {
    CheckOptions::new("2026-12-25T12:00:00Z".parse::<Timestamp>().unwrap())
}

/// The bytes before the first NUL, and those after it.
pub fn halves(data: &[u8]) -> (&[u8], &[u8]) {
    data.iter().position(|byte| *byte == 0).map_or((data, &[]), |at| (&data[..at], &data[at + 1..]))
}

pub fn run_every_operation(input: &Input<'_>) {
    let mut options = options();
    (options.complete, options.related) = (Completeness::everything(), true);
    let report = check(input, &options).unwrap();
    assert!(report.errors.is_empty() || report.status <= Status::Unknown);

    let mut tracker = Tracker::new(&options);
    tracker.apply(input);
    tracker.outlook();
    // A finished Job that is being deleted keeps its verdict only in a Tracker.
    if report.errors.is_empty() && !report.verdicts.iter().any(|verdict| verdict.object.kind == "Job") {
        assert_eq!(tracker.report().status, report.status);
    }

    selector_patches(input, &SelectorOptions::new(options.now));
    endpoints(input, &EndpointsOptions::default());
    audit(input, &AuditOptions::new(options.now));
    let _ = routes(input, &RoutesOptions::default());
    let _ = normalize(input, &NormalizeOptions::default());
    let mut against_itself = PlanOptions::default();
    against_itself.live = input.clone();
    let _ = plan(input, &against_itself);
}
