//! Carries out decisions. Each write holds the `resourceVersion` that it was decided on, and after a
//! conflict the objects are read again and the decision is made afresh: a stale one is never retried.

use std::collections::BTreeSet;
use std::time::{Duration, SystemTime};

use kube::Client;
use kube::api::{DeleteParams, DynamicObject, Patch, PatchParams, PostParams, Preconditions};
use kverdict::{
    Action, Completeness, Input, ObjectRef, PatchType, Plan, PlanOptions, Query, RolloutSelectors, SelectorOptions,
    SelectorPatch, Step,
};

use crate::Error;
use crate::resources::{Resources, query_for, widened};

const MOST_CONFLICTS: usize = 8;
/// How long a deleted object may take to go before it is created again.
const DELETION_PATIENCE: Duration = Duration::from_secs(60);
const DEFINITION_PATIENCE: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(250);

/// What came of one write.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[must_use = "after a conflict, nothing was written"]
#[non_exhaustive]
pub enum WriteOutcome {
    /// It was carried out.
    Done,
    /// The object has changed, appeared or gone since the decision. Read it again and decide afresh.
    Conflict,
}

fn outcome<T>(result: kube::Result<T>) -> Result<WriteOutcome, Error> {
    match result {
        Ok(_) => Ok(WriteOutcome::Done),
        Err(kube::Error::Api(status)) if matches!(status.code, 404 | 409) => Ok(WriteOutcome::Conflict),
        Err(error) => Err(error.into()),
    }
}

/// Sends one selector patch.
///
/// # Errors
/// If the request fails for any reason but a conflict.
pub async fn apply_patch(client: &Client, patch: &SelectorPatch) -> Result<WriteOutcome, Error> {
    send_patch(&Resources::new(client.clone()), patch).await
}

async fn send_patch(resources: &Resources, patch: &SelectorPatch) -> Result<WriteOutcome, Error> {
    let body = match patch.patch_type {
        PatchType::Strategic => Patch::Strategic(&patch.patch),
        _ => Patch::Merge(&patch.patch),
    };
    outcome(resources.api(&patch.object).await?.patch(&patch.object.name, &PatchParams::default(), &body).await)
}

/// Reads a Rollout and what its decision needs, and patches its Services. `None` if it does not exist.
///
/// The result's `patches` are those that were sent.
///
/// # Errors
/// If a request fails, or a Service keeps changing.
pub async fn switch_services(
    client: &Client,
    namespace: &str,
    rollout: &str,
) -> Result<Option<RolloutSelectors>, Error> {
    let resources = Resources::new(client.clone());
    let rollout = ObjectRef::new("argoproj.io/v1alpha1", "Rollout", namespace, rollout);
    let mut sent = Vec::new();
    'decide: for _ in 0..MOST_CONFLICTS {
        let Some(mut decision) = decide(&resources, &rollout).await? else { return Ok(None) };
        for patch in std::mem::take(&mut decision.patches) {
            if send_patch(&resources, &patch).await? == WriteOutcome::Conflict {
                continue 'decide;
            }
            sent.push(patch);
        }
        decision.patches = sent;
        return Ok(Some(decision));
    }
    Err(Error::Contended(rollout))
}

/// Fetches what the decision asks for, until it asks for no more.
async fn decide(resources: &Resources, rollout: &ObjectRef) -> Result<Option<RolloutSelectors>, Error> {
    let mut options = SelectorOptions::new(SystemTime::now());
    let (mut answers, mut asked, mut needs) = (Vec::new(), BTreeSet::new(), vec![query_for(rollout)]);
    loop {
        for query in needs {
            // Two selectors could match one object, which must not be read twice.
            let query = if query.name.is_some() { query } else { widened(&query) };
            if !asked.contains(&widened(&query)) && asked.insert(query.clone()) {
                answers.retain(|(earlier, _)| query.name.is_some() || widened(earlier) != query);
                answers.push((query.clone(), resources.fetch(&query).await?));
            }
        }
        options.complete = asked.iter().cloned().fold(Completeness::default(), Completeness::query);
        let input = answers.iter().fold(Input::new(), |input, (_, json)| input.bytes(json));
        let report = kverdict::selector_patches(&input, &options);
        if !report.errors.is_empty() {
            return Err(Error::Unreadable(report.errors));
        }
        let Some(decision) = report.rollouts.into_iter().find(|found| found.object == *rollout) else {
            return Ok(None);
        };
        if decision.needs.iter().all(|query| asked.contains(query) || asked.contains(&widened(query))) {
            return Ok(Some(decision));
        }
        needs = decision.needs;
    }
}

/// Carries out one step of a plan. A refused step, like `none`, sends nothing.
///
/// # Errors
/// If a request fails for any reason but a conflict.
pub async fn apply_step(client: &Client, step: &Step) -> Result<WriteOutcome, Error> {
    send_step(&Resources::new(client.clone()), step).await
}

