//! The built-in kinds that run Pods from a template.

use super::slot::views;
use super::{Conditions, LabelSelector, PodTemplate, StatusCondition, Text};
use crate::Timestamp;

pub(crate) const DEFAULT_PROGRESS_DEADLINE_SECONDS: i32 = 600;

views! {
    struct Deployment {
        "spec" => spec: WorkloadSpec,
        "status" => status: ReplicaStatus,
    }

    struct ReplicaSet {
        "spec" => spec: WorkloadSpec,
        "status" => status: ReplicaStatus,
    }

    struct StatefulSet {
        "spec" => spec: WorkloadSpec,
        "status" => status: ReplicaStatus,
    }

    struct DaemonSet {
        "spec" => spec: WorkloadSpec,
        "status" => status: DaemonSetStatus,
    }

    struct WorkloadSpec {
        "replicas" => replicas: Option<i32>,
        "selector" => selector: LabelSelector,
        "template" => template: PodTemplate,
        "minReadySeconds" => min_ready_seconds: i32,
        "progressDeadlineSeconds" => progress_deadline_seconds: Option<i32>,
        "paused" => paused: bool,
        "updateStrategy" => update_strategy: UpdateStrategy,
        "podManagementPolicy" => pod_management: Text,
    }

    struct UpdateStrategy {
        "type" => kind: Text,
        "rollingUpdate" => rolling: RollingUpdate,
    }

    struct RollingUpdate {
        "partition" => partition: i32,
    }

    struct Job {
        "spec" => spec: JobSpec,
        "status" => status: JobStatus,
    }

    struct JobSpec {
        "selector" => selector: LabelSelector,
        "template" => template: PodTemplate,
        "completions" => completions: Option<i32>,
        "parallelism" => parallelism: Option<i32>,
        "activeDeadlineSeconds" => deadline_seconds: Option<i64>,
        "suspend" => suspend: bool,
        "ttlSecondsAfterFinished" => ttl_seconds: Option<i32>,
    }

    struct JobStatus {
        "startTime" => started: Option<Timestamp>,
        "active" => active: i32,
        "succeeded" => succeeded: i32,
        "failed" => failed: i32,
        "conditions" => conditions: Vec<StatusCondition>,
    }

    struct ReplicaStatus {
        "observedGeneration" => observed_generation: i64,
        "replicas" => replicas: i32,
        "updatedReplicas" => updated: i32,
        "readyReplicas" => ready: i32,
        "availableReplicas" => available: i32,
        "currentReplicas" => current: i32,
        "currentRevision" => current_revision: Text,
        "updateRevision" => update_revision: Text,
        "conditions" => conditions: Vec<StatusCondition>,
    }

    struct DaemonSetStatus {
        "desiredNumberScheduled" => desired: i32,
        "currentNumberScheduled" => scheduled: i32,
        "updatedNumberScheduled" => updated: i32,
        "numberReady" => ready: i32,
        "numberAvailable" => available: i32,
        "observedGeneration" => observed_generation: i64,
    }
}

impl WorkloadSpec {
    pub fn desired(&self) -> i32 {
        self.replicas.unwrap_or(1)
    }
}

impl Job {
    pub fn is_finished(&self) -> bool {
        ["Complete", "Failed"].iter().any(|kind| self.status.conditions.holding(kind).is_some())
    }
}
