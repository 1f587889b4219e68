package argo

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const (
	quickStates = 3000
	batchSize   = 2000
	maxReports  = 20
)

// What every run must reach, so that a change to the generator cannot quietly narrow it.
var mustReach = map[string]string{
	"patch": "active preview stable canary ping pong",
	"hold": `UpToDate RolloutDeleting InvalidSpec WorkloadMissing ServiceMissing SelectorMismatch ManagedByAnother
		NewReplicaSetMissing ReplicasUnset ConditionsLag Scaling TemplateChanged StepsChanged Paused AnalysisInconclusive
		NotAvailable NotAtFullScale AwaitingPromotion AwaitingAutoPromotion AwaitingAnalysis StableReplicaSetMissing
		DynamicRollback PingPongIdle`,
	"warning": `SelectorMismatch MovesToNoPods StaysOnNoPods StaysOnOldRevision SelectsEveryRevision AbortFlaps
		AbortLeavesTraffic PromotionSkipsChecks StablePartlyAvailable StableMovesBehindALB HashKeptAtZero
		MatchedByTemplateOnly Assumed`,
}

func TestGenerated(t *testing.T) {
	total, seed := setting(t, "STATES", quickStates), setting(t, "SEED", 1)
	counts := tally{}
	for start := 0; start < total; start += batchSize {
		var states []*state
		for index := start; index < min(start+batchSize, total); index++ {
			states = append(states, generate(seed, index))
		}
		comparisons, err := compare(states)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range comparisons {
			counts.add(c)
			if !c.agrees() {
				save(t, c)
			}
			if !c.agrees() && c.explanation == nil && counts["difference unexplained"] <= maxReports {
				t.Errorf("unexplained: %v", c)
			}
		}
	}
	t.Log(counts)
	for _, d := range differences {
		t.Logf("%s: %s", d.name, d.reason)
	}
	for kind, names := range mustReach {
		for _, name := range strings.Fields(names) {
			if total >= quickStates && counts[kind+" "+name] == 0 {
				t.Errorf("no state reaches the %s %s", kind, name)
			}
		}
	}
}

// save writes a state that the sides disagree on, and their answers, to the folder SAVE, if that is set.
func save(t *testing.T, c comparison) {
	folder := os.Getenv("SAVE")
	if folder == "" {
		return
	}
	objects, err := marshal(c.state)
	if err != nil {
		t.Fatal(err)
	}
	stem := filepath.Join(folder, strings.Join(append(c.explanation, c.state.namespace()), "."))
	for name, content := range map[string][]byte{stem + ".json": objects, stem + ".txt": []byte(c.String() + "\n")} {
		if err := os.WriteFile(name, content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func setting(t *testing.T, name string, fallback int) int {
	text := os.Getenv(name)
	if text == "" {
		return fallback
	}
	value, err := strconv.Atoi(text)
	if err != nil || value < 1 {
		t.Fatalf("%s must be a positive number, not %q", name, text)
	}
	return value
}
