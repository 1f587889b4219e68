//! Pods. Whatever the kubelet or the scheduler still retries is Progressing, with its cause.
//!
//! Messages name no Pod and no restart count, so that Pods with one fault share one message.

use super::judge::stale_status;
use super::{Counts, Reason, Verdict};
use crate::object::{Conditions, Container, ContainerStatus, Pod, Terminated, Typed};
use crate::words::{count_of, share, with_detail};

#[inline(never)]
pub(super) fn judge(pod: Typed<'_, Pod>) -> Verdict {
    let running = || containers(&pod).filter(|container| container.role != Role::Init);
    let declared = pod.spec.containers.len() + pod.spec.init_containers.iter().filter(|init| init.is_sidecar()).count();
    let counts = Counts {
        total: count_of(declared.max(running().count())),
        ready: count_of(running().filter(|container| container.status.ready).count()),
        restarts: Some(containers(&pod).fold(0, |sum, container| container.status.restarts.saturating_add(sum))),
        ..Counts::default()
    };
    // A fault of a container cannot be older than the Pod's place on a node.
    let since = ["Ready", "PodScheduled"].iter().filter_map(|kind| pod.status.conditions.of_type(kind)?.changed).max();
    let verdict = decide(pod, counts);
    let since = verdict.since.or(since).or(pod.meta.created).filter(|_| !verdict.is_ready());
    verdict.since(since).counting(counts)
}

fn decide(pod: Typed<'_, Pod>, counts: Counts) -> Verdict {
    match pod.status.phase.as_str() {
        "Succeeded" => return Verdict::ready(Reason::Completed, "ran to completion"),
        "Failed" => return failure(&pod),
        _ => {}
    }
    // Kubelets before 1.34 report no generation.
    let observed = Some(pod.status.observed_generation).filter(|observed| *observed > 0);
    if let Some(stale) = observed.and_then(|observed| stale_status(pod.meta, observed)) {
        return stale;
    }
    let has_failed_for_good = |container: Tracked<'_>| {
        let never_restarts =
            pod.spec.restart_policy == "Never" && container.spec.is_none_or(|spec| spec.restart_policy.is_empty());
        never_restarts && container.status.state.terminated.as_ref().is_some_and(|ended| ended.exit_code != 0)
    };
    if containers(&pod).any(has_failed_for_good) {
        return failure(&pod);
    }
    // The worst comes first: a bad image name in one container outranks a retry in another.
    if let Some(fault) = containers(&pod).filter_map(fault).min_by_key(|fault| fault.status) {
        return fault;
    }
    // A migration or a test hook is "ready" as soon as it starts, long before it is known to succeed.
    let is_task = matches!(pod.spec.restart_policy.as_str(), "Never" | "OnFailure")
        && pod.spec.containers.iter().all(|container| container.ports.is_empty());
    if pod.is_ready() && is_task {
        return Verdict::progressing(Reason::Running, "running, and has not completed yet");
    }
    if pod.is_ready() {
        return Verdict::ready(Reason::PodReady, format!("{} ready", share(counts.ready, counts.total, "container")));
    }
    scheduling(&pod)
        .or_else(|| containers(&pod).find_map(delay))
        .or_else(|| readiness_gate(&pod))
        .unwrap_or_else(|| not_ready(&pod))
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Init,
    Sidecar,
    Main,
}

/// A container's status, beside its spec.
#[derive(Clone, Copy)]
struct Tracked<'a> {
    role: Role,
    spec: Option<&'a Container>,
    status: &'a ContainerStatus,
}

impl Tracked<'_> {
    fn title(&self) -> String {
        let role = match self.role {
            Role::Init => "init container",
            Role::Sidecar => "sidecar",
            Role::Main => "container",
        };
        format!("{role} {}", self.status.name)
    }

    /// The spec's image: after an edit, the status still names the old one.
    fn image(&self) -> &str {
        self.spec.map(|spec| &spec.image).filter(|image| !image.is_empty()).unwrap_or(&self.status.image)
    }
}

