package argo

import (
	"context"
	"io"
	"strings"
	"time"

	"github.com/argoproj/argo-rollouts/controller/metrics"
	argoinformers "github.com/argoproj/argo-rollouts/pkg/client/informers/externalversions"
	"github.com/argoproj/argo-rollouts/rollout"
	"github.com/argoproj/argo-rollouts/utils/aws"
	ingressutil "github.com/argoproj/argo-rollouts/utils/ingress"
	istioutil "github.com/argoproj/argo-rollouts/utils/istio"
	"github.com/argoproj/argo-rollouts/utils/record"
	timeutil "github.com/argoproj/argo-rollouts/utils/time"
	smifake "github.com/servicemeshinterface/smi-sdk-go/pkg/gen/client/split/clientset/versioned/fake"
	"github.com/sirupsen/logrus"
	logtest "github.com/sirupsen/logrus/hooks/test"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/dynamic/dynamicinformer"
	clienttesting "k8s.io/client-go/testing"
	kuberecord "k8s.io/client-go/tools/record"
)

// errorLog is the only place where a failed reconcile shows.
var errorLog = logtest.NewGlobal()

func init() {
	logrus.SetOutput(io.Discard)
	logrus.SetLevel(logrus.ErrorLevel)
	// The default handlers print, and sleep.
	utilruntime.ErrorHandlers = nil
	// The ALB router builds a client even when it verifies nothing. This one has no credentials and no endpoint.
	aws.NewClient = aws.FakeNewClientFunc(nil)
}

// reconciled is what the controller did in one reconcile.
type reconciled struct {
	services outcome
	// patched holds the Services that it wrote to, also if the writes cancel out.
	patched map[string]bool
	// failure is the error that ended the reconcile, if any.
	failure string
}

// reconcile runs the controller once on each state. The clock and the log are global, so calls must not overlap.
func reconcile(states []*state) ([]reconciled, error) {
	if len(states) == 0 {
		// A controller that is stopped before its worker has started never returns.
		return nil, nil
	}
	c, queue := newCluster(), newStepQueue()
	// The resolver annotates the Rollouts in its informer from another goroutine, so it gets an empty one.
	noRollouts := argoinformers.NewSharedInformerFactory(c.argo, 0).Argoproj().V1alpha1().Rollouts().Informer()
	resolver := rollout.NewInformerBasedWorkloadRefResolver("", c.dynamic, c.kube.Discovery(), c.argo, noRollouts)
	defer resolver.Stop()
	controller, err := newController(c, queue, resolver)
	if err != nil {
		return nil, err
	}
	for _, s := range states {
		if err := c.load(s); err != nil {
			return nil, err
		}
	}

	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- controller.Run(ctx, 1) }()
	defer func() {
		// In the other order, the controller would restart its worker.
		cancel()
		queue.ShutDown()
		<-stopped
	}()

	results := make([]reconciled, len(states))
	for i, s := range states {
		timeutil.SetNowTimeFunc(func() time.Time { return s.now })
		errorLog.Reset()
		c.kube.ClearActions()
		queue.step(s.namespace() + "/" + s.rollout.Name)
		if results[i], err = observe(c, s); err != nil {
			return nil, err
		}
	}
	return results, nil
}

func observe(c *cluster, s *state) (reconciled, error) {
	result := reconciled{services: outcome{}, patched: map[string]bool{}}
	for _, action := range c.kube.Actions() {
		if patch, ok := action.(clienttesting.PatchAction); ok && action.Matches("patch", "services") {
			result.patched[patch.GetName()] = true
		}
	}
	for _, entry := range errorLog.AllEntries() {
		// A panic is logged with its cause first, and then as an error without it.
		for _, marker := range []string{"Recovered from panic: ", "syncHandler error: "} {
			if _, failure, ok := strings.Cut(entry.Message, marker); ok && result.failure == "" {
				result.failure, _, _ = strings.Cut(failure, "\n")
			}
		}
	}
	for _, service := range s.services {
		after, err := c.kube.Tracker().Get(corev1.SchemeGroupVersion.WithResource("services"), s.namespace(), service.Name)
		if err != nil {
			return result, err
		}
		result.services[service.Name] = selectionOf(after.(*corev1.Service))
	}
	return result, nil
}

func newController(c *cluster, queue *stepQueue, resolver rollout.TemplateRefResolver) (*rollout.Controller, error) {
	ingresses, err := ingressutil.NewIngressWrapper(ingressutil.IngressModeNetworking, c.kube, c.kubeInformers)
	if err != nil {
		return nil, err
	}
	argo := c.argoInformers.Argoproj().V1alpha1()
	istio := dynamicinformer.NewDynamicSharedInformerFactory(c.dynamic, 0)
	return rollout.NewController(rollout.ControllerConfig{
		KubeClientSet:                   c.kube,
		ArgoProjClientset:               c.argo,
		DynamicClientSet:                c.dynamic,
		IstioPrimaryDynamicClient:       c.dynamic,
		SmiClientSet:                    smifake.NewSimpleClientset(),
		RefResolver:                     resolver,
		RolloutsInformer:                argo.Rollouts(),
		ExperimentInformer:              argo.Experiments(),
		AnalysisRunInformer:             argo.AnalysisRuns(),
		AnalysisTemplateInformer:        argo.AnalysisTemplates(),
		ClusterAnalysisTemplateInformer: argo.ClusterAnalysisTemplates(),
		ReplicaSetInformer:              c.kubeInformers.Apps().V1().ReplicaSets(),
		ServicesInformer:                c.kubeInformers.Core().V1().Services(),
		IngressWrapper:                  ingresses,
		IstioVirtualServiceInformer:     istio.ForResource(istioutil.GetIstioVirtualServiceGVR()).Informer(),
		IstioDestinationRuleInformer:    istio.ForResource(istioutil.GetIstioDestinationRuleGVR()).Informer(),
		RolloutWorkQueue:                queue,
		ServiceWorkQueue:                queue,
		IngressWorkQueue:                queue,
		ResyncPeriod:                    15 * time.Minute,
		EphemeralMetadataThreads:        1,
		Recorder:                        noEvents{},
		// It is never told to listen.
		MetricsServer: metrics.NewMetricsServer(metrics.ServerConfig{K8SRequestProvider: &metrics.K8sRequestsCountProvider{}}),
	}), nil
}

type noEvents struct{}

func (noEvents) Eventf(runtime.Object, record.EventOptions, string, ...any) {}
func (noEvents) Warnf(runtime.Object, record.EventOptions, string, ...any)  {}
func (noEvents) K8sRecorder() kuberecord.EventRecorder                      { return &kuberecord.FakeRecorder{} }
