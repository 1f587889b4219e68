use super::{Counts, Judge, Reason, Verdict};
use crate::network::{Health, Workloads, health, staleness};
use crate::object::{Endpoint, EndpointSlice, Pod, Service, Typed, key};
use crate::words::{count_of, share};

#[inline(never)]
pub(super) fn judge<'a>(slice: Typed<'a, EndpointSlice>, judge: Judge<'a>) -> Verdict {
    let (namespace, lookup) = (&slice.meta.namespace, judge.lookup.quietly());
    let service_name = slice.meta.labels.get(key::SERVICE_NAME);
    let service = service_name.and_then(|name| lookup.get::<Service>(namespace, name).found());
    if let Some(staleness) = service.and_then(|service| staleness(service, slice)) {
        return Verdict::progressing(Reason::StaleEndpoints, format!("stale: {}", staleness.explanation()));
    }

    // Without the Service, a `ready` that contradicts `serving` is taken to come from publishNotReadyAddresses.
    let is_ready = |endpoint: &&Endpoint| {
        let publishes = service.map_or(endpoint.conditions.ready.is_some(), |service| service.spec.publish_not_ready);
        health(endpoint, publishes) == Health::Ready
    };
    let (ready, total) = (count_of(slice.endpoints.iter().filter(is_ready).count()), count_of(slice.endpoints.len()));
    let summary = format!("{} ready", share(ready, total, "endpoint"));
    let verdict = if ready > 0 {
        Verdict::ready(Reason::EndpointsReady, summary)
    } else if total > 0 {
        let targets =
            slice.view.endpoints.iter().map(|endpoint| &endpoint.target).filter(|target| target.kind == "Pod");
        let pods = targets.filter_map(|target| lookup.get::<Pod>(namespace, &target.name).found());
        Verdict::progressing(Reason::NoReadyEndpoints, summary).because(judge.causes_among(pods.map(|pod| pod.object)))
    } else if service.is_some_and(|service| Workloads::behind(service, lookup).are_at_zero(false)) {
        Verdict::ready(Reason::ScaledToZero, "no endpoints, as the workloads behind its Service are scaled to zero")
    } else {
        Verdict::progressing(Reason::NoEndpoints, "no endpoints")
    };
    verdict.counting(Counts { total, ready, ..Counts::default() })
}
