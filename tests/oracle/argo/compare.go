package argo

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// selection is the part of a Service that a Rollout writes. An absent key differs from an empty one.
type selection struct{ hash, manager string }

const absent = "(absent)"

func selectionOf(service *corev1.Service) selection {
	value := func(values map[string]string, key string) string {
		if value, ok := values[key]; ok {
			return value
		}
		return absent
	}
	return selection{value(service.Spec.Selector, hashKey), value(service.Annotations, managedByKey)}
}

// outcome is each Service after a reconcile, by name.
type outcome map[string]selection

type comparison struct {
	state  *state
	theirs reconciled
	ours   decision
	// explanation names the differences that account for a disagreement. It is empty if none do.
	explanation []string
}

func (c comparison) agrees() bool { return maps.Equal(c.theirs.services, c.ours.services) }

func (c comparison) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s %v", c.state.namespace(), c.state.oddities)
	for _, service := range c.state.services {
		fmt.Fprintf(&text, "\n  %s: was %v, controller %v, kverdict %v",
			service.Name, selectionOf(service), c.theirs.services[service.Name], c.ours.services[service.Name])
	}
	if c.theirs.failure != "" {
		fmt.Fprintf(&text, "\n  controller: %s", c.theirs.failure)
	}
	for _, note := range append(c.ours.Holds, c.ours.Warnings...) {
		fmt.Fprintf(&text, "\n  kverdict: %s: %s", note.Reason, note.Message)
	}
	return text.String()
}

// compare gives the states to both sides, and explains what disagreements it can.
func compare(states []*state) ([]comparison, error) {
	comparisons, err := runBoth(states)
	if err != nil {
		return nil, err
	}
	return comparisons, explain(comparisons)
}

func runBoth(states []*state) ([]comparison, error) {
	var decisions []decision
	decided := make(chan error)
	go func() {
		var err error
		decisions, err = decide(states)
		decided <- err
	}()
	results, err := reconcile(states)
	if err := errors.Join(err, <-decided); err != nil {
		return nil, err
	}
	comparisons := make([]comparison, len(states))
	for i, s := range states {
		comparisons[i] = comparison{state: s, theirs: results[i], ours: decisions[i]}
	}
	return comparisons, nil
}

// explain accepts a disagreement only if it goes away with its cause. Each named difference is tried alone, and
// then all of them together.
func explain(comparisons []comparison) error {
	type trial struct {
		of    *comparison
		names []string
	}
	var trials []trial
	var states []*state
	try := func(c *comparison, causes []difference) {
		s := c.state.in(fmt.Sprintf("trial-%d", len(trials)))
		var names []string
		for _, cause := range causes {
			if cause.remove(s, c) {
				names = append(names, cause.name)
			}
		}
		if len(names) > 0 {
			trials, states = append(trials, trial{c, names}), append(states, s)
		}
	}
	for i := range comparisons {
		if c := &comparisons[i]; !c.agrees() {
			for j := range differences {
				try(c, differences[j:j+1])
			}
			try(c, differences)
		}
	}
	results, err := runBoth(states)
	for i, result := range results {
		if trial := trials[i]; result.agrees() && trial.of.explanation == nil {
			trial.of.explanation = trial.names
		}
	}
	return err
}
