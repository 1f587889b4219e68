// Package wait watches a cluster until a set of objects is ready, or cannot become so. It does not depend on Helm.
package wait

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/rest"

	"kverdict.io/helm/internal/api"
	"kverdict.io/helm/internal/words"
	"kverdict.io/kverdict"
)

const (
	// Past this many watches of a kind in a namespace, one watch of them all costs the server less.
	mostNarrowWatches = 8
	// How long to try a server that has never answered.
	firstContact = 10 * time.Second
)

// Options adjust [Until].
type Options struct {
	// CheckOptions name the targets, and say what ready means. Now and Complete are not used.
	kverdict.CheckOptions
	// KeepWaiting goes on when only a person can help, as with a Rollout that waits to be promoted.
	KeepWaiting bool
	// OnChange gets each new verdict on a target.
	OnChange func(kverdict.Verdict)
}

var errListing = errors.New("the list has not arrived")

type waiting struct {
	Options
	tracker *kverdict.Tracker
	client  *api.Client
	// watches has, for each query, what keeps it from being answered: nil if nothing does.
	watches map[kverdict.Query]error
	news    chan news
	// changes are held back while a list is outstanding, when they mostly say what has not arrived yet.
	changes []kverdict.Verdict
	// silence fires if the server has never answered. It is nil once it has.
	silence <-chan time.Time
}

// Until watches the targets, and whatever their verdicts need, until all are Ready. It returns an [*Error] as soon
// as one has failed or only a person can help, and otherwise when the context ends. It never writes.
//
// It returns another error if a target could never be found, or if the server refuses the credentials or does not
// answer at all in ten seconds. Once the server has answered, every failure is retried.
func Until(ctx context.Context, engine *kverdict.Engine, config *rest.Config, options Options) (kverdict.Report, error) {
	client, err := api.New(config)
	if err != nil {
		return kverdict.Report{}, err
	}
	// The Tracker must still answer after the context has ended, to say why.
	lasting := context.WithoutCancel(ctx)
	options.Now, options.Complete = time.Time{}, kverdict.CheckOptions{}.Complete
	tracker, err := engine.NewTracker(lasting, options.CheckOptions)
	if err != nil {
		return kverdict.Report{}, err
	}
	defer tracker.Close()
	if report, err := vetTargets(lasting, tracker); err != nil {
		return report, err
	}

	w := &waiting{
		Options: options, tracker: tracker, client: client,
		watches: map[kverdict.Query]error{}, news: make(chan news, 256), silence: time.After(firstContact),
	}
	outlook, err := w.run(ctx, lasting)
	if err != nil {
		return kverdict.Report{}, err
	}
	report, err := tracker.Report(lasting)
	if err != nil || outlook.Prospect == kverdict.ProspectReady {
		return report, err
	}
	failure := &Error{Outlook: outlook, Report: report, Unseen: w.unseen()}
	if outlook.Prospect == kverdict.ProspectPending {
		failure.cause = ctx.Err()
	}
	return report, failure
}

func vetTargets(ctx context.Context, fresh *kverdict.Tracker) (kverdict.Report, error) {
	report, err := fresh.Report(ctx)
	if err != nil || len(report.Errors) > 0 || len(report.Verdicts) == 0 {
		return report, errors.Join(err, errors.New("there are no targets, or their manifest cannot be read"))
	}
	impossible := func(target kverdict.ObjectRef, why string) (kverdict.Report, error) {
		return report, errors.New(words.Plain(fmt.Sprintf("cannot wait for %s: %s", target, why)))
	}
	for _, verdict := range report.Verdicts {
		if verdict.Object.APIVersion == "" {
			return impossible(verdict.Object, "its kind is not well known; name it in a manifest")
		}
	}
	outlook, err := fresh.Outlook(ctx)
	if len(outlook.Blockers) > 0 {
		return impossible(outlook.Blockers[0].Object, outlook.Blockers[0].Remedy)
	}
	return report, err
}

