package argo

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1"
	"github.com/argoproj/argo-rollouts/utils/annotations"
	"github.com/argoproj/argo-rollouts/utils/conditions"
	replicasetutil "github.com/argoproj/argo-rollouts/utils/replicaset"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kubecontroller "k8s.io/kubernetes/pkg/controller"
	"k8s.io/utils/ptr"
)

// oddity is a rare change to an ordinary state.
type oddity struct {
	name  string
	apply func(g *generator)
}

func (g *generator) addOddities() {
	for g.chance(30) {
		g.apply(pick(g, oddities...))
	}
	if g.chance(5) {
		g.apply(pick(g, slices.Concat(specFaults, g.strategyFaults())...))
	}
}

func (g *generator) apply(o oddity) {
	if !slices.Contains(g.oddities, o.name) {
		g.oddities = append(g.oddities, o.name)
		o.apply(g)
	}
}

var oddities = []oddity{
	{"deleting", func(g *generator) { g.rollout.DeletionTimestamp = ptr.To(secondsFromNow(-1)) }},
	{"replicas unset", func(g *generator) { g.rollout.Spec.Replicas = nil }},
	{"scaled", func(g *generator) { g.rollout.Spec.Replicas = ptr.To(g.replicas + 1) }},
	{"one scaled", func(g *generator) {
		g.anyReplicaSet().Annotations[annotations.DesiredReplicasAnnotation] = pick(g, strconv.Itoa(int(g.replicas)+1), "many")
	}},
	{"no desired-replicas", func(g *generator) { delete(g.anyReplicaSet().Annotations, annotations.DesiredReplicasAnnotation) }},
	{"no stable hash", func(g *generator) { g.rollout.Status.StableRS = "" }},
	{"stable is gone", func(g *generator) { g.rollout.Status.StableRS = "gone" }},
	{"no current hash", func(g *generator) { g.rollout.Status.CurrentPodHash = "" }},
	{"no status", func(g *generator) {
		g.rollout.Status = v1alpha1.RolloutStatus{CollisionCount: g.rollout.Status.CollisionCount}
	}},
	{"template reverted", func(g *generator) { g.rollout.Status.CurrentPodHash = pick(g, g.anyHash(), "gone") }},
	{"template edited", func(g *generator) {
		g.rollout.Spec.Template = g.podTemplate(99)
		g.rollout.Generation += pick[int64](g, 1, 1, 0)
	}},
	{"steps edited", func(g *generator) { g.rollout.Status.CurrentStepHash = pick(g, "", "other") }},
	{"new is gone", func(g *generator) {
		g.replicaSets = slices.DeleteFunc(g.replicaSets, func(rs *appsv1.ReplicaSet) bool { return rs == g.newRS && len(g.replicaSets) > 1 })
	}},
	{"orphan", func(g *generator) {
		rs := g.anyReplicaSet()
		rs.OwnerReferences, rs.DeletionTimestamp = nil, pick(g, nil, nil, ptr.To(secondsFromNow(-1)))
	}},
	{"other owner", func(g *generator) {
		rs := g.anyReplicaSet()
		rs.OwnerReferences = ownedBy(g.rollout)
		rs.OwnerReferences[0].UID = "other"
	}},
	{"terminating", func(g *generator) { g.anyReplicaSet().DeletionTimestamp = ptr.To(secondsFromNow(-1)) }},
	{"relabelled", func(g *generator) { g.anyReplicaSet().Labels["app"] = "other" }},
	{"foreign hash", func(g *generator) { g.rehashNew("foreign") }},
	{"hash before v1.2", func(g *generator) {
		g.rehashNew(kubecontroller.ComputeHash(&g.rollout.Spec.Template, g.rollout.Status.CollisionCount))
	}},
	{"injected", (*generator).inject},
	{"twin", (*generator).addTwin},
	{"Service missing", func(g *generator) { g.services = g.services[min(1, len(g.services)):] }},
	{"Service selects more", func(g *generator) {
		g.anyService().Spec.Selector = map[string]string{pick(g, "tier", "zone"): pick(g, "web", "db", "")}
	}},
	{"Service of another", func(g *generator) {
		g.anyService().Annotations = map[string]string{managedByKey: pick(g, "other", "")}
	}},
	{"Service in two roles", func(g *generator) {
		if canary := g.rollout.Spec.Strategy.Canary; canary != nil && canary.PingPong != nil {
			canary.StableService, canary.CanaryService = canary.PingPong.PingService, canary.PingPong.PongService
		}
	}},
	{"once refused", func(g *generator) {
		status := &g.rollout.Status
		setCondition(status, v1alpha1.InvalidSpec, corev1.ConditionTrue, conditions.InvalidSpecReason)
		status.Conditions[len(status.Conditions)-1].Message = pick(g, `service "active" not found`, "AnalysisTemplate 'smoke' not found")
	}},
	{"restart", (*generator).restart},
}

