package argo

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
)

// decision is kverdict's answer for one Rollout.
type decision struct {
	Object  struct{ Namespace string }
	Patches []struct {
		Object struct{ Name string }
		Role   string
		Patch  json.RawMessage
	}
	Holds    []struct{ Reason, Message string }
	Warnings []struct{ Reason, Message string }

	services outcome
}

// decide asks kverdict about the states, in one call for each distinct time.
func decide(states []*state) ([]decision, error) {
	byTime := map[time.Time][]*state{}
	for _, s := range states {
		byTime[s.now] = append(byTime[s.now], s)
	}
	byNamespace := map[string]decision{}
	for now, group := range byTime {
		answers, err := selectorPatches(now, group)
		if err != nil {
			return nil, err
		}
		for _, answer := range answers {
			byNamespace[answer.Object.Namespace] = answer
		}
	}
	decisions := make([]decision, len(states))
	for i, s := range states {
		answer, ok := byNamespace[s.namespace()]
		if !ok {
			return nil, fmt.Errorf("kverdict says nothing about %s", s.namespace())
		}
		if err := answer.applyTo(s.services); err != nil {
			return nil, fmt.Errorf("%s: %w", s.namespace(), err)
		}
		decisions[i] = answer
	}
	return decisions, nil
}

func selectorPatches(now time.Time, states []*state) ([]decision, error) {
	input, err := marshal(states...)
	if err != nil {
		return nil, err
	}
	binary := cmp.Or(os.Getenv("KVERDICT"), "../../../target/debug/kverdict")
	command := exec.Command(binary, "selector-patches", "--now", now.Format(time.RFC3339), "--complete=*,AnalysisRun", "-o", "json")
	command.Stdin, command.Stderr = bytes.NewReader(input), os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s, which `cargo build -p kverdict-cli` builds: %w", binary, err)
	}
	var report struct{ Rollouts []decision }
	err = json.Unmarshal(output, &report)
	return report.Rollouts, err
}

// applyTo applies the bodies of the patches, so that what is compared is what a user would send.
func (d *decision) applyTo(services []*corev1.Service) error {
	d.services = outcome{}
	for _, service := range services {
		for _, patch := range d.Patches {
			if patch.Object.Name != service.Name {
				continue
			}
			before, err := json.Marshal(service)
			if err != nil {
				return err
			}
			after, err := strategicpatch.StrategicMergePatch(before, patch.Patch, service)
			if err != nil {
				return err
			}
			service = &corev1.Service{}
			if err := json.Unmarshal(after, service); err != nil {
				return err
			}
		}
		d.services[service.Name] = selectionOf(service)
	}
	return nil
}
