// Package statusreader gives kverdict's verdicts to kstatus's poller, as Flux's libraries use it.
//
// It suits a poller, which asks again at every interval. Helm's watcher does not ask when only a Service's
// slices change, so for Helm use the package above this one.
package statusreader

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/event"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/cli-utils/pkg/object"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"kverdict.io/helm/internal/api"
	"kverdict.io/helm/internal/words"
	"kverdict.io/kverdict"
)

// A longer pause between two reads of an object means that another poll has begun.
const longestPause = time.Minute

// Options say what ready means, as those of [kverdict.CheckOptions] do.
type Options struct {
	Policy   []byte
	Evidence []byte
	Require  kverdict.Level
}

// streak is an unbroken run of reads of one generation that found it Failed.
type streak struct {
	uid         types.UID
	generation  int64
	first, last time.Time
}

type reader struct {
	engine  *kverdict.Engine
	mapper  meta.RESTMapper
	options kverdict.CheckOptions
	// The poller's own reader caches only a workload's ReplicaSets and Pods, and has no slices to give.
	client *api.Client
	// streaks has the objects that were Failed when last read.
	streaks sync.Map
}

// New makes a reader for every kind.
func New(verdicts *kverdict.Engine, config *rest.Config, mapper meta.RESTMapper, options Options) (engine.StatusReader, error) {
	client, err := api.New(config)
	if err != nil {
		return nil, err
	}
	check := kverdict.CheckOptions{Policy: options.Policy, Evidence: options.Evidence, Require: options.Require, Translate: true}
	return &reader{engine: verdicts, mapper: mapper, options: check, client: client}, nil
}

func (*reader) Supports(schema.GroupKind) bool { return true }

func (r *reader) ReadStatus(ctx context.Context, cluster engine.ClusterReader, id object.ObjMetadata) (*event.ResourceStatus, error) {
	var live unstructured.Unstructured
	mapping, err := r.mapper.RESTMapping(id.GroupKind)
	if err == nil {
		live.SetGroupVersionKind(mapping.GroupVersionKind)
		err = cluster.Get(ctx, types.NamespacedName{Namespace: id.Namespace, Name: id.Name}, &live)
	}
	if apierrors.IsNotFound(err) {
		r.streaks.Delete(id)
		return &event.ResourceStatus{Identifier: id, Status: status.NotFoundStatus, Message: "it does not exist"}, nil
	}
	if err != nil {
		return unknown(ctx, id, err)
	}
	return r.ReadStatusForObject(ctx, cluster, &live)
}

func (r *reader) ReadStatusForObject(ctx context.Context, _ engine.ClusterReader, live *unstructured.Unstructured) (*event.ResourceStatus, error) {
	id, now := object.UnstructuredToObjMetadata(live), time.Now()
	current := streak{live.GetUID(), live.GetGeneration(), now, now}
	if held, isHeld := r.streaks.LoadAndDelete(id); isHeld {
		if earlier := held.(streak); earlier.uid == current.uid && earlier.generation == current.generation && now.Sub(earlier.last) < longestPause {
			current.first = earlier.first
		}
	}
	verdict, outlook, err := r.judge(ctx, live, current.first, now)
	if verdict.Status == kverdict.StatusFailed {
		r.streaks.Store(id, current)
	}
	if err != nil {
		return unknown(ctx, id, err)
	}
	result := &event.ResourceStatus{Identifier: id, Resource: live, Status: status.Status(verdict.Translation.Kstatus), Message: words.Explain(verdict)}
	// Callers give up at the first Failed, and the next object to be applied may yet cure this one.
	if verdict.Status == kverdict.StatusFailed && outlook.Prospect != kverdict.ProspectFailed {
		result.Status = status.InProgressStatus
	}
	// Flux's errors quote this, and never the message.
	if result.Status != status.CurrentStatus {
		result.Error = errors.New(result.Message)
	}
	return result, nil
}

// judge lets a Tracker see the object from since until now, so that it knows how long a failure has lasted.
func (r *reader) judge(ctx context.Context, live *unstructured.Unstructured, since, now time.Time) (verdict kverdict.Verdict, outlook kverdict.Outlook, err error) {
	options := r.options
	options.Now = since
	if options.TargetsFrom, err = json.Marshal(live); err != nil {
		return
	}
	tracker, err := r.engine.NewTracker(ctx, options)
	if err != nil {
		return
	}
	defer tracker.Close()
	if _, err = tracker.Apply(ctx, options.TargetsFrom); err != nil {
		return
	}
	// Time can make a verdict need more, so it answers before and after.
	for _, moment := range []time.Time{since, now} {
		if _, err = tracker.Tick(ctx, moment); err != nil {
			return
		}
		if err = r.answerNeeds(ctx, tracker); err != nil {
			return
		}
	}
	report, err := tracker.Report(ctx)
	if err != nil {
		return
	}
	for _, each := range report.Verdicts {
		if each.Decisive {
			verdict = each
		}
	}
	if len(report.Errors) > 0 {
		return verdict, outlook, errors.New(report.Errors[0].Message)
	}
	outlook, err = tracker.Outlook(ctx)
	return
}

func (r *reader) answerNeeds(ctx context.Context, tracker *kverdict.Tracker) error {
	for {
		needs, err := tracker.Needs(ctx)
		if err != nil || len(needs) == 0 {
			return err
		}
		var update kverdict.Update
		switch list, failure := r.client.List(ctx, needs[0]); {
		case errors.Is(failure, api.ErrForbidden):
			update, err = tracker.Deny(ctx, needs[0])
		case errors.Is(failure, api.ErrNotServed):
			update, err = tracker.Replace(ctx, needs[0], []byte("[]"))
		case failure != nil:
			err = failure
		default:
			update, err = tracker.Replace(ctx, needs[0], list)
		}
		if err != nil {
			return err
		}
		if update.Relist {
			return errors.New(update.Errors[0].Message)
		}
	}
}

// unknown reports a fault in the status, as kstatus's own readers do: returning it would end the whole poll.
func unknown(ctx context.Context, id object.ObjMetadata, err error) (*event.ResourceStatus, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return &event.ResourceStatus{Identifier: id, Status: status.UnknownStatus, Error: err}, nil
}
