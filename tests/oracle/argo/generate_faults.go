package argo

import (
	"github.com/argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1"
	"github.com/argoproj/argo-rollouts/utils/conditions"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
)

// specFaults are edits that the controller may refuse, before it has said so in a condition.
var specFaults = []oddity{
	{"no strategy", func(g *generator) { g.rollout.Spec.Strategy = v1alpha1.RolloutStrategy{} }},
	{"empty selector", func(g *generator) { g.rollout.Spec.Selector = pick(g, nil, &metav1.LabelSelector{}) }},
	{"template not selected", func(g *generator) { g.rollout.Spec.Selector.MatchLabels[hashKey] = hashOf(g.newRS) }},
	{"short deadline", func(g *generator) { g.rollout.Spec.MinReadySeconds = pick[int32](g, 599, 600) }},
	{"negative replicas", func(g *generator) { g.rollout.Spec.Replicas = ptr.To[int32](-1) }},
	{"negative minReadySeconds", func(g *generator) { g.rollout.Spec.MinReadySeconds = -1 }},
	{"negative history", func(g *generator) { g.rollout.Spec.RevisionHistoryLimit = ptr.To[int32](-1) }},
	{"antiAffinity", func(g *generator) {
		setAntiAffinity(g.rollout, &v1alpha1.AntiAffinity{
			RequiredDuringSchedulingIgnoredDuringExecution: pick(g, nil, &v1alpha1.RequiredDuringSchedulingIgnoredDuringExecution{}),
			PreferredDuringSchedulingIgnoredDuringExecution: pick(g, nil,
				&v1alpha1.PreferredDuringSchedulingIgnoredDuringExecution{Weight: pick[int32](g, 0, 1, 100, 101)}),
		})
	}},
}

func (g *generator) strategyFaults() []oddity {
	if strategy := g.rollout.Spec.Strategy.BlueGreen; strategy != nil {
		return blueGreenFaults(strategy)
	}
	return canaryFaults(g.rollout.Spec.Strategy.Canary)
}

func blueGreenFaults(strategy *v1alpha1.BlueGreenStrategy) []oddity {
	return []oddity{
		{"two strategies", func(g *generator) { g.rollout.Spec.Strategy.Canary = &v1alpha1.CanaryStrategy{} }},
		{"one Service for both", func(*generator) { strategy.PreviewService = strategy.ActiveService }},
		{"no active Service", func(*generator) { strategy.ActiveService = "" }},
		{"revision limit", func(g *generator) {
			strategy.ScaleDownDelayRevisionLimit = ptr.To(pick[int32](g, 2, 10, 11))
			g.rollout.Spec.RevisionHistoryLimit = pick(g, nil, ptr.To[int32](1), ptr.To[int32](2))
		}},
	}
}

func canaryFaults(strategy *v1alpha1.CanaryStrategy) []oddity {
	// The status is made to describe the step, or that gate would hide the refusal.
	step := func(name string, steps ...v1alpha1.CanaryStep) oddity {
		return oddity{name, func(g *generator) {
			strategy.Steps = append(strategy.Steps, pick(g, steps...))
			if routing := strategy.TrafficRouting; routing != nil && g.chance(70) {
				routing.ManagedRoutes = []v1alpha1.MangedRoutes{{Name: pick(g, "extra", "extra", "other")}}
			}
			g.rollout.Status.CurrentStepHash = conditions.ComputeStepHash(g.rollout)
		}}
	}
	type entry = v1alpha1.CanaryStep
	return []oddity{
		{"one Service for both", func(*generator) { strategy.CanaryService = strategy.StableService }},
		{"no canary Service", func(*generator) { strategy.CanaryService = "" }},
		{"no room", func(g *generator) {
			strategy.MaxSurge, strategy.MaxUnavailable = ptr.To(intstr.FromInt32(0)), ptr.To(intstr.Parse(pick(g, "0", "0%", "1%")))
		}},
		{"dynamicStableScale", func(*generator) { strategy.DynamicStableScale = true }},
		{"scaleDownDelaySeconds", func(*generator) { strategy.ScaleDownDelaySeconds = ptr.To[int32](30) }},
		{"maxTrafficWeight", func(*generator) {
			if strategy.TrafficRouting != nil {
				strategy.TrafficRouting.MaxTrafficWeight = ptr.To[int32](2000)
			}
		}},
		{"pingPong", func(g *generator) {
			if strategy.PingPong == nil {
				strategy.PingPong = &v1alpha1.PingPongSpec{PingService: g.addService("ping"), PongService: pick(g, g.addService("pong"), "ping", "")}
			}
		}},
		step("step count", entry{}, entry{SetWeight: ptr.To[int32](1), Pause: &v1alpha1.RolloutPause{}}),
		step("step weight", entry{SetWeight: ptr.To[int32](-1)}, entry{SetWeight: ptr.To[int32](101)}),
		step("step pause", entry{Pause: &v1alpha1.RolloutPause{Duration: v1alpha1.DurationFromString("1d")}}),
		step("step scale", entry{SetCanaryScale: &v1alpha1.SetCanaryScale{MatchTrafficWeight: true}}),
		step("step header route", entry{SetHeaderRoute: &v1alpha1.SetHeaderRoute{Name: "extra"}}),
		step("step mirror route", entry{SetMirrorRoute: &v1alpha1.SetMirrorRoute{Name: "extra"}}),
		step("step experiment weight", experimentStep(ptr.To[int32](5))),
	}
}
