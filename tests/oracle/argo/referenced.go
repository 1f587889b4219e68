package argo

import (
	"cmp"

	"github.com/argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1"
	"github.com/argoproj/argo-rollouts/rollout/trafficrouting"
	istioutil "github.com/argoproj/argo-rollouts/utils/istio"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
)

// analysisTemplateName is the only one that the corpus and the generator use.
const analysisTemplateName = "smoke"

// referencedObjects makes valid versions of the objects that the controller checks and kverdict assumes.
// Nothing here runs a measurement.
func referencedObjects(rollout *v1alpha1.Rollout) []runtime.Object {
	namespace := rollout.Namespace
	objects := []runtime.Object{&v1alpha1.AnalysisTemplate{
		ObjectMeta: metav1.ObjectMeta{Name: analysisTemplateName, Namespace: namespace},
		Spec: v1alpha1.AnalysisTemplateSpec{Metrics: []v1alpha1.Metric{{
			Name:     "check",
			Count:    ptr.To(intstr.FromInt32(1)),
			Provider: v1alpha1.MetricProvider{Job: &v1alpha1.JobMetric{}},
		}}},
	}}
	canary := rollout.Spec.Strategy.Canary
	if canary == nil || canary.TrafficRouting == nil {
		return objects
	}
	if alb := canary.TrafficRouting.ALB; alb != nil {
		objects = append(objects, ingress(namespace, alb.Ingress, cmp.Or(alb.RootService, canary.StableService)))
	}
	if nginx := canary.TrafficRouting.Nginx; nginx != nil {
		objects = append(objects, ingress(namespace, nginx.StableIngress, canary.StableService))
	}
	if canary.TrafficRouting.Istio != nil {
		objects = append(objects, istioObjects(rollout)...)
	}
	return objects
}

func ingress(namespace, name, service string) *networkingv1.Ingress {
	backend := &networkingv1.IngressServiceBackend{Name: service, Port: networkingv1.ServiceBackendPort{Number: 80}}
	paths := []networkingv1.HTTPIngressPath{{Path: "/", Backend: networkingv1.IngressBackend{Service: backend}}}
	rule := networkingv1.IngressRuleValue{HTTP: &networkingv1.HTTPIngressRuleValue{Paths: paths}}
	return &networkingv1.Ingress{
		ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: namespace, Annotations: map[string]string{}},
		Spec:       networkingv1.IngressSpec{Rules: []networkingv1.IngressRule{{IngressRuleValue: rule}}},
	}
}

func istioObjects(rollout *v1alpha1.Rollout) []runtime.Object {
	type fields = map[string]any
	object := func(kind, name string, spec fields) runtime.Object {
		return &unstructured.Unstructured{Object: fields{
			"apiVersion": istioutil.GetIstioVirtualServiceGVR().GroupVersion().String(),
			"kind":       kind,
			"metadata":   fields{"name": name, "namespace": rollout.Namespace},
			"spec":       spec,
		}}
	}
	istio := rollout.Spec.Strategy.Canary.TrafficRouting.Istio
	stable, canary := trafficrouting.GetStableAndCanaryServices(rollout, false)
	first, second := fields{"host": stable}, fields{"host": canary}
	var objects []runtime.Object
	if rule := istio.DestinationRule; rule != nil {
		first, second = fields{"host": "root", "subset": rule.StableSubsetName}, fields{"host": "root", "subset": rule.CanarySubsetName}
		subsets := []any{fields{"name": rule.StableSubsetName}, fields{"name": rule.CanarySubsetName}}
		objects = append(objects, object("DestinationRule", rule.Name, fields{"host": "root", "subsets": subsets}))
	}
	route := []any{fields{"destination": first, "weight": int64(100)}, fields{"destination": second, "weight": int64(0)}}
	spec := fields{"http": []any{fields{"name": "main", "route": route}}}
	return append(objects, object("VirtualService", istio.VirtualService.Name, spec))
}
