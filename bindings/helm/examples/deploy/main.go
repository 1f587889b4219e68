// Command deploy installs a chart with Helm's SDK, and waits by kverdict's verdicts.
//
//	deploy [-namespace NS] [-timeout 5m] RELEASE CHART
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/chart/loader"
	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"kverdict.io/helm"
	"kverdict.io/helm/wait"
	"kverdict.io/kverdict"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	engine, err := kverdict.New(ctx, kverdict.Config{})
	if err == nil {
		err = deploy(ctx, engine, os.Args[1:], os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "deploy:", err)
		os.Exit(1)
	}
}

func deploy(ctx context.Context, engine *kverdict.Engine, arguments []string, out io.Writer) error {
	flags, cluster := flag.NewFlagSet("deploy", flag.ContinueOnError), genericclioptions.NewConfigFlags(true)
	flags.StringVar(cluster.KubeConfig, "kubeconfig", "", "the kubeconfig file")
	flags.StringVar(cluster.Namespace, "namespace", "default", "the release's namespace")
	timeout := flags.Duration("timeout", 5*time.Minute, "how long to wait")
	if err := flags.Parse(arguments); err != nil || flags.NArg() != 2 {
		return errors.New("usage: deploy [-namespace NS] [-timeout 5m] RELEASE CHART")
	}
	chart, err := loader.Load(flags.Arg(1))
	if err != nil {
		return err
	}
	configuration := action.NewConfiguration()
	if err := configuration.Init(cluster, *cluster.Namespace, "secret"); err != nil {
		return err
	}

	// This is all that it takes.
	stock := configuration.KubeClient.(*kube.Client)
	stock.WaitContext = ctx
	configuration.KubeClient = &helm.Client{Client: stock, Engine: engine, Options: wait.Options{
		OnChange: func(verdict kverdict.Verdict) {
			fmt.Fprintf(out, "%s %s: %q\n", verdict.Object, verdict.Status, verdict.Message)
		},
	}}

	install := action.NewInstall(configuration)
	install.ReleaseName, install.Namespace, install.CreateNamespace = flags.Arg(0), *cluster.Namespace, true
	install.WaitStrategy, install.WaitForJobs, install.Timeout = kube.StatusWatcherStrategy, true, *timeout
	_, err = install.Run(chart, nil)
	return err
}
