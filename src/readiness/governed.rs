//! What a policy makes of a verdict.

use super::judge::stale_status;
use super::stability::ready_since;
use super::{Cause, Judge, Reason, Status, Underlying, Verdict};
use crate::object::{Json, Object, Service, View};
use crate::policy::{Check, Period, Settings};

impl<'a> Judge<'a> {
    /// The verdict under the object's own settings. One that they changed keeps what it was.
    pub fn governed(self, object: &'a Object) -> Verdict {
        self.govern(object, |judge| judge.verdict(object))
    }

    pub(super) fn govern(self, object: &'a Object, decide: impl Fn(Self) -> Verdict) -> Verdict {
        let base = Settings::requiring(self.require);
        let settings = self.policy.settings(object, base);
        let judge = Self { settings: *settings.as_ref().unwrap_or(&base), ..self };
        if settings == Ok(base) {
            return decide(judge);
        }
        let plain = decide(Self { settings: base, ..self.quietly() });
        let verdict = match settings {
            Ok(_) => judge.adjust(object, decide(judge)),
            Err(fault) => {
                Verdict { status: Status::Unknown, reason: Reason::InvalidAnnotation, message: fault, ..plain.clone() }
            }
        };
        let is_changed = (verdict.status, verdict.reason) != (plain.status, plain.reason);
        let Verdict { status, reason, message, .. } = plain;
        Verdict { underlying: is_changed.then_some(Underlying { status, reason, message }), ..verdict }
    }

    fn adjust(self, object: &'a Object, verdict: Verdict) -> Verdict {
        let verdict = match (verdict.status, self.settings.fail_fast, self.settings.stable_for) {
            (Status::Progressing, Some(after), _) => self.fail_fast(object, verdict, after),
            (Status::Ready, _, Some(period)) if period.0 > 0 => self.require_stability(object, verdict, period),
            _ => verdict,
        };
        let (reason, how) = match verdict.status {
            Status::Ready => return verdict,
            _ if self.settings.ignore => (Reason::IgnoredByPolicy, "ignored"),
            status if self.settings.accepts(status) => (Reason::AcceptedByPolicy, "accepted"),
            _ => return verdict,
        };
        let message = format!("{how} by policy although {}: {}", verdict.status, verdict.message);
        Verdict { status: Status::Ready, reason, message, since: None, ..verdict }
    }

    fn fail_fast(self, object: &Object, verdict: Verdict, after: Period) -> Verdict {
        use Reason::*;
        let due = |cause: &Cause| {
            let is_stuck = matches!(
                cause.reason,
                CrashLoopBackOff
                    | OOMKilled
                    | ImagePullBackOff
                    | ErrImagePull
                    | CreateContainerConfigError
                    | ContainerCannotStart
            );
            cause.since.filter(|_| is_stuck)?.plus_seconds(after.0)
        };
        let causes = verdict.clone().into_causes();
        let faults = causes.iter().filter(|cause| cause.reason != WarningEvent).map(due);
        // One stuck Pod stalls a workload, but a Service can still be saved by any other.
        let deadline = if object.is_a(Service::KIND) {
            faults.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().max())
        } else {
            faults.flatten().min()
        };
        if deadline.is_none_or(|deadline| deadline > self.now) {
            return verdict.recheck(deadline, self.now);
        }
        let message = format!("failed by policy, as a fault has lasted {after}: {}", verdict.message);
        Verdict { status: Status::Failed, reason: FailedFast, message, recheck_at: None, ..verdict }
    }

    fn require_stability(self, object: &'a Object, verdict: Verdict, period: Period) -> Verdict {
        let (status, since, doubt) = match ready_since(object, &verdict, self) {
            Some(since) if since.plus_seconds(period.0).is_some_and(|end| end <= self.now) => return verdict,
            Some(since) => (Status::Progressing, Some(since), "not yet for"),
            None => (Status::Unknown, None, "nothing in the input shows that it has been for"),
        };
        let message = format!("ready, but {doubt} {period}, as the policy asks: {}", verdict.message);
        Verdict { status, reason: Reason::NotStableYet, message, since, ..verdict }
            .recheck(since.and_then(|since| since.plus_seconds(period.0)), self.now)
    }
}

/// Flux's order: a stale generation, then `inProgress`, `failed` and `current`, and else Progressing.
#[inline(never)]
pub(super) fn by_expressions(object: &Object, check: &Check) -> Verdict {
    let mut fields: Vec<_> = object.source.iter().map(|(name, _)| (name.as_str(), object.source_field(name))).collect();
    fields.extend([("apiVersion", object.api_version.as_str().into()), ("kind", object.kind.as_str().into())]);
    let observed = fields
        .iter()
        .find(|(name, _)| *name == "status")
        .and_then(|(_, status)| status.at("observedGeneration").as_i64());
    if let Some(observed) =
        observed.filter(|observed| object.meta.generation != 0 && *observed != object.meta.generation)
    {
        return stale_status(&object.meta, observed)
            .unwrap_or_else(|| Verdict::progressing(Reason::StaleStatus, "its status is for another generation"));
    }
    for (name, status, expression) in &check.expressions {
        match expression.evaluate(&fields) {
            Ok(true) => {
                return Verdict::new(
                    *status,
                    Reason::ExpressionMatched,
                    format!("the policy's expression `{name}` is true"),
                );
            }
            Ok(false) => {}
            Err(fault) => {
                return Verdict::unknown(
                    Reason::ExpressionError,
                    format!("the policy's expression `{name}` cannot be evaluated: {fault}"),
                );
            }
        }
    }
    Verdict::progressing(Reason::NoExpressionMatched, "none of the policy's expressions is true")
}
