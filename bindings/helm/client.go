// Package helm makes Helm's SDK wait by kverdict's verdicts.
//
// It replaces Helm's Waiter, since a kstatus reader is not enough there: Helm asks a reader again only every three
// minutes or when the object itself changes, which a Service does not when it gains endpoints, and it waits on after
// a failure until every other object has settled.
package helm

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/cli-runtime/pkg/resource"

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

// GetWaiterWithOptions implements [kube.InterfaceWaitOptions].
//
// Helm keeps the values of its options to itself. They may hold health checks, so with any option Helm's own waiter
// must pass a release too, after kverdict has. To cancel a wait, set the embedded client's WaitContext.
func (c *Client) GetWaiterWithOptions(strategy kube.WaitStrategy, options ...kube.WaitOption) (kube.Waiter, error) {
	stock, err := c.Client.GetWaiterWithOptions(strategy, options...)
	if err != nil || strategy == kube.HookOnlyStrategy {
		return stock, err
	}
	return waiter{stock, c, len(options) > 0}, nil
}

// SetWaiter sets what the Client's own Wait methods use.
func (c *Client) SetWaiter(strategy kube.WaitStrategy) error {
	return c.SetWaiterWithOptions(strategy)
}

// SetWaiterWithOptions is [Client.SetWaiter] with options.
func (c *Client) SetWaiterWithOptions(strategy kube.WaitStrategy, options ...kube.WaitOption) (err error) {
	c.Waiter, err = c.GetWaiterWithOptions(strategy, options...)
	return err
}

type waiter struct {
	kube.Waiter
	client     *Client
	hasOptions bool
}

func is(group, kind string) func(*resource.Info) bool {
	return func(info *resource.Info) bool {
		return info.Mapping.GroupVersionKind.GroupKind() == schema.GroupKind{Group: group, Kind: kind}
	}
}

// Wait leaves Jobs to Helm, for which they need only have started, and not have failed.
func (w waiter) Wait(resources kube.ResourceList, timeout time.Duration) error {
	// Helm waits for a chart's crds folder before it applies the rest, and no policy may excuse that.
	if len(resources.Filter(is("apiextensions.k8s.io", "CustomResourceDefinition"))) == len(resources) {
		return w.Waiter.Wait(resources, timeout)
	}
	return w.share(resources, resources.Filter(is("batch", "Job")), w.Waiter.Wait, timeout)
}

func (w waiter) WaitWithJobs(resources kube.ResourceList, timeout time.Duration) error {
	return w.share(resources, nil, w.Waiter.WaitWithJobs, timeout)
}

// share waits for all but Helm's part of the resources, and then gives Helm the time that is left.
func (w waiter) share(resources, helms kube.ResourceList, stock func(kube.ResourceList, time.Duration) error, timeout time.Duration) error {
	deadline := time.Now().Add(cmp.Or(timeout, kube.DefaultStatusWatcherTimeout))
	if err := w.judge(resources.Difference(helms), deadline); err != nil {
		return err
	}
	if w.hasOptions {
		helms = resources
	}
	if len(helms) == 0 {
		return nil
	}
	return stock(helms, max(time.Until(deadline), time.Second))
}

func (w waiter) judge(resources kube.ResourceList, deadline time.Time) error {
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
	options.Targets = nil
	if options.TargetsFrom, err = json.Marshal(targets); err != nil {
		return err
	}
	parent := w.client.WaitContext
	if parent == nil {
		parent = context.Background()
	}
	ctx, cancel := context.WithDeadline(parent, deadline)
	defer cancel()
	_, err = wait.Until(ctx, w.client.Engine, config, options)
	return err
}
