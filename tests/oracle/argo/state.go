package argo

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

const (
	hashKey      = v1alpha1.DefaultRolloutUniqueLabelKey
	managedByKey = v1alpha1.ManagedByRolloutsKey
	deadlineKey  = v1alpha1.DefaultReplicaSetScaleDownDeadlineAnnotationKey
)

// state is what one reconcile starts from. The states of a batch each have their own namespace.
type state struct {
	now         time.Time
	rollout     *v1alpha1.Rollout
	replicaSets []*appsv1.ReplicaSet
	services    []*corev1.Service
	runs        []*v1alpha1.AnalysisRun
	pods        []*corev1.Pod
	workloads   []runtime.Object
	// template is the Rollout's, or its workload's.
	template corev1.PodTemplateSpec
	// oddities names the rare changes that the generator made, as a lead when the state fails.
	oddities []string
}

func (s *state) namespace() string { return s.rollout.Namespace }

func (s *state) objects() []runtime.Object {
	all := []runtime.Object{s.rollout}
	all = appendObjects(all, s.replicaSets)
	all = appendObjects(all, s.services)
	all = appendObjects(all, s.runs)
	all = appendObjects(all, s.pods)
	return append(all, s.workloads...)
}

// in returns a deep copy in another namespace.
func (s *state) in(namespace string) *state {
	moved := &state{
		now:         s.now,
		rollout:     s.rollout.DeepCopy(),
		replicaSets: copyObjects(s.replicaSets),
		services:    copyObjects(s.services),
		runs:        copyObjects(s.runs),
		pods:        copyObjects(s.pods),
		workloads:   copyObjects(s.workloads),
		template:    *s.template.DeepCopy(),
		oddities:    slices.Clone(s.oddities),
	}
	for _, object := range moved.objects() {
		object.(metav1.Object).SetNamespace(namespace)
	}
	return moved
}

// marshal writes the states as one List, which is what kverdict reads.
func marshal(states ...*state) ([]byte, error) {
	var items []runtime.Object
	for _, s := range states {
		items = append(items, s.objects()...)
	}
	return json.Marshal(map[string]any{"apiVersion": "v1", "kind": "List", "items": items})
}

func appendObjects[T runtime.Object](all []runtime.Object, more []T) []runtime.Object {
	for _, object := range more {
		all = append(all, object)
	}
	return all
}

func copyObjects[T runtime.Object](objects []T) []T {
	copies := make([]T, len(objects))
	for i, object := range objects {
		copies[i] = object.DeepCopyObject().(T)
	}
	return copies
}

func ownedBy(rollout *v1alpha1.Rollout) []metav1.OwnerReference {
	return []metav1.OwnerReference{*metav1.NewControllerRef(rollout, v1alpha1.SchemeGroupVersion.WithKind("Rollout"))}
}

func analysisRun(rollout *v1alpha1.Rollout, name string, phase v1alpha1.AnalysisPhase) *v1alpha1.AnalysisRun {
	return &v1alpha1.AnalysisRun{
		TypeMeta:   metav1.TypeMeta{APIVersion: "argoproj.io/v1alpha1", Kind: "AnalysisRun"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: rollout.Namespace, OwnerReferences: ownedBy(rollout)},
		Status:     v1alpha1.AnalysisRunStatus{Phase: phase},
	}
}

// supplyAnalysisRun adds the pre-promotion AnalysisRun as the Rollout's status describes it, if it is missing.
func (s *state) supplyAnalysisRun() bool {
	named := s.rollout.Status.BlueGreen.PrePromotionAnalysisRunStatus
	if named == nil || len(s.runs) > 0 {
		return false
	}
	s.runs = append(s.runs, analysisRun(s.rollout, named.Name, named.Status))
	return true
}