func (w *waiting) run(ctx, lasting context.Context) (kverdict.Outlook, error) {
	ctx, stopWatches := context.WithCancel(ctx)
	defer stopWatches()
	for {
		needs, err := w.tracker.Needs(lasting)
		if err != nil {
			return kverdict.Outlook{}, err
		}
		w.startWatches(ctx, needs)
		outlook, err := w.tracker.Outlook(lasting)
		if err != nil {
			return outlook, err
		}
		// A kind that fails may recover, and hides no failure of another.
		if outlook.Prospect != kverdict.ProspectFailed && w.hasWatch(api.ErrFailing) {
			outlook.Prospect, outlook.Blockers = kverdict.ProspectPending, nil
		}
		if w.isCurrent() {
			w.announce()
			if outlook.Prospect != kverdict.ProspectPending && (outlook.Prospect != kverdict.ProspectBlocked || !w.KeepWaiting) {
				return outlook, nil
			}
		}

		var recheck <-chan time.Time
		if !outlook.RecheckAt.IsZero() {
			recheck = time.After(time.Until(outlook.RecheckAt))
		}
		select {
		case <-ctx.Done():
			outlook.Prospect = kverdict.ProspectPending
			return outlook, nil
		case <-w.silence:
			// A first list may take long.
			if w.silence = nil; !w.client.HasAnswered() {
				err = fmt.Errorf("cannot reach the API server: %s", strings.Join(w.unseen(), "; "))
			}
		case <-recheck:
			err = w.absorb(w.tracker.Tick(lasting, time.Time{}))
		case n := <-w.news:
			for err = w.hear(lasting, n); err == nil && len(w.news) > 0 && ctx.Err() == nil; {
				err = w.hear(lasting, <-w.news)
			}
		}
		if err != nil {
			return outlook, err
		}
	}
}

func (w *waiting) hear(ctx context.Context, n news) error {
	w.watches[n.query] = n.err
	if n.err == nil || isRefusal(n.err) || errors.Is(n.err, api.ErrNotServed) {
		w.silence = nil
	}
	switch {
	case errors.Is(n.err, api.ErrUnauthorized) && w.silence != nil:
		return n.err
	// The group of a CRD has a dot in its name, so this kind will never come.
	case errors.Is(n.err, api.ErrNotServed) && !strings.Contains(n.query.APIVersion, "."):
		return fmt.Errorf("the API server does not serve %q in %q", n.query.Kind, n.query.APIVersion)
	case n.list != nil:
		return w.absorb(w.tracker.Replace(ctx, n.query, n.list))
	case n.event != nil:
		return w.absorb(w.tracker.ApplyFrom(ctx, n.query, n.event))
	case errors.Is(n.err, api.ErrNotServed):
		return w.absorb(w.tracker.Replace(ctx, n.query, []byte("[]")))
	case isRefusal(n.err):
		return w.absorb(w.tracker.Deny(ctx, n.query))
	}
	return nil
}

func (w *waiting) absorb(update kverdict.Update, err error) error {
	for _, change := range update.Changes {
		if change.Verdict != nil && change.Verdict.Decisive {
			w.changes = slices.DeleteFunc(w.changes, func(earlier kverdict.Verdict) bool { return earlier.Object == change.Object })
			w.changes = append(w.changes, *change.Verdict)
		}
	}
	return err
}

func (w *waiting) announce() {
	for _, verdict := range w.changes {
		if w.OnChange != nil {
			w.OnChange(verdict)
		}
	}
	w.changes = nil
}

func widened(query kverdict.Query) kverdict.Query {
	query.Name, query.LabelSelector = "", ""
	return query
}

func (w *waiting) startWatches(ctx context.Context, needs []kverdict.Query) {
	// A list that is on its way may make more of them needless.
	if w.hasWatch(errListing) {
		return
	}
	counts := map[kverdict.Query]int{}
	for query := range w.watches {
		counts[widened(query)]++
	}
	for _, query := range needs {
		counts[widened(query)]++
	}
	for _, query := range needs {
		// A role may grant some names of a kind and not the rest.
		if wide := widened(query); counts[wide] > mostNarrowWatches && !errors.Is(w.watches[wide], api.ErrForbidden) {
			query = wide
		}
		if _, isRunning := w.watches[query]; !isRunning {
			w.watches[query] = errListing
			go follow(ctx, w.client, query, w.news)
		}
	}
}

func (w *waiting) hasWatch(state error) bool {
	for _, err := range w.watches {
		if errors.Is(err, state) {
			return true
		}
	}
	return false
}

func (w *waiting) isCurrent() bool {
	for _, err := range w.watches {
		if err != nil && !isRefusal(err) && !errors.Is(err, api.ErrNotServed) {
			return false
		}
	}
	return true
}

func (w *waiting) unseen() []string {
	var lines []string
	for query, err := range w.watches {
		// A supporting kind that the cluster lacks, as most lack Rollouts, hides nothing.
		if err != nil && (query.Name != "" || !errors.Is(err, api.ErrNotServed)) {
			lines = append(lines, words.Plain(fmt.Sprintf("cannot list %s in %s: %v", query.Kind, query.APIVersion, err)))
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
