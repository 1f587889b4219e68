package argo

import replicasetutil "github.com/argoproj/argo-rollouts/utils/replicaset"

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
}