func (g *generator) anyReplicaSet() *appsv1.ReplicaSet {
	return pick(g, g.newRS, g.stableRS, pick(g, g.replicaSets...))
}

func (g *generator) anyService() *corev1.Service {
	if len(g.services) == 0 {
		return &corev1.Service{}
	}
	return pick(g, g.services...)
}

// rehashNew gives the new ReplicaSet the hash that another version of the controller would have.
func (g *generator) rehashNew(hash string) {
	old, status := hashOf(g.newRS), &g.rollout.Status
	setHash(g.newRS, hash)
	for _, field := range []*string{&status.CurrentPodHash, &status.StableRS, &status.BlueGreen.ActiveSelector} {
		if *field == old {
			*field = hash
		}
	}
	for _, service := range g.services {
		if service.Spec.Selector[hashKey] == old {
			service.Spec.Selector[hashKey] = hash
		}
	}
}

// inject adds to the new ReplicaSet what the controller would, and hides its hash, so that templates are compared.
func (g *generator) inject() {
	g.rehashNew("injected")
	rule := &v1alpha1.AntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &v1alpha1.RequiredDuringSchedulingIgnoredDuringExecution{}}
	if g.chance(50) {
		rule = &v1alpha1.AntiAffinity{PreferredDuringSchedulingIgnoredDuringExecution: &v1alpha1.PreferredDuringSchedulingIgnoredDuringExecution{Weight: 1}}
	}
	setAntiAffinity(g.rollout, rule)
	g.newRS.Spec.Template.Spec.Affinity = replicasetutil.GenerateReplicaSetAffinity(*g.rollout)
	labelled, _ := replicasetutil.SyncReplicaSetEphemeralPodMetadata(g.newRS, &v1alpha1.PodTemplateMetadata{Labels: map[string]string{"role": "new"}})
	*g.newRS = *labelled
}

func setAntiAffinity(rollout *v1alpha1.Rollout, rule *v1alpha1.AntiAffinity) {
	if strategy := rollout.Spec.Strategy; strategy.Canary != nil {
		strategy.Canary.AntiAffinity = rule
	} else {
		strategy.BlueGreen.AntiAffinity = rule
	}
}

// addTwin adds a ReplicaSet with the new template under another hash, as spelling out a default does.
func (g *generator) addTwin() {
	twin := g.newRS.DeepCopy()
	setHash(twin, "twin")
	twin.CreationTimestamp = secondsFromNow(pick(g, -20_000, -100))
	g.replicaSets = append(g.replicaSets, twin)
	if g.chance(50) {
		g.rollout.Status.CurrentPodHash = "twin"
	}
}

func (g *generator) restart() {
	at := ptr.To(secondsFromNow(pick(g, -60, -60, 0, 60)))
	g.rollout.Spec.RestartAt, g.rollout.Status.RestartedAt = at, pick(g, nil, nil, at)
	if g.chance(30) {
		return
	}
	for _, rs := range g.replicaSets {
		for i := range rs.Status.AvailableReplicas {
			g.pods = append(g.pods, &corev1.Pod{
				TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
				ObjectMeta: metav1.ObjectMeta{
					Name:              fmt.Sprintf("%s-%d", rs.Name, i),
					Labels:            rs.Spec.Template.Labels,
					CreationTimestamp: rs.CreationTimestamp,
					OwnerReferences:   []metav1.OwnerReference{*metav1.NewControllerRef(rs, rs.GroupVersionKind())},
				},
				Status: corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
			})
		}
	}
}
