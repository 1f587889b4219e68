package argo

import (
	"errors"
	"fmt"

	"github.com/argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1"
	argofake "github.com/argoproj/argo-rollouts/pkg/client/clientset/versioned/fake"
	argoinformers "github.com/argoproj/argo-rollouts/pkg/client/informers/externalversions"
	istioutil "github.com/argoproj/argo-rollouts/utils/istio"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	"k8s.io/client-go/informers"
	kubefake "k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/cache"
)

// cluster is a set of fake clients and their caches. The informers are never started: their caches are filled
// directly, so nothing changes behind a reconcile.
type cluster struct {
	kube          *kubefake.Clientset
	argo          *argofake.Clientset
	dynamic       *dynamicfake.FakeDynamicClient
	kubeInformers informers.SharedInformerFactory
	argoInformers argoinformers.SharedInformerFactory
}

func newCluster() *cluster {
	c := &cluster{kube: kubefake.NewSimpleClientset(), argo: argofake.NewSimpleClientset()}
	c.kubeInformers = informers.NewSharedInformerFactory(c.kube, 0)
	c.argoInformers = argoinformers.NewSharedInformerFactory(c.argo, 0)
	c.dynamic = dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), map[schema.GroupVersionResource]string{
		appsv1.SchemeGroupVersion.WithResource("deployments"):  "DeploymentList",
		appsv1.SchemeGroupVersion.WithResource("replicasets"):  "ReplicaSetList",
		corev1.SchemeGroupVersion.WithResource("podtemplates"): "PodTemplateList",
		istioutil.GetIstioVirtualServiceGVR():                  "VirtualServiceList",
	})
	// The resolver of workloadRef finds its resources by discovery.
	c.kube.Resources = []*metav1.APIResourceList{
		{GroupVersion: "v1", APIResources: []metav1.APIResource{{Name: "podtemplates", Kind: "PodTemplate"}}},
		{GroupVersion: "apps/v1", APIResources: []metav1.APIResource{
			{Name: "deployments", Kind: "Deployment"}, {Name: "replicasets", Kind: "ReplicaSet"},
		}},
	}
	// If it cannot list them, the controller starts no Istio workers, and gets each object by name.
	c.dynamic.PrependReactor("list", "virtualservices", func(clienttesting.Action) (bool, runtime.Object, error) {
		return true, nil, errors.New("not listable")
	})
	c.kube.PrependReactor("create", "pods", func(action clienttesting.Action) (bool, runtime.Object, error) {
		return action.GetSubresource() == "eviction", nil, nil
	})
	return c
}

func (c *cluster) load(s *state) error {
	var failures []error
	for _, object := range append(s.objects(), referencedObjects(s.rollout)...) {
		failures = append(failures, c.add(object))
	}
	return errors.Join(failures...)
}

func (c *cluster) add(object runtime.Object) error {
	// The controller writes to what it finds in a cache, so each gets a copy.
	cached := func(tracker clienttesting.ObjectTracker, informer cache.SharedIndexInformer) error {
		return errors.Join(tracker.Add(object), informer.GetIndexer().Add(object.DeepCopyObject()))
	}
	argo := c.argoInformers.Argoproj().V1alpha1()
	switch object := object.(type) {
	case *v1alpha1.Rollout:
		return cached(c.argo.Tracker(), argo.Rollouts().Informer())
	case *v1alpha1.AnalysisRun:
		return cached(c.argo.Tracker(), argo.AnalysisRuns().Informer())
	case *v1alpha1.AnalysisTemplate:
		return cached(c.argo.Tracker(), argo.AnalysisTemplates().Informer())
	case *appsv1.ReplicaSet:
		return cached(c.kube.Tracker(), c.kubeInformers.Apps().V1().ReplicaSets().Informer())
	case *corev1.Service:
		return cached(c.kube.Tracker(), c.kubeInformers.Core().V1().Services().Informer())
	case *networkingv1.Ingress:
		return cached(c.kube.Tracker(), c.kubeInformers.Networking().V1().Ingresses().Informer())
	case *corev1.Pod:
		return c.kube.Tracker().Add(object)
	case *unstructured.Unstructured:
		return c.dynamic.Tracker().Add(object)
	}
	return fmt.Errorf("the cluster cannot hold a %T", object)
}