/// Init containers first, as they run first.
fn containers(pod: &Pod) -> impl Iterator<Item = Tracked<'_>> {
    fn track<'a>(
        statuses: &'a [ContainerStatus],
        specs: &'a [Container],
        role: Role,
    ) -> impl Iterator<Item = Tracked<'a>> {
        statuses.iter().map(move |status| {
            let spec = specs.iter().find(|spec| spec.name == status.name);
            let role = if role == Role::Init && spec.is_some_and(Container::is_sidecar) { Role::Sidecar } else { role };
            Tracked { role, spec, status }
        })
    }

    track(&pod.status.init_containers, &pod.spec.init_containers, Role::Init).chain(track(
        &pod.status.containers,
        &pod.spec.containers,
        Role::Main,
    ))
}

fn exit(ended: &Terminated) -> String {
    match ended.reason.as_str() {
        "" | "Error" => format!("exit code {}", ended.exit_code),
        reason => format!("exit code {} ({reason})", ended.exit_code),
    }
}

fn failure(pod: &Pod) -> Verdict {
    let status = &pod.status;
    if status.reason == "Evicted" {
        return Verdict::failed(Reason::Evicted, with_detail("evicted", &status.message));
    }
    let failed = |container: Tracked<'_>| {
        let ended = container.status.state.terminated.as_deref().filter(|ended| ended.exit_code != 0)?;
        let reason = if ended.reason == "OOMKilled" { Reason::OOMKilled } else { Reason::PodFailed };
        Some((
            container.role,
            Verdict::failed(reason, format!("{} ended with {}", container.title(), exit(ended))).since(ended.finished),
        ))
    };
    // Sidecars are killed when the Pod ends, so their exit codes are the last to blame.
    match containers(pod).filter_map(failed).min_by_key(|(role, _)| *role == Role::Sidecar) {
        Some((_, verdict)) if status.reason.is_empty() => verdict,
        _ => {
            let headline =
                if status.reason.is_empty() { "failed".to_owned() } else { format!("failed ({})", status.reason) };
            Verdict::failed(Reason::PodFailed, with_detail(headline, &status.message))
        }
    }
}

/// Something that has gone wrong with a container, as opposed to taking its time.
fn fault(container: Tracked<'_>) -> Option<Verdict> {
    let ContainerStatus { state, last_state, .. } = container.status;
    let Some(waiting) = &state.waiting else {
        // Between back-offs a crashing container is seen as terminated.
        let ended = state.terminated.as_deref().filter(|ended| ended.exit_code != 0)?;
        return Some(crash(container, Some(ended)));
    };
    let (title, image) = (container.title(), container.image());
    let retried = |reason, what: String| Some(Verdict::progressing(reason, with_detail(what, &waiting.message)));
    match waiting.reason.as_str() {
        "CrashLoopBackOff" => Some(crash(container, last_state.terminated.as_deref())),
        "InvalidImageName" => {
            Some(Verdict::failed(Reason::InvalidImageName, format!("{title} has an invalid image name: {image}")))
        }
        "ImagePullBackOff" => {
            // Newer kubelets append the pull's own error to "Back-off pulling image".
            let detail = waiting.message.split_once("ErrImagePull: ").map_or("", |(_, detail)| detail);
            Some(Verdict::progressing(
                Reason::ImagePullBackOff,
                with_detail(format!("{title} cannot pull {image}"), detail),
            ))
        }
        "ErrImagePull"
        | "ErrImageNeverPull"
        | "ImageInspectError"
        | "RegistryUnavailable"
        | "SignatureValidationFailed" => retried(Reason::ErrImagePull, format!("{title} cannot pull {image}")),
        "CreateContainerConfigError" => {
            retried(Reason::CreateContainerConfigError, format!("{title} cannot be configured"))
        }
        "" | "ContainerCreating" | "PodInitializing" => None,
        other => retried(Reason::ContainerCannotStart, format!("{title} cannot start ({other})")),
    }
}

