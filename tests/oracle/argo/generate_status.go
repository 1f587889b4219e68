package argo

import (
	"slices"

	"github.com/argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1"
	"github.com/argoproj/argo-rollouts/utils/conditions"
	corev1 "k8s.io/api/core/v1"
)

// addStatus draws the abort, the promotion and the pauses, and conditions that usually agree with them.
func (g *generator) addStatus() {
	spec, status := &g.rollout.Spec, &g.rollout.Status
	status.ObservedGeneration = pick(g, "4", "4", "4", "4", "4", "3")
	spec.Paused, status.PromoteFull = g.chance(6), g.chance(10)

	aborts, pause := 15, v1alpha1.PauseReasonBlueGreenPause
	if spec.Strategy.Canary != nil {
		aborts, pause = 40, v1alpha1.PauseReasonCanaryPauseStep
	}
	status.Abort = g.chance(aborts)
	if g.chance(30) {
		// The times lie around the end of autoPromotionSeconds.
		start := secondsFromNow(pick(g, -5, -59, -60, -61, -600))
		status.PauseConditions = append(status.PauseConditions, v1alpha1.PauseCondition{Reason: pause, StartTime: start})
	}
	if g.chance(5) {
		reason := pick(g, v1alpha1.PauseReasonInconclusiveAnalysis, v1alpha1.PauseReasonInconclusiveExperiment)
		status.PauseConditions = append(status.PauseConditions, v1alpha1.PauseCondition{Reason: reason, StartTime: secondsFromNow(-5)})
	}
	status.ControllerPause = g.chance(30) || len(status.PauseConditions) > 0 && g.chance(90)

	settleConditions(g.rollout)
	if status.Abort && g.chance(60) {
		setCondition(status, v1alpha1.RolloutProgressing, corev1.ConditionFalse, conditions.RolloutAbortedReason)
	}
	if g.chance(4) {
		reason := pick(g, conditions.RolloutAbortedReason, conditions.RolloutPausedReason, conditions.TimedOutReason)
		setCondition(status, v1alpha1.RolloutProgressing, corev1.ConditionUnknown, reason)
	}
	if g.chance(4) {
		setCondition(status, v1alpha1.RolloutPaused, pick(g, corev1.ConditionTrue, corev1.ConditionFalse), conditions.RolloutPausedReason)
	}
	if g.chance(3) {
		status.Conditions = nil
	}
}

// settleConditions writes conditions that the controller has no reason to update before it reconciles.
func settleConditions(rollout *v1alpha1.Rollout) {
	progress, paused := conditions.ReplicaSetUpdatedReason, corev1.ConditionFalse
	if rollout.Spec.Paused || len(rollout.Status.PauseConditions) > 0 {
		progress, paused = conditions.RolloutPausedReason, corev1.ConditionTrue
	}
	setCondition(&rollout.Status, v1alpha1.RolloutProgressing, corev1.ConditionTrue, progress)
	setCondition(&rollout.Status, v1alpha1.RolloutPaused, paused, conditions.RolloutPausedReason)
}

func setCondition(status *v1alpha1.RolloutStatus, kind v1alpha1.RolloutConditionType, holds corev1.ConditionStatus, reason string) {
	removeCondition(status, kind)
	at := secondsFromNow(-10)
	status.Conditions = append(status.Conditions, v1alpha1.RolloutCondition{
		Type: kind, Status: holds, Reason: reason, LastUpdateTime: at, LastTransitionTime: at,
	})
}

func removeCondition(status *v1alpha1.RolloutStatus, kind v1alpha1.RolloutConditionType) bool {
	before := len(status.Conditions)
	status.Conditions = slices.DeleteFunc(status.Conditions, func(c v1alpha1.RolloutCondition) bool { return c.Type == kind })
	return len(status.Conditions) < before
}
