// Package argo compares the selector patches of kverdict with those of the Argo Rollouts controller.
package argo
