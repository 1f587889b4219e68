package argo

import (
	"fmt"
	"strconv"
	"time"

	"github.com/argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1"
	"github.com/argoproj/argo-rollouts/utils/annotations"
	"github.com/argoproj/argo-rollouts/utils/hash"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	coredefaults "k8s.io/kubernetes/pkg/apis/core/v1"
	"k8s.io/utils/ptr"
)

func hashOf(rs *appsv1.ReplicaSet) string { return rs.Labels[hashKey] }

// podTemplate has fields that the API server defaults, and that JSON escapes, as both can upset a hash.
func (g *generator) podTemplate(version int) corev1.PodTemplateSpec {
	container := corev1.Container{Name: "web", Image: fmt.Sprintf("shop:%d", version)}
	if g.chance(30) {
		container.Ports = []corev1.ContainerPort{{ContainerPort: 8080}}
		container.Env = []corev1.EnvVar{{Name: "GREETING", Value: pick(g, "", "<a&b>", "grüß")}}
	}
	if g.chance(30) {
		container.Resources.Requests = corev1.ResourceList{"cpu": resource.MustParse(pick(g, "0.5", "100m", "2"))}
	}
	return corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app": "shop", "tier": "web"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{container}},
	}
}

// addRevisions makes a history, and chooses in it an update, a rollback or a finished Rollout.
func (g *generator) addRevisions() {
	count := pick(g, 1, 2, 2, 2, 3, 3, 4, 5)
	newAt, stableAt := count-1, g.random.IntN(max(count-1, 1))
	if g.chance(30) {
		newAt, stableAt = stableAt, newAt
	} else if g.chance(15) {
		stableAt = newAt
	}
	created := -10_000
	for i := range count {
		template := g.podTemplate(i + 1)
		// Two can be created in the same second.
		created += pick(g, 0, 600, 600, 600, 600, 600)
		rs := g.replicaSet(template, i+1, created)
		if i != newAt && i != stableAt {
			g.resize(rs, pick(g, 0, 0, g.upTo(g.replicas)))
			if g.chance(15) {
				rs.Annotations[v1alpha1.ExperimentNameAnnotationKey] = pick(g, "trial", "trial", "")
			}
		}
		if i == newAt {
			g.rollout.Spec.Template = template
		}
		g.replicaSets = append(g.replicaSets, rs)
	}
	g.newRS, g.stableRS = g.replicaSets[newAt], g.replicaSets[stableAt]
	g.rollout.Status.CurrentPodHash, g.rollout.Status.StableRS = hashOf(g.newRS), hashOf(g.stableRS)
	g.rollout.Annotations = map[string]string{annotations.RevisionAnnotation: strconv.Itoa(newAt + 1)}
}

func (g *generator) replicaSet(template corev1.PodTemplateSpec, revision, created int) *appsv1.ReplicaSet {
	stored := corev1.PodTemplate{Template: *template.DeepCopy()}
	coredefaults.SetObjectDefaults_PodTemplate(&stored)
	rs := &appsv1.ReplicaSet{
		TypeMeta: metav1.TypeMeta{APIVersion: "apps/v1", Kind: "ReplicaSet"},
		ObjectMeta: metav1.ObjectMeta{
			CreationTimestamp: secondsFromNow(created),
			OwnerReferences:   ownedBy(g.rollout),
			Annotations: map[string]string{
				annotations.RevisionAnnotation:        strconv.Itoa(revision),
				annotations.DesiredReplicasAnnotation: strconv.Itoa(int(g.replicas)),
			},
		},
		Spec: appsv1.ReplicaSetSpec{Template: stored.Template},
	}
	setHash(rs, hash.ComputePodTemplateHash(&template, g.rollout.Status.CollisionCount))
	g.resize(rs, pick(g, g.replicas, g.replicas, g.replicas, g.replicas, g.upTo(g.replicas+1)))
	if g.chance(20) {
		rs.Annotations[deadlineKey] = secondsFromNow(pick(g, -30, 0, 1, 30, 3600)).Format(time.RFC3339)
	} else if g.chance(1) {
		rs.Annotations[deadlineKey] = pick(g, "", "soon")
	}
	return rs
}

func setHash(rs *appsv1.ReplicaSet, hash string) {
	rs.Name, rs.UID = "shop-"+hash, types.UID(hash)
	rs.Labels = map[string]string{"app": "shop", "tier": "web", hashKey: hash}
	rs.Spec.Selector = &metav1.LabelSelector{MatchLabels: map[string]string{"app": "shop", hashKey: hash}}
	rs.Spec.Template.Labels[hashKey] = hash
}

// resize sets how many Pods are wanted, and draws how many are available. Often more are ready.
func (g *generator) resize(rs *appsv1.ReplicaSet, wanted int32) {
	available := wanted
	if g.chance(25) {
		available = pick(g, 0, g.upTo(wanted), g.upTo(wanted+1))
	}
	running := max(wanted, available)
	rs.Spec.Replicas = ptr.To(wanted)
	rs.Status = appsv1.ReplicaSetStatus{Replicas: running, ReadyReplicas: pick(g, available, running), AvailableReplicas: available}
}

func (g *generator) moveTemplateToWorkload() {
	spec := &g.rollout.Spec
	template, selector := toFields(&spec.Template), toFields(ptr.To(ptr.Deref(spec.Selector, metav1.LabelSelector{})))
	workload := &unstructured.Unstructured{Object: map[string]any{}}
	ref := &v1alpha1.ObjectRef{APIVersion: "apps/v1", Kind: pick(g, "Deployment", "Deployment", "ReplicaSet", "PodTemplate"), Name: "source"}
	if ref.Kind == "PodTemplate" {
		ref.APIVersion, workload.Object["template"] = "v1", template
	} else {
		workload.Object["spec"] = map[string]any{"replicas": int64(0), "template": template, "selector": selector}
	}
	workload.SetAPIVersion(ref.APIVersion)
	workload.SetKind(ref.Kind)
	workload.SetName(ref.Name)
	workload.SetGeneration(2)
	spec.WorkloadRef, g.rollout.Status.WorkloadObservedGeneration = ref, pick(g, "2", "2", "2", "1")
	if g.chance(30) {
		spec.Selector = nil
	}
	if g.chance(97) {
		spec.Template = corev1.PodTemplateSpec{}
	}
	if g.chance(3) {
		ref.Kind = "StatefulSet"
	}
	if g.chance(95) {
		g.workloads = append(g.workloads, workload)
	}
}

func toFields(value any) map[string]any {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(value)
	if err != nil {
		panic(err)
	}
	return fields
}