async fn send_step(resources: &Resources, step: &Step) -> Result<WriteOutcome, Error> {
    if step.action == Action::None {
        return Ok(WriteOutcome::Done);
    }
    // The step before may have been this kind's CRD, which takes a moment to be served.
    let start = tokio::time::Instant::now();
    let api = loop {
        match resources.api(&step.object).await {
            Err(Error::NotServed { .. }) if start.elapsed() < DEFINITION_PATIENCE => tokio::time::sleep(POLL).await,
            api => break api?,
        }
    };
    let (name, post) = (&step.object.name, &PostParams::default());
    if matches!(step.action, Action::Delete | Action::Recreate) {
        let preconditions = Preconditions { resource_version: step.resource_version.clone(), uid: None };
        let deleted = outcome(api.delete(name, &DeleteParams::background().preconditions(preconditions)).await)?;
        if deleted == WriteOutcome::Conflict || step.action == Action::Delete {
            return Ok(deleted);
        }
        let gone = async {
            while api.get_metadata_opt(name).await?.is_some_and(|held| held.metadata.deletion_timestamp.is_some()) {
                tokio::time::sleep(POLL).await;
            }
            Ok::<(), Error>(())
        };
        tokio::time::timeout(DELETION_PATIENCE, gone).await.map_err(|_| Error::Contended(step.object.clone()))??;
    }
    let body: DynamicObject =
        serde_json::from_value(step.body.clone().unwrap_or_default()).map_err(kube::Error::SerdeError)?;
    match step.action {
        Action::Update => outcome(api.replace(name, post, &body).await),
        Action::UpdateStatus => outcome(api.replace_status(name, post, &body).await),
        // A create is refused as not found for want of its namespace, which no fresh decision would cure.
        _ => match api.create(post, &body).await {
            Err(kube::Error::Api(status)) if status.code == 404 => Err(kube::Error::Api(status).into()),
            result => outcome(result),
        },
    }
}

/// Reads the live objects, plans, and carries the plan out in order. It returns the steps as they were sent.
///
/// `options.live` is not used. Pruning looks at the kinds and namespaces of `desired` and `options.previous`.
///
/// # Errors
/// If any step is refused, in which case no more are sent. If a manifest cannot be read, a request fails, or an object keeps changing.
pub async fn apply(client: &Client, desired: &Input<'_>, options: &PlanOptions<'_>) -> Result<Plan, Error> {
    let resources = Resources::new(client.clone());
    let mut options = options.clone();
    options.namespace.get_or_insert_with(|| client.default_namespace().to_owned());
    let (mut sent, mut conflicts) = (Vec::<Step>::new(), 0);
    'decide: loop {
        let mut plan = plan_afresh(&resources, desired, &options).await?;
        plan.steps.retain(|step| sent.iter().all(|done| done.object != step.object));
        let is_accepted = plan.steps.iter().all(|step| step.errors.is_empty());
        if is_accepted {
            for step in plan.steps.drain(..) {
                match send_step(&resources, &step).await? {
                    WriteOutcome::Done => sent.push(step),
                    WriteOutcome::Conflict if conflicts == MOST_CONFLICTS => return Err(Error::Contended(step.object)),
                    WriteOutcome::Conflict => {
                        conflicts += 1;
                        continue 'decide;
                    }
                }
            }
        }
        plan.steps.splice(..0, sent);
        return if is_accepted { Ok(plan) } else { Err(Error::PlanRefused(plan.into())) };
    }
}

async fn plan_afresh(resources: &Resources, desired: &Input<'_>, options: &PlanOptions<'_>) -> Result<Plan, Error> {
    let identities = |manifest: &Input<'_>| {
        let mut bare = PlanOptions::default();
        bare.namespace.clone_from(&options.namespace);
        let plan = kverdict::plan(manifest, &bare)?;
        let queries: BTreeSet<Query> = plan.steps.iter().map(|step| query_for(&step.object)).collect();
        if plan.errors.is_empty() { Ok(queries) } else { Err(Error::Unreadable(plan.errors)) }
    };
    let mut queries = identities(desired)?;
    if options.prune.is_some() {
        queries.extend(options.previous.as_ref().map(identities).transpose()?.unwrap_or_default());
        queries = queries.iter().map(widened).collect();
    }
    let mut answers = Vec::new();
    for query in &queries {
        answers.push(resources.fetch(query).await?);
    }
    let mut options = options.clone();
    options.live = answers.iter().fold(Input::new(), |input, json| input.bytes(json));
    let plan = kverdict::plan(desired, &options)?;
    if plan.errors.is_empty() { Ok(plan) } else { Err(Error::Unreadable(plan.errors)) }
}
