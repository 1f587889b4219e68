package argo

import (
	"slices"

	"github.com/argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1"
	"github.com/argoproj/argo-rollouts/utils/conditions"
	"k8s.io/utils/ptr"
)

func analysis() *v1alpha1.RolloutAnalysis {
	return &v1alpha1.RolloutAnalysis{Templates: []v1alpha1.AnalysisTemplateRef{{TemplateName: analysisTemplateName}}}
}

func (g *generator) phase() v1alpha1.AnalysisPhase {
	return pick[v1alpha1.AnalysisPhase](g, "Successful", "Successful", "Successful", "Successful", "", "Running", "Failed", "Error", "Inconclusive")
}

func (g *generator) abortDelay() *int32 {
	return pick(g, nil, nil, nil, ptr.To[int32](0), ptr.To[int32](60))
}

func (g *generator) blueGreen() {
	strategy := &v1alpha1.BlueGreenStrategy{
		ActiveService:              g.addService("active"),
		AutoPromotionEnabled:       pick(g, nil, nil, ptr.To(true), ptr.To(false), ptr.To(false)),
		AutoPromotionSeconds:       pick[int32](g, 0, 0, 60),
		AbortScaleDownDelaySeconds: g.abortDelay(),
	}
	g.rollout.Spec.Strategy.BlueGreen = strategy
	status := &g.rollout.Status.BlueGreen
	status.ActiveSelector = g.services[0].Spec.Selector[hashKey]
	if g.chance(10) {
		status.ActiveSelector = pick(g, "", g.anyHash())
	}
	if g.chance(70) {
		strategy.PreviewService = g.addService("preview")
	}
	if g.chance(30) {
		strategy.PreviewReplicaCount = ptr.To(pick(g, 0, 1, g.replicas, g.replicas+1))
		if g.chance(30) {
			g.resize(g.newRS, *strategy.PreviewReplicaCount)
		}
	}
	status.ScaleUpPreviewCheckPoint = g.chance(3) || strategy.PreviewReplicaCount != nil && g.chance(50)
	if g.chance(10) {
		strategy.PostPromotionAnalysis = analysis()
	}
	if g.chance(30) {
		strategy.PrePromotionAnalysis = analysis()
		if g.chance(85) {
			// The status holds a copy of the phase, which can lag.
			phase := g.phase()
			status.PrePromotionAnalysisRunStatus = &v1alpha1.RolloutAnalysisRunStatus{Name: "pre", Status: pick(g, phase, phase, g.phase())}
			if g.chance(95) {
				g.runs = append(g.runs, analysisRun(g.rollout, "pre", phase))
			}
		}
	}
}

func (g *generator) canary() {
	strategy, status := &v1alpha1.CanaryStrategy{}, &g.rollout.Status
	g.rollout.Spec.Strategy.Canary = strategy
	routing, needsServices, allowsPingPong := g.routing()
	strategy.TrafficRouting = routing
	if allowsPingPong && g.chance(30) {
		strategy.PingPong = &v1alpha1.PingPongSpec{PingService: g.addService("ping"), PongService: g.addService("pong")}
		status.Canary.StablePingPong = pick(g, "", v1alpha1.PPPing, v1alpha1.PPPong)
		needsServices = false
	}
	if needsServices || g.chance(80) {
		strategy.StableService = g.addService("stable")
	}
	if needsServices || g.chance(80) {
		strategy.CanaryService = g.addService("canary")
	}
	if g.chance(5) {
		strategy.Analysis = &v1alpha1.RolloutAnalysisBackground{RolloutAnalysis: *analysis()}
	}

	most := int32(100)
	if routing != nil {
		most = ptr.Deref(routing.MaxTrafficWeight, most)
		strategy.DynamicStableScale, strategy.AbortScaleDownDelaySeconds = g.chance(55), g.abortDelay()
		if g.chance(80) {
			weight := pick(g, 0, g.upTo(most), g.upTo(most), most)
			status.Canary.Weights = &v1alpha1.TrafficWeights{
				Canary: v1alpha1.WeightDestination{Weight: weight, PodTemplateHash: pick(g, hashOf(g.newRS), g.anyHash(), "gone")},
				Stable: v1alpha1.WeightDestination{Weight: most - weight, PodTemplateHash: hashOf(g.stableRS)},
			}
		}
	}
	if g.chance(50) {
		g.resize(g.newRS, g.upTo(g.replicas))
	}
	if strategy.DynamicStableScale && g.chance(50) {
		g.resize(g.stableRS, g.upTo(g.replicas))
	}
	strategy.Steps = g.steps(most)
	if len(strategy.Steps) > 0 {
		status.CurrentStepIndex = ptr.To(g.upTo(int32(len(strategy.Steps))))
	}
	status.CurrentStepHash = conditions.ComputeStepHash(g.rollout)
}

