use std::fmt;

use kverdict::{Blocker, Prospect, Query, Verdict};

/// Where a wait stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// `Pending` also while any watch is behind. For a deletion, `Ready` means that every target is gone.
    pub prospect: Prospect,
    /// The targets' new verdicts, in order.
    pub changes: Vec<Verdict>,
    /// The targets that need a person.
    pub blockers: Vec<Blocker>,
    /// What keeps it from seeing everything, for as long as that lasts.
    pub notices: Vec<Notice>,
}

/// Something that a wait cannot see.
#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd)]
#[non_exhaustive]
pub enum Notice {
    /// The caller may not list this.
    #[non_exhaustive]
    Forbidden {
        /// What was asked for.
        query: Query,
    },
    /// A target is of a kind that the API server does not have.
    #[non_exhaustive]
    NotServed {
        /// What was asked for.
        query: Query,
    },
    /// The server answers this query with an error, which is being retried.
    #[non_exhaustive]
    Failing {
        /// What was asked for.
        query: Query,
        /// The error, in words.
        cause: String,
    },
    /// Requests fail, and are being retried.
    #[non_exhaustive]
    Disconnected {
        /// The error, in words.
        cause: String,
    },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forbidden { query } => write!(f, "cannot see {query}: listing them is forbidden"),
            Self::NotServed { query: Query { api_version, kind, .. } } => {
                write!(f, "the API server has no {kind} in {api_version}; is its CRD installed?")
            }
            Self::Failing { query, cause } => write!(f, "cannot list {query}, and trying again: {cause}"),
            Self::Disconnected { cause } => write!(f, "cannot reach the API server, and trying again: {cause}"),
        }
    }
}