fn crash(container: Tracked<'_>, last: Option<&Terminated>) -> Verdict {
    let title = container.title();
    match last {
        Some(ended) if ended.reason == "OOMKilled" => {
            Verdict::progressing(Reason::OOMKilled, format!("{title} runs out of memory; last {}", exit(ended)))
        }
        Some(ended) => {
            Verdict::progressing(Reason::CrashLoopBackOff, format!("{title} keeps exiting; last {}", exit(ended)))
        }
        None => Verdict::progressing(Reason::CrashLoopBackOff, format!("{title} keeps exiting")),
    }
}

fn scheduling(pod: &Pod) -> Option<Verdict> {
    let scheduled = pod.status.conditions.of_type("PodScheduled");
    let Some(refusal) = scheduled.filter(|scheduled| scheduled.is_false()) else {
        let is_waiting = scheduled.is_none() && pod.spec.node_name.is_empty() && containers(pod).next().is_none();
        return is_waiting.then(|| Verdict::progressing(Reason::NotScheduled, "waiting to be scheduled"));
    };
    let verdict = match refusal.reason.as_str() {
        "SchedulingGated" => Verdict::progressing(Reason::SchedulingGated, "held back by a scheduling gate"),
        _ => Verdict::progressing(Reason::Unschedulable, with_detail("cannot be scheduled", &refusal.message)),
    };
    Some(verdict.since(refusal.changed))
}

/// What a container that has no fault is still doing.
fn delay(container: Tracked<'_>) -> Option<Verdict> {
    let ContainerStatus { state, last_state, ready, started, .. } = container.status;
    let waiting = state.waiting.as_ref().map(|waiting| waiting.reason.as_str());
    let (reason, doing) = match (container.role, waiting) {
        (Role::Init, _) if state.terminated.is_some() => return None,
        (Role::Init, _) => (Reason::Initializing, "has not finished"),
        _ if *ready => return None,
        (Role::Sidecar, _) if waiting.is_some() || *started == Some(false) => (Reason::Initializing, "has not started"),
        (_, Some(_)) => (Reason::ContainerCreating, "is being created"),
        _ if state.terminated.is_some() => (Reason::ContainerNotReady, "has exited"),
        _ if *started == Some(false) => (Reason::ContainerNotReady, "has not passed its startup probe"),
        _ => (Reason::ContainerNotReady, "is running but not ready"),
    };
    let last = last_state.terminated.as_deref().map(|ended| format!("; restarted after {}", exit(ended)));
    Some(Verdict::progressing(reason, format!("{} {doing}{}", container.title(), last.unwrap_or_default())))
}

fn readiness_gate(pod: &Pod) -> Option<Verdict> {
    let conditions = &pod.status.conditions;
    let gate = pod.spec.readiness_gates.iter().find(|gate| conditions.holding(&gate.condition).is_none())?;
    let detail = conditions.of_type(&gate.condition).map_or("", |condition| &condition.message);
    let message = with_detail(format!("readiness gate {} is not true", gate.condition), detail);
    (!pod.status.containers.is_empty()).then(|| Verdict::progressing(Reason::ReadinessGatePending, message))
}

fn not_ready(pod: &Pod) -> Verdict {
    if pod.status.containers.is_empty() && pod.status.conditions.of_type("Ready").is_none() {
        return Verdict::progressing(Reason::ContainerCreating, "waiting for its node to start it");
    }
    let detail = pod.status.conditions.of_type("Ready").map_or("", |ready| &ready.message);
    let detail = if detail.is_empty() { &pod.status.message } else { detail };
    Verdict::progressing(Reason::PodNotReady, with_detail("marked not ready", detail))
}
