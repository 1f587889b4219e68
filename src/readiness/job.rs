use super::replicas::fail_if_hopeless;
use super::{Counts, Judge, Reason, Verdict};
use crate::object::{Conditions, Job, Pod, Selector, Typed};
use crate::words::{counted, share, with_detail};

#[inline(never)]
pub(super) fn judge<'a>(job: Typed<'a, Job>, judge: Judge<'a>) -> Verdict {
    let Job { spec, status } = job.view;
    let wanted = spec.completions.unwrap_or(1);
    let counts = Counts { desired: Some(wanted), total: status.active, ready: status.succeeded, ..Counts::default() };
    let progress =
        format!("{}, {} failed", share(status.succeeded, wanted, "completion"), counted(status.failed, "Pod"));
    // FailureTarget is final too: it only waits for the remaining Pods to stop.
    let verdict =
        if let Some(failure) = status.conditions.holding("Failed").or(status.conditions.holding("FailureTarget")) {
            let why = if failure.message.is_empty() { &failure.reason } else { &failure.message };
            Verdict::failed(Reason::JobFailed, with_detail(progress, why)).since(failure.changed)
        } else if status.conditions.holding("Complete").is_some() {
            return Verdict::ready(Reason::Completed, "ran to completion").counting(counts);
        } else if spec.suspend {
            return Verdict::suspended(Reason::Paused, "suspended until it is resumed").counting(counts);
        } else if spec.parallelism == Some(0) && status.active == 0 && status.succeeded < wanted {
            return Verdict::suspended(Reason::Paused, "its parallelism is 0, so it starts no Pod").counting(counts);
        } else {
            let deadline =
                status.started.zip(spec.deadline_seconds).and_then(|(start, seconds)| start.plus_seconds(seconds));
            Verdict::progressing(Reason::Running, format!("{} active; {progress}", status.active))
                .since(status.started)
                .recheck(deadline, judge.now)
        };
    // Its failed Pods are its history of attempts, and a running one is no fault.
    let pods = judge.lookup.controlled_by::<Pod>(job.object, &Selector::from(&spec.selector)).items;
    let causes = judge.causes_among(pods.iter().map(|pod| pod.object));
    fail_if_hopeless(verdict.because(causes.into_iter().filter(|cause| cause.reason != Reason::Running)))
        .counting(counts)
}
