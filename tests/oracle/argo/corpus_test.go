package argo

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

type corpusCase struct {
	ID      string
	Objects []json.RawMessage
	Now     time.Time
	Expect  struct {
		Switch map[string]string
		Adopt  []string
	}
}

func TestCorpus(t *testing.T) {
	file, err := os.ReadFile("../../corpus/rollout/selectors.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	var cases []*corpusCase
	var states []*state
	for line := range bytes.Lines(file) {
		c := decode[corpusCase](t, line)
		cases, states = append(cases, c), append(states, c.state(t))
	}
	comparisons, err := compare(states)
	if err != nil {
		t.Fatal(err)
	}
	counts := tally{}
	for i, c := range comparisons {
		counts.add(c)
		switch {
		case c.agrees() && cases[i].isLabelled(c):
			counts["labels confirmed"]++
		case c.agrees():
			t.Errorf("both sides contradict the label %v: %v", cases[i].Expect, c)
		case c.explanation == nil:
			t.Errorf("unexplained: %v", c)
		default:
			t.Logf("%v, label confirmed: %v: %v", c.explanation, cases[i].isLabelled(c), c)
		}
	}
	t.Log(counts)
}

// isLabelled says whether the controller did what the case expects. Labels also count patches that cancel out.
func (c *corpusCase) isLabelled(seen comparison) bool {
	switched, adopted := map[string]string{}, []string{}
	for _, service := range seen.state.services {
		after := seen.theirs.services[service.Name]
		if seen.theirs.patched[service.Name] {
			switched[service.Name] = after.hash
		}
		if after.manager != selectionOf(service).manager {
			adopted = append(adopted, service.Name)
		}
	}
	slices.Sort(adopted)
	return maps.Equal(switched, c.Expect.Switch) && slices.Equal(adopted, slices.Sorted(slices.Values(c.Expect.Adopt)))
}

func (c *corpusCase) state(t *testing.T) *state {
	s := &state{now: c.Now}
	for _, object := range c.Objects {
		switch kind := decode[metav1.TypeMeta](t, object).Kind; kind {
		case "Rollout":
			s.rollout = decode[v1alpha1.Rollout](t, object)
		case "ReplicaSet":
			s.replicaSets = append(s.replicaSets, decode[appsv1.ReplicaSet](t, object))
		case "Service":
			s.services = append(s.services, decode[corev1.Service](t, object))
		default:
			t.Fatalf("%s has a %s", c.ID, kind)
		}
	}
	s.template = s.rollout.Spec.Template
	// The corpus leaves the AnalysisRun out, and takes it to be as the status says.
	s.supplyAnalysisRun()
	return s.in(c.ID)
}

func decode[T any](t *testing.T, text []byte) *T {
	value := new(T)
	if err := json.Unmarshal(text, value); err != nil {
		t.Fatal(err)
	}
	return value
}
