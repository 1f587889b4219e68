//! Finds the cluster as kubectl does.

use std::path::PathBuf;

use kube::config::{KubeConfigOptions, Kubeconfig};
use kube::{Client, Config};

use crate::output::Failure;

#[derive(clap::Args)]
pub struct Connection {
    /// The namespace of targets that name none [default: the context's]
    #[arg(short, long, value_name = "NS")]
    namespace: Option<String>,

    /// The kubeconfig file [default: $KUBECONFIG, ~/.kube/config, or the Pod's service account]
    #[arg(long, value_name = "FILE")]
    kubeconfig: Option<PathBuf>,

    /// The context of the kubeconfig [default: its current one]
    #[arg(long, value_name = "NAME")]
    context: Option<String>,

    /// Act as this user
    #[arg(long = "as", value_name = "USER")]
    impersonate: Option<String>,
}

impl Connection {
    pub async fn client(&self) -> Result<Client, Failure> {
        let options = KubeConfigOptions { context: self.context.clone(), ..KubeConfigOptions::default() };
        let from_file = match self.kubeconfig.as_ref().map_or_else(Kubeconfig::read, Kubeconfig::read_from) {
            Ok(kubeconfig) => Config::from_custom_kubeconfig(kubeconfig, &options).await,
            Err(error) => Err(error),
        };
        // A kubeconfig that was asked for never gives way to another cluster.
        let was_named = self.kubeconfig.is_some()
            || self.context.is_some()
            || std::env::var_os("KUBECONFIG").is_some_and(|paths| !paths.is_empty());
        let mut config = from_file.or_else(|error| {
            let in_cluster = if was_named { None } else { Config::incluster().ok() };
            in_cluster.ok_or_else(|| format!("cannot use the kubeconfig: {}", without_excerpt(&error)))
        })?;
        if let Some(namespace) = self.namespace.clone().filter(|namespace| !namespace.is_empty()) {
            config.default_namespace = namespace;
        }
        config.auth_info.impersonate = self.impersonate.clone().or(config.auth_info.impersonate);
        // The wait retries by itself, and says so meanwhile.
        config.default_retry = false;
        Ok(Client::try_from(config)?)
    }
}

/// A parse error goes on to quote the file, which holds credentials.
fn without_excerpt(error: &impl ToString) -> String {
    error.to_string().lines().next().unwrap_or_default().to_owned()
}
