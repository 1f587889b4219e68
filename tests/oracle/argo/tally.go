package argo

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// tally counts the states in which each thing was seen.
type tally map[string]int

func (t tally) add(c comparison) {
	seen := map[string]bool{"states": true}
	for _, patch := range c.ours.Patches {
		seen["patch "+patch.Role], seen["states with a patch"] = true, true
	}
	for _, hold := range c.ours.Holds {
		seen["hold "+hold.Reason] = true
	}
	for _, warning := range c.ours.Warnings {
		seen["warning "+warning.Reason] = true
	}
	for _, service := range c.state.services {
		before, after := selectionOf(service), c.theirs.services[service.Name]
		if before.manager != after.manager {
			seen["controller adopts"] = true
		}
		if c.theirs.patched[service.Name] && before == after {
			seen["controller's patches cancel out"] = true
		}
	}
	if c.theirs.failure != "" {
		seen["controller "+failureKind(c.theirs.failure)] = true
	}
	switch {
	case c.agrees():
		seen["states that agree"] = true
	case len(c.explanation) == 0:
		seen["difference unexplained"] = true
	case len(c.explanation) == 1:
		seen["difference "+c.explanation[0]] = true
	default:
		seen["difference of several causes"] = true
	}
	for key := range seen {
		t[key]++
	}
}

var replicaSetName = regexp.MustCompile(`shop-\w+`)

// failureKind keeps refusals apart from other errors, which could be the fault of the fake cluster.
func failureKind(failure string) string {
	if isRefusal(failure) {
		return "refuses the spec"
	}
	return "fails: " + replicaSetName.ReplaceAllString(failure, "NAME")
}

func isRefusal(failure string) bool { return strings.HasPrefix(failure, "spec.") }

func (t tally) String() string {
	var text strings.Builder
	for _, key := range slices.Sorted(maps.Keys(t)) {
		fmt.Fprintf(&text, "\n%7d  %s", t[key], key)
	}
	return text.String()
}
