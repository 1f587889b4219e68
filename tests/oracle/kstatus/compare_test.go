// Package kstatus compares kverdict with the real kstatus module, and keeps the manual's figures true.
// UPDATE_DOCS=1 go test rewrites them.
package kstatus

import (
	"bytes"
	"cmp"
	"context"
	stdjson "encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"kverdict.io/kverdict"
)

const page, opening, closing = "../../../docs/comparison.md", "<!-- measured -->\n", "<!-- end -->"

var ctx = context.Background()

// wordFor translates an expected status, so that kstatus is scored in its own words.
var wordFor = map[kverdict.Status]string{
	"Ready": "Current", "Progressing": "InProgress", "Suspended": "InProgress", "Failed": "Failed",
	"Terminating": "Terminating", "Unknown": "Unknown", "Missing": "NotFound",
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func corpus[Case any](name string) (cases []Case) {
	for line := range bytes.Lines(must(os.ReadFile("../../corpus/" + name))) {
		var c Case
		must(0, stdjson.Unmarshal(line, &c))
		cases = append(cases, c)
	}
	return cases
}

func decode(raw []byte) *unstructured.Unstructured {
	var object unstructured.Unstructured
	must(0, json.Unmarshal(raw, &object.Object))
	return &object
}

// theirs reads an error as Unknown, as kstatus's own readers do.
func theirs(object *unstructured.Unstructured) string {
	result, err := status.Compute(object)
	if err != nil {
		return "Unknown"
	}
	return string(result.Status)
}

func reports(engine *kverdict.Engine) string {
	type report struct {
		ID      string
		Objects []stdjson.RawMessage
		Target  struct{ Kind, Name string }
		Expect  []kverdict.Status
		Now     time.Time
	}
	var rows strings.Builder
	var right, falselyReady [2]int
	cases := corpus[report]("reports/readiness.jsonl")
	for _, c := range cases {
		now := cmp.Or(c.Now, time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC))
		options := kverdict.CheckOptions{Now: now, Complete: kverdict.Completeness{Everything: true}, Targets: []string{c.Target.Kind + "/" + c.Target.Name}}
		ours := must(engine.Check(ctx, must(stdjson.Marshal(c.Objects)), options)).Status
		answers := [2]string{wordFor[ours]}
		for _, raw := range c.Objects {
			if object := decode(raw); object.GetKind() == c.Target.Kind && object.GetName() == c.Target.Name {
				// kstatus reads the clock, so it is shown an object of the age that the case means.
				if created := object.GetCreationTimestamp(); !created.IsZero() {
					created.Time = time.Now().Add(created.Sub(now))
					object.SetCreationTimestamp(created)
				}
				answers[1] = theirs(object)
			}
		}
		for tool, answer := range answers {
			if slices.ContainsFunc(c.Expect, func(expected kverdict.Status) bool { return wordFor[expected] == answer }) {
				right[tool]++
			} else if answer == "Current" {
				falselyReady[tool]++
			}
		}
		if answers[0] != answers[1] {
			expected := strings.ReplaceAll(strings.Trim(fmt.Sprint(c.Expect), "[]"), " ", " or ")
			fmt.Fprintf(&rows, "| %s | %s | %s | %s |\n", c.ID, expected, ours, answers[1])
		}
	}
	return fmt.Sprintf("| Of %d report cases | kverdict | kstatus |\n| --- | --- | --- |\n| As labelled | %d | %d |\n| A false Ready | %d | %d |\n\n"+
		"| Where they differ | Label | kverdict | kstatus |\n| --- | --- | --- | --- |\n%s",
		len(cases), right[0], right[1], falselyReady[0], falselyReady[1], rows.String())
}

func stories(engine *kverdict.Engine) string {
	type story struct {
		ID     string
		Events []stdjson.RawMessage
	}
	table := "| Story | Object | Events after which they differ | kverdict | kstatus |\n| --- | --- | --- | --- | --- |\n"
	for _, s := range corpus[story]("network/lifecycle.jsonl") {
		tracker := must(engine.NewTracker(ctx, kverdict.CheckOptions{Namespace: s.ID, Complete: kverdict.Completeness{Everything: true}, Targets: []string{"svc/web", "deploy/web"}}))
		latest := map[string]string{"Service": "NotFound", "Deployment": "NotFound"}
		counts, order := map[[3]string]int{}, [][3]string{}
		for _, raw := range s.Events {
			must(tracker.Apply(ctx, raw))
			var event struct {
				Type   string
				Object stdjson.RawMessage
			}
			must(0, stdjson.Unmarshal(raw, &event))
			object := decode(event.Object)
			if latest[object.GetKind()] = theirs(object); event.Type == "DELETED" {
				latest[object.GetKind()] = "NotFound"
			}
			for _, verdict := range must(tracker.Report(ctx)).Verdicts {
				if key := [3]string{verdict.Object.Kind, string(verdict.Status), latest[verdict.Object.Kind]}; verdict.Decisive && wordFor[verdict.Status] != key[2] {
					if counts[key]++; counts[key] == 1 {
						order = append(order, key)
					}
				}
			}
		}
		tracker.Close()
		for _, key := range order {
			table += fmt.Sprintf("| %s | %s | %d of %d | %s | %s |\n", s.ID, key[0], counts[key], len(s.Events), key[1], key[2])
		}
	}
	return table
}

func TestTheComparisonIsAsMeasured(t *testing.T) {
	engine := must(kverdict.New(ctx, kverdict.Config{}))
	defer engine.Close()
	measured := reports(engine) + "\n" + stories(engine)
	before, rest, _ := strings.Cut(string(must(os.ReadFile(page))), opening)
	recorded, after, _ := strings.Cut(rest, closing)
	if os.Getenv("UPDATE_DOCS") != "" {
		must(0, os.WriteFile(page, []byte(before+opening+measured+closing+after), 0o644))
	} else if recorded != measured {
		t.Errorf("the page is out of date: run UPDATE_DOCS=1 go test. Measured:\n%s", measured)
	}
}
