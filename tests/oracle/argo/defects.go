package argo

import (
	"slices"
	"strings"

	"github.com/argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1"
	"github.com/argoproj/argo-rollouts/utils/conditions"
	replicasetutil "github.com/argoproj/argo-rollouts/utils/replicaset"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// defects are where kverdict is wrong. An entry goes when its fix comes.
var defects = []difference{
	{
		"preferred-anti-affinity",
		"the controller leaves an empty podAntiAffinity when it takes a preferred rule out, so the templates are not equal",
		func(s *state, _ *comparison) bool {
			rule, found := replicasetutil.GetRolloutAffinity(*s.rollout), false
			if rule == nil || rule.PreferredDuringSchedulingIgnoredDuringExecution == nil {
				return false
			}
			for _, rs := range s.replicaSets {
				found = found || rs.Spec.Template.Spec.Affinity != nil
				rs.Spec.Template.Spec.Affinity = nil
			}
			return found
		},
	},
	{
		"unchecked-spec",
		"the controller refuses some specs that kverdict accepts until the InvalidSpec condition appears",
		repairSpec,
	},
	{
		"istio-one-service",
		"the controller refuses pingPong by Istio hosts with only one of stableService and canaryService",
		func(s *state, _ *comparison) bool {
			canary := s.rollout.Spec.Strategy.Canary
			if canary == nil || canary.PingPong == nil || canary.TrafficRouting == nil {
				return false
			}
			istio := canary.TrafficRouting.Istio
			if istio == nil || istio.DestinationRule != nil || (canary.StableService == "") == (canary.CanaryService == "") {
				return false
			}
			canary.StableService, canary.CanaryService = "", ""
			return true
		},
	},
}

// repairSpec undoes the fault that the controller names, if it is one that kverdict is known to miss.
func repairSpec(s *state, seen *comparison) bool {
	spec := &s.rollout.Spec
	field, fault, _ := strings.Cut(seen.theirs.failure, ":")
	names := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(field, part) })
	}
	switch {
	case !isRefusal(field):
		return false
	case names("spec.replicas"):
		spec.Replicas = ptr.To[int32](1)
	case names("minReadySeconds"):
		spec.MinReadySeconds = 0
	case names("revisionHistoryLimit", "scaleDownDelayRevisionLimit"):
		spec.RevisionHistoryLimit = ptr.To[int32](20)
	case names("antiAffinity"):
		setAntiAffinity(s.rollout, nil)
	case names("setHeaderRoute", "setMirrorRoute", "managedRoutes", "experiment"):
		canary := spec.Strategy.Canary
		canary.Steps = slices.DeleteFunc(canary.Steps, func(step v1alpha1.CanaryStep) bool {
			return step.SetHeaderRoute != nil || step.SetMirrorRoute != nil || step.Experiment != nil
		})
		s.rollout.Status.CurrentStepIndex = ptr.To[int32](0)
		s.rollout.Status.CurrentStepHash = conditions.ComputeStepHash(s.rollout)
	case spec.WorkloadRef != nil && strings.Contains(fault, "`selector` does not match"):
		spec.Selector = &metav1.LabelSelector{MatchLabels: map[string]string{"app": s.template.Labels["app"]}}
	default:
		return false
	}
	return true
}
