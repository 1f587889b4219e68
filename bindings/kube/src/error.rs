use kube::client::AuthError;
use kverdict::{InputError, ObjectRef, Plan, Step};

/// Why a call could not be carried out. "Not ready" is a verdict, and never an `Error`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A request failed.
    #[error("{}", describe(.0))]
    Api(#[from] kube::Error),
    /// kverdict refused an option.
    #[error(transparent)]
    Refused(#[from] kverdict::Error),
    /// Some objects could not be read, so nothing was decided.
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))]
    Unreadable(Vec<InputError>),
    /// A wait has no targets, or one that could never be found.
    #[error("{0}")]
    InvalidTarget(String),
    /// A wait never got an answer from the API server.
    #[error("cannot reach the API server: {0}")]
    Unreachable(String),
    /// The API server has no such kind.
    #[error("the API server does not serve {kind} in {api_version}")]
    #[non_exhaustive]
    NotServed {
        /// Such as `apps/v1`.
        api_version: String,
        /// Such as `Deployment`.
        kind: String,
    },
    /// The API server would refuse some steps of this plan, so it was not carried out.
    #[error("{}", refusals(.0))]
    PlanRefused(Box<Plan>),
    /// Someone else kept changing the object, or it did not go away.
    #[error("gave up on {0}: it did not stay as it was read")]
    Contended(ObjectRef),
    /// A reflector stopped before its first list.
    #[error("the store's writer was dropped before its first list")]
    StoreClosed,
}

fn refusals(plan: &Plan) -> String {
    let of_step = |step: &Step| {
        Vec::from_iter(step.errors.iter().map(|error| format!("{}: {}: {}", step.object, error.field, error.message)))
    };
    format!("the plan is refused: {}", plan.steps.iter().flat_map(of_step).collect::<Vec<_>>().join("; "))
}

/// kube's own text for an API error is the whole `Status`, and for others it leaves out the cause.
pub(crate) fn describe(error: &kube::Error) -> String {
    if let kube::Error::Api(status) = error {
        // kube reads any JSON object as a `Status`, and then loses the response's own code.
        return match status.code {
            0 => "it answered with an error that is no Kubernetes Status; is a gateway refusing you?".into(),
            code => format!("{} ({code})", status.message),
        };
    }
    let first: &(dyn std::error::Error + 'static) = error;
    let chain = || std::iter::successors(Some(first), |error| error.source());
    // kube's text for these quotes what the plugin printed, which may be a credential.
    match chain().find_map(|error| error.downcast_ref()) {
        Some(AuthError::AuthExecRun { out, .. }) => {
            format!("the kubeconfig's exec plugin failed: {}", String::from_utf8_lossy(&out.stderr).trim())
        }
        Some(AuthError::AuthExecParse(_)) => "the kubeconfig's exec plugin printed no ExecCredential".into(),
        _ => chain().last().unwrap_or(first).to_string(),
    }
}

impl Error {
    pub(crate) fn status_code(&self) -> Option<u16> {
        if let Self::Api(kube::Error::Api(status)) = self { Some(status.code) } else { None }
    }
}
