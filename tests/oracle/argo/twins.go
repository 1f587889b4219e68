package argo

import (
	"slices"

	"github.com/argoproj/argo-rollouts/utils/hash"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// hasHashMatch says whether one of the Rollout's ReplicaSets has the hash of the present template.
func (s *state) hasHashMatch() bool {
	wanted := hash.ComputePodTemplateHash(&s.template, s.rollout.Status.CollisionCount)
	return slices.ContainsFunc(s.replicaSets, func(rs *appsv1.ReplicaSet) bool {
		owner := metav1.GetControllerOf(rs)
		return hashOf(rs) == wanted && (owner == nil || owner.UID == s.rollout.UID)
	})
}

// setNamedTwinApart changes the template of the ReplicaSet that the status names, if another has the same one.
func (s *state) setNamedTwinApart() bool {
	for _, named := range s.replicaSets {
		isTwin := func(rs *appsv1.ReplicaSet) bool {
			return rs != named && rs.Spec.Template.Spec.Containers[0].Image == named.Spec.Template.Spec.Containers[0].Image
		}
		if hashOf(named) == s.rollout.Status.CurrentPodHash && slices.ContainsFunc(s.replicaSets, isTwin) {
			named.Spec.Template.Spec.Containers[0].Image = "apart"
			return true
		}
	}
	return false
}
