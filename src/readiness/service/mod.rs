//! Services. Each level is judged apart, and the verdict is the worst of those that are required.

mod coverage;
mod near_miss;
mod provisioned;
mod reachable;
mod serving;

use super::{Condition, Judge, Level, Reason, Status, Verdict};
use crate::object::{Service, Typed};

pub(super) fn judge<'a>(service: Typed<'a, Service>, judge: Judge<'a>) -> Verdict {
    let require = judge.settings.require;
    let provisioned = provisioned::judge(service);
    let mut serving = serving::judge(service, if require >= Level::Serving { judge } else { judge.quietly() });
    // A Service that is deliberately empty has nothing to reach.
    let is_probed = require == Level::Reachable && serving.reason != Reason::ScaledToZero;
    let mut reachable = is_probed.then(|| reachable::judge(service, judge));

    let levels = [
        (Level::Provisioned, Some(&provisioned)),
        (Level::Serving, Some(&serving)),
        (Level::Reachable, reachable.as_ref()),
    ];
    let conditions = levels.into_iter().filter_map(|(level, verdict)| Some(condition(level, verdict?))).collect();
    let ports = std::mem::take(&mut serving.ports);
    let probes = reachable.as_mut().map(|reachable| std::mem::take(&mut reachable.probes)).unwrap_or_default();
    let expiry = reachable.as_ref().and_then(|reachable| reachable.recheck_at);
    let verdict = if require == Level::Provisioned {
        provisioned
    } else if !provisioned.is_ready() && serving.status != Status::Failed {
        // A missing address is certain, so it outranks endpoints that are merely not supplied.
        provisioned.because(serving.causes)
    } else {
        reachable.filter(|_| serving.is_ready()).unwrap_or(serving)
    };
    Verdict { conditions, ports, probes, ..verdict }.recheck(expiry, judge.now)
}

fn condition(level: Level, verdict: &Verdict) -> Condition {
    Condition { level, status: verdict.status.into(), reason: verdict.reason, message: verdict.message.clone() }
}
