use super::{Cause, Judge, Reason, Verdict};
use crate::cluster::Answer;
use crate::object::{
    Conditions, ObjectRef, PersistentVolumeClaim, Pod, StatusCondition, StorageClass, Typed, View, key,
};

#[inline(never)]
pub(super) fn judge(claim: Typed<'_, PersistentVolumeClaim>, judge: Judge<'_>) -> Verdict {
    let PersistentVolumeClaim { spec, status } = claim.view;
    match status.phase.as_str() {
        "Bound" => return Verdict::ready(Reason::Bound, describe_bound(&status.conditions)),
        "Lost" => return Verdict::failed(Reason::VolumeLost, format!("its volume {} is gone", spec.volume)),
        _ => {}
    }
    let pending = Verdict::progressing(Reason::VolumePending, "waiting for a volume").since(claim.meta.created);
    if spec.class.is_empty() || !spec.volume.is_empty() {
        return pending;
    }
    let has_consumer = has_consumer(claim, judge);
    match judge.lookup.get::<StorageClass>("", &spec.class) {
        Answer::Found(class) if class.binding_mode == "WaitForFirstConsumer" => match has_consumer {
            Some(true) => pending,
            Some(false) => {
                Verdict::ready(Reason::WaitingForConsumer, "binds when a Pod first uses it, and none does yet")
            }
            None => Verdict::unknown(
                Reason::WaitingForConsumer,
                "binds when a Pod first uses it, and no Pods were supplied",
            ),
        },
        Answer::Absent => pending.because([Cause::new(
            ObjectRef::of_kind(StorageClass::KIND, "", &spec.class),
            Reason::NotFound,
            "it does not exist",
        )]),
        _ => pending,
    }
}

/// The volume serves at its old size meanwhile, and a resize may wait for a Pod to mount it.
fn describe_bound(conditions: &[StatusCondition]) -> String {
    let stages = ["ControllerResizeError", "NodeResizeError", "FileSystemResizePending", "Resizing"];
    match stages.into_iter().find(|stage| conditions.holding(stage).is_some()) {
        Some(stage) => format!("bound to a volume, which is not yet resized: {stage}"),
        None => "bound to a volume".into(),
    }
}

/// `None` if the input cannot tell.
fn has_consumer(claim: Typed<'_, PersistentVolumeClaim>, judge: Judge<'_>) -> Option<bool> {
    let namespace = &claim.meta.namespace;
    let has_pods = judge.lookup.has_any(Pod::KIND, namespace) && !judge.lookup.is_narrowed(Pod::KIND, namespace);
    let lookup = if has_pods { judge.lookup.quietly() } else { judge.lookup };
    let users = lookup.mentioning::<Pod>(namespace, &claim.meta.name);
    let is_used =
        claim.meta.annotations.get(key::SELECTED_NODE).is_some() || users.items.iter().any(|pod| !pod.is_finished());
    (is_used || has_pods || users.complete).then_some(is_used)
}
