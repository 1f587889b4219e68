// Package helm makes Helm's SDK wait by kverdict's verdicts.
//
// It replaces Helm's Waiter, since a kstatus reader is not enough there: Helm asks a reader again only when the
// object itself changes, which a Service does not when it gains endpoints, and it waits on after a failure until
// every other object has settled.
package helm

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"kverdict.io/helm/wait"
	"kverdict.io/kverdict"
)

// Client takes the place of an action.Configuration's KubeClient. Hooks and deletions are still Helm's to wait for.
type Client struct {
	*kube.Client
	// Engine gives the verdicts.
	Engine *kverdict.Engine
	// Options say what ready means. The targets are the release's objects.
	Options wait.Options
}

var _ interface {
	kube.Interface
	kube.InterfaceWaitOptions
} = (*Client)(nil)

// GetWaiter implements [kube.Interface].
func (c *Client) GetWaiter(strategy kube.WaitStrategy) (kube.Waiter, error) {
	return c.GetWaiterWithOptions(strategy)
}

// GetWaiterWithOptions implements [kube.InterfaceWaitOptions]. Helm keeps the values of its options to itself, so
// to cancel a wait, set the embedded client's WaitContext.
func (c *Client) GetWaiterWithOptions(strategy kube.WaitStrategy, options ...kube.WaitOption) (kube.Waiter, error) {
	stock, err := c.Client.GetWaiterWithOptions(strategy, options...)
	if err != nil || strategy == kube.HookOnlyStrategy {
		return stock, err
	}
	return waiter{stock, c}, nil
}

type waiter struct {
	kube.Waiter
	client *Client
}

// Wait leaves Jobs out, as Helm does without --wait-for-jobs.
func (w waiter) Wait(resources kube.ResourceList, timeout time.Duration) error {
	var rest kube.ResourceList
	for _, info := range resources {
		if info.Mapping.GroupVersionKind.GroupKind() != (schema.GroupKind{Group: "batch", Kind: "Job"}) {
			rest = append(rest, info)
		}
	}
	return w.WaitWithJobs(rest, timeout)
}

func (w waiter) WaitWithJobs(resources kube.ResourceList, timeout time.Duration) error {
	if len(resources) == 0 {
		return nil
	}
	config, err := w.client.Factory.ToRESTConfig()
	if err != nil {
		return err
	}
	var targets []any
	for _, info := range resources {
		apiVersion, kind := info.Mapping.GroupVersionKind.ToAPIVersionAndKind()
		metadata := map[string]string{"name": info.Name, "namespace": info.Namespace}
		targets = append(targets, map[string]any{"apiVersion": apiVersion, "kind": kind, "metadata": metadata})
	}
	options := w.client.Options
	if options.TargetsFrom, err = json.Marshal(targets); err != nil {
		return err
	}
	parent := w.client.WaitContext
	if parent == nil {
		parent = context.Background()
	}
	ctx, cancel := context.WithTimeout(parent, cmp.Or(timeout, kube.DefaultStatusWatcherTimeout))
	defer cancel()
	_, err = wait.Until(ctx, w.client.Engine, config, options)
	return err
}
