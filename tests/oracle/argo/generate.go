package argo

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

var present = time.Date(2026, 8, 15, 12, 0, 0, 0, time.UTC)

// generator draws each field more or less by itself, so it also makes states that only a race or a person's edit
// would. The odds favour states that get past the gates.
type generator struct {
	*state
	random   *rand.Rand
	replicas int32
	// newRS and stableRS are among the state's ReplicaSets, and may be the same.
	newRS, stableRS *appsv1.ReplicaSet
}

// generate makes a state that depends only on the seed and the index.
func generate(seed, index int) *state {
	g := &generator{state: &state{now: present}, random: rand.New(rand.NewPCG(uint64(seed), uint64(index)))}
	g.replicas = pick[int32](g, 0, 1, 1, 2, 3, 3, 4, 5, 5, 7, 10, 10)
	g.rollout = &v1alpha1.Rollout{
		TypeMeta:   metav1.TypeMeta{APIVersion: "argoproj.io/v1alpha1", Kind: "Rollout"},
		ObjectMeta: metav1.ObjectMeta{Name: "shop", UID: "shop", Generation: 4, ResourceVersion: "1"},
		Spec: v1alpha1.RolloutSpec{
			Replicas: ptr.To(g.replicas),
			Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": "shop"}},
		},
	}
	if g.chance(30) {
		g.rollout.Spec.RollbackWindow = &v1alpha1.RollbackWindowSpec{Revisions: pick[int32](g, 0, 1, 2, 3)}
	}
	if g.chance(5) {
		g.rollout.Status.CollisionCount = ptr.To(pick[int32](g, 0, 1, 2))
	}
	g.addRevisions()
	if g.chance(50) {
		g.blueGreen()
	} else {
		g.canary()
	}
	g.addStatus()
	g.addOddities()
	g.template = g.rollout.Spec.Template
	if g.chance(10) {
		g.moveTemplateToWorkload()
	}
	return g.in(fmt.Sprintf("state-%d", index))
}

func (g *generator) chance(percent int) bool { return g.random.IntN(100) < percent }

func (g *generator) upTo(most int32) int32 { return g.random.Int32N(most + 1) }

func pick[T any](g *generator, choices ...T) T { return choices[g.random.IntN(len(choices))] }

func secondsFromNow(seconds int) metav1.Time {
	return metav1.NewTime(present.Add(time.Duration(seconds) * time.Second))
}

// anyHash is that of some revision, usually the stable or the new one.
func (g *generator) anyHash() string {
	return hashOf(pick(g, g.stableRS, g.stableRS, g.newRS, pick(g, g.replicaSets...)))
}

func (g *generator) addService(name string) string {
	service := &corev1.Service{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Service"},
		ObjectMeta: metav1.ObjectMeta{Name: name, ResourceVersion: "1"},
		Spec:       corev1.ServiceSpec{Selector: map[string]string{"app": "shop"}},
	}
	if g.chance(88) {
		service.Spec.Selector[hashKey] = g.anyHash()
	} else if g.chance(25) {
		service.Spec.Selector[hashKey] = pick(g, "", "gone")
	} else if g.chance(10) {
		service.Spec.Selector = nil
	}
	if g.chance(75) {
		service.Annotations = map[string]string{managedByKey: g.rollout.Name}
	}
	g.services = append(g.services, service)
	return name
}
