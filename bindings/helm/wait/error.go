package wait

import (
	"fmt"
	"slices"
	"strings"

	"kverdict.io/helm/internal/words"
	"kverdict.io/kverdict"
)

const mostNamed = 10

// Error is a wait that did not end in Ready. Its text names each target that is not, with its cause.
type Error struct {
	// Outlook says why it ended. Its Prospect is Pending if the context ended first.
	Outlook kverdict.Outlook
	// Report has the last verdicts.
	Report kverdict.Report
	// Unseen says what could not be listed, and why.
	Unseen []string

	cause error
}

// Unwrap returns the context's error, if that is what ended the wait.
func (e *Error) Unwrap() error { return e.cause }

func (e *Error) Error() string {
	headline := "the release has failed"
	if e.cause != nil {
		headline = "the release is not ready: " + e.cause.Error()
	} else if e.Outlook.Prospect == kverdict.ProspectBlocked {
		headline = "the release needs a person"
	}
	var failed, others []string
	for _, verdict := range e.Report.Verdicts {
		line := fmt.Sprintf("%s %s: %s", words.Plain(verdict.Object.String()), verdict.Status, words.Explain(verdict))
		if verdict.Decisive && verdict.Status == kverdict.StatusFailed {
			failed = append(failed, line)
		} else if verdict.Decisive && verdict.Status != kverdict.StatusReady {
			others = append(others, line)
		}
	}
	for _, blocker := range e.Outlook.Blockers {
		others = append(others, words.Plain(blocker.Object.String()+": "+blocker.Remedy))
	}
	for _, unreadable := range e.Report.Errors {
		others = append(others, words.Plain(unreadable.Message))
	}
	lines := slices.Concat(failed, others)
	if len(lines) > mostNamed {
		lines = append(lines[:mostNamed], fmt.Sprintf("and %d more", len(lines)-mostNamed))
	}
	return strings.Join(slices.Concat([]string{headline}, lines, e.Unseen), "\n  ")
}