func (g *generator) routing() (routing *v1alpha1.RolloutTrafficRouting, needsServices, allowsPingPong bool) {
	routing = &v1alpha1.RolloutTrafficRouting{}
	nginx := &v1alpha1.NginxTrafficRouting{StableIngress: "nginx"}
	istio := &v1alpha1.IstioTrafficRouting{VirtualService: &v1alpha1.IstioVirtualService{Name: "mesh", Routes: []string{"main"}}}
	switch pick(g, "none", "none", "none", "empty", "smi", "smi", "nginx", "nginx", "two", "alb", "alb", "hosts", "subsets") {
	case "none":
		return nil, false, true
	case "empty":
		return routing, false, false
	case "smi":
		routing.SMI = &v1alpha1.SMITrafficRouting{}
	case "nginx":
		routing.Nginx, routing.MaxTrafficWeight = nginx, pick(g, nil, ptr.To[int32](7), ptr.To[int32](1000))
	case "two":
		routing.Nginx, routing.SMI = nginx, &v1alpha1.SMITrafficRouting{}
	case "alb":
		routing.ALB = &v1alpha1.ALBTrafficRouting{Ingress: "alb", RootService: "root", ServicePort: 80}
		return routing, true, true
	case "hosts":
		routing.Istio = istio
		return routing, true, true
	case "subsets":
		istio.DestinationRule = &v1alpha1.IstioDestinationRule{Name: "mesh", StableSubsetName: "old", CanarySubsetName: "new"}
		routing.Istio = istio
		return routing, false, false
	}
	return routing, true, false
}

func (g *generator) steps(most int32) []v1alpha1.CanaryStep {
	weights := make([]int32, g.upTo(4))
	for i := range weights {
		weights[i] = pick(g, g.upTo(most), g.upTo(10)*most/10)
	}
	if g.chance(85) {
		slices.Sort(weights)
	}
	var steps []v1alpha1.CanaryStep
	for _, weight := range weights {
		steps = append(steps, v1alpha1.CanaryStep{SetWeight: &weight})
		switch g.upTo(19) {
		case 0, 1, 2, 3:
			steps = append(steps, v1alpha1.CanaryStep{Pause: &v1alpha1.RolloutPause{}})
		case 4, 5:
			steps = append(steps, v1alpha1.CanaryStep{Pause: &v1alpha1.RolloutPause{Duration: pick(g, v1alpha1.DurationFromInt(30), v1alpha1.DurationFromString("1h"))}})
		case 6:
			steps = append(steps, v1alpha1.CanaryStep{Analysis: analysis()})
		case 7:
			steps = append(steps, experimentStep(nil))
		case 8:
			if g.rollout.Spec.Strategy.Canary.TrafficRouting != nil {
				steps = append(steps, v1alpha1.CanaryStep{SetCanaryScale: &v1alpha1.SetCanaryScale{Replicas: ptr.To[int32](1)}})
			}
		}
	}
	return steps
}

func experimentStep(weight *int32) v1alpha1.CanaryStep {
	templates := []v1alpha1.RolloutExperimentTemplate{{Name: "trial", SpecRef: v1alpha1.CanarySpecRef, Weight: weight}}
	return v1alpha1.CanaryStep{Experiment: &v1alpha1.RolloutExperimentStep{Templates: templates}}
}
