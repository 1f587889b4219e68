//! A controller that keeps each Rollout's Services on the right revision, in the kubeconfig's namespace.
//!
//! It does one part of Argo Rollouts' job, so do not run both on the same Rollouts.
//!
//!     cargo run -p kverdict-kube --example service-switcher

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use futures::StreamExt;
use k8s_openapi::api::apps::v1::ReplicaSet;
use k8s_openapi::api::core::v1::Service;
use kube::runtime::controller::Action;
use kube::runtime::events::{Event, EventType, Recorder};
use kube::runtime::reflector::ObjectRef;
use kube::runtime::{Controller, watcher};
use kube::{Api, Client, Resource, ResourceExt};
use kverdict_kube::{Error, Rollout, requeue, switch_services};

struct Context {
    client: Client,
    recorder: Recorder,
}

async fn reconcile(rollout: Arc<Rollout>, context: Arc<Context>) -> Result<Action, Error> {
    let namespace = rollout.namespace().unwrap_or_default();
    let Some(decision) = switch_services(&context.client, &namespace, &rollout.name_any()).await? else {
        return Ok(Action::await_change());
    };
    for patch in decision.patches {
        println!("{}", patch.message);
        // The recorder folds Events that differ only in their note into one series, so the action tells them apart.
        let action = format!("Switch {} to {}", patch.role, patch.to.unwrap_or_default());
        let (reason, note) = ("SwitchService".into(), Some(patch.message));
        let event = Event { type_: EventType::Normal, reason, note, action, secondary: None };
        context.recorder.publish(&event, &rollout.object_ref(&())).await?;
    }
    Ok(requeue(decision.recheck_at, SystemTime::now()))
}

fn retry(rollout: Arc<Rollout>, error: &Error, _: Arc<Context>) -> Action {
    eprintln!("{}: {error}", rollout.name_any());
    Action::requeue(Duration::from_secs(2))
}

/// Runs until it is dropped.
pub async fn run(client: Client) {
    let everything = watcher::Config::default;
    let controller = Controller::new(Api::<Rollout>::default_namespaced(client.clone()), everything());
    let rollouts = controller.store();
    let context =
        Context { client: client.clone(), recorder: Recorder::new(client.clone(), "service-switcher".into()) };
    controller
        .owns(Api::<ReplicaSet>::default_namespaced(client.clone()), everything())
        // A new Service does not say which Rollout names it.
        .watches(Api::<Service>::default_namespaced(client), everything(), move |_| {
            rollouts.state().iter().map(|rollout| ObjectRef::from_obj(&**rollout)).collect::<Vec<_>>()
        })
        .run(reconcile, retry, Arc::new(context))
        .for_each(|_| async {})
        .await;
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), kube::Error> {
    run(Client::try_default().await?).await;
    Ok(())
}
