package argo

import (
	"slices"
	"strconv"
	"strings"

	"github.com/argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1"
	"github.com/argoproj/argo-rollouts/utils/annotations"
	"github.com/argoproj/argo-rollouts/utils/conditions"
	"github.com/argoproj/argo-rollouts/utils/hash"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kubecontroller "k8s.io/kubernetes/pkg/controller"
)

// difference is a known cause of disagreement.
type difference struct {
	name, reason string
	// remove takes the cause out of a copy of the state, and says whether it was there.
	remove func(s *state, seen *comparison) bool
}

var differences = slices.Concat(versionDifferences, deliberateDifferences, defects)

// kverdict follows commit 9f8d111, and the oracle is v1.10.0.
var versionDifferences = []difference{
	{
		"unobserved-conditions",
		"v1.10.0 stops to update lagging conditions even for a generation that it has not observed; 9f8d111 goes on",
		func(s *state, seen *comparison) bool {
			if isObserved(s.rollout) || len(seen.theirs.patched) > 0 {
				return false
			}
			settleConditions(s.rollout)
			return true
		},
	},
	{
		"abort-delay",
		"with dynamicStableScale and abortScaleDownDelaySeconds, only v1.10.0 lets the canary's size hold the abort weight up",
		func(s *state, _ *comparison) bool {
			canary := s.rollout.Spec.Strategy.Canary
			if canary == nil || !s.rollout.Status.Abort || !canary.DynamicStableScale {
				return false
			}
			delay := canary.AbortScaleDownDelaySeconds
			canary.AbortScaleDownDelaySeconds = nil
			return delay != nil && *delay != 0
		},
	},
}

// kverdict cannot see the cause, or is a reconcile late on purpose.
var deliberateDifferences = []difference{
	{
		"restart-evicts",
		"an eviction ends a canary's reconcile; kverdict reads no Pods, and warns that it assumes none",
		func(s *state, seen *comparison) bool {
			if len(s.pods) == 0 || !seen.assumes("a restart is under way") {
				return false
			}
			s.pods = nil
			return true
		},
	},
	{
		"outdated-refusal",
		"kverdict believes an InvalidSpec condition about objects that it does not read; the controller checks again",
		func(s *state, seen *comparison) bool {
			return len(seen.ours.Patches) == 0 && removeCondition(&s.rollout.Status, v1alpha1.InvalidSpec)
		},
	},
	{
		"assumed-step-hash",
		"kverdict warns, and takes an observed but unknown hash of analysis or experiment steps to be another version's",
		func(s *state, seen *comparison) bool {
			if !seen.assumes("the step hash differs") {
				return false
			}
			s.rollout.Status.CurrentStepHash = conditions.ComputeStepHash(s.rollout)
			return true
		},
	},
	{
		"assumed-new-revision",
		"kverdict warns, and takes the ReplicaSet that an observed status names to be the new one though no template matches",
		func(s *state, seen *comparison) bool {
			if !seen.assumes("is assumed to be the new one") {
				return false
			}
			s.rollout.Generation++
			return true
		},
	},
	{
		"abort-repairs-annotation",
		"in a blue-green abort the controller restores a missing desired-replicas and switches at once; kverdict waits for the repair",
		func(s *state, _ *comparison) bool {
			spec, repaired := s.rollout.Spec, false
			if spec.Strategy.BlueGreen == nil || !s.rollout.Status.Abort || spec.Replicas == nil {
				return false
			}
			for _, rs := range s.replicaSets {
				if _, ok := annotations.GetDesiredReplicasAnnotation(rs); !ok {
					rs.Annotations[annotations.DesiredReplicasAnnotation], repaired = strconv.Itoa(int(*spec.Replicas)), true
				}
			}
			return repaired
		},
	},
	{
		"hash-before-v1.2",
		"the controller still finds a ReplicaSet by this hash alone, which kverdict does not compute",
		func(s *state, seen *comparison) bool {
			holds, collisions := seen.ours.Holds, s.rollout.Status.CollisionCount
			if len(holds) == 0 || holds[0].Reason != "NewReplicaSetMissing" {
				return false
			}
			for _, rs := range s.replicaSets {
				if hashOf(rs) == kubecontroller.ComputeHash(&s.template, collisions) {
					setHash(rs, hash.ComputePodTemplateHash(&s.template, collisions))
					return true
				}
			}
			return false
		},
	},
	{
		"named-among-equals",
		"among equal templates without the present hash, kverdict trusts the status, as it cannot compute the hash before v1.2",
		func(s *state, _ *comparison) bool { return !s.hasHashMatch() && s.setNamedTwinApart() },
	},
	{
		"released-revision",
		"the controller releases a new ReplicaSet that its selector misses, and then uses it once more from its stale cache",
		func(s *state, _ *comparison) bool {
			found := false
			for _, rs := range s.replicaSets {
				if app := s.template.Labels["app"]; rs.Labels["app"] != app {
					rs.Labels["app"], found = app, true
				}
			}
			return found
		},
	},
	{
		"empty-selector",
		"with workloadRef the controller accepts a selector that selects everything; kverdict holds",
		func(s *state, seen *comparison) bool {
			holds := seen.ours.Holds
			if s.rollout.Spec.WorkloadRef == nil || len(holds) == 0 || !strings.Contains(holds[0].Message, "must select something") {
				return false
			}
			s.rollout.Spec.Selector = &metav1.LabelSelector{MatchLabels: map[string]string{"app": s.template.Labels["app"]}}
			return true
		},
	},
}

func isObserved(rollout *v1alpha1.Rollout) bool {
	return rollout.Status.ObservedGeneration == strconv.FormatInt(rollout.Generation, 10)
}

func (c *comparison) assumes(words string) bool {
	for _, warning := range c.ours.Warnings {
		if warning.Reason == "Assumed" && strings.Contains(warning.Message, words) {
			return true
		}
	}
	return false
}
