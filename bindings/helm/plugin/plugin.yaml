apiVersion: v1
type: cli/v1
name: verdict
version: 0.1.0
runtime: subprocess
config:
  usage: verdict RELEASE [--wait] [flags]
  shortHelp: say whether a release is ready, and if not, why
  longHelp: Judges a release's objects in the cluster, once or until they are ready. It needs the kverdict command.
runtimeConfig:
  platformCommand:
    - command: ${HELM_PLUGIN_DIR}/verdict
