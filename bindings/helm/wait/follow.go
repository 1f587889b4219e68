package wait

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"kverdict.io/helm/internal/api"
	"kverdict.io/kverdict"
)

const (
	// The server ends each watch after this long, which bounds how long a dead connection can go unnoticed.
	watchSeconds = 50
	patience     = time.Minute
	retryPause   = time.Second
	// A server that has just started refuses until it has read its roles.
	doubtedRefusals = 3
)

// news has a list, an event or an error.
type news struct {
	query       kverdict.Query
	list, event []byte
	err         error
}

type versioned struct {
	Metadata struct{ ResourceVersion string }
}

var errExpired = errors.New("a watch has expired")

// follow keeps one query answered until the context ends.
func follow(ctx context.Context, client *api.Client, query kverdict.Query, out chan<- news) {
	tell := func(n news) {
		n.query = query
		select {
		case out <- n:
		case <-ctx.Done():
		}
	}
	for refusals := 0; ctx.Err() == nil; {
		err := listAndWatch(ctx, client, query, tell)
		if !isRefusal(err) {
			refusals = 0
		} else if refusals++; refusals <= doubtedRefusals {
			err = errListing
		}
		if err != nil {
			tell(news{err: err})
		}
		sleep(ctx, retryPause)
	}
}

func isRefusal(err error) bool {
	return errors.Is(err, api.ErrForbidden) || errors.Is(err, api.ErrFailing)
}

func listAndWatch(ctx context.Context, client *api.Client, query kverdict.Query, tell func(news)) error {
	limited, cancel := context.WithTimeout(ctx, patience)
	list, err := client.List(limited, query)
	cancel()
	var latest versioned
	if err == nil {
		err = json.Unmarshal(list, &latest)
	}
	if err != nil {
		return err
	}
	tell(news{list: list})
	for err == nil {
		err = watch(ctx, client, query, &latest, tell)
		sleep(ctx, retryPause/4)
	}
	// Some roles, and some aggregated APIs, can list and not watch. Listing again is then a poll.
	if errors.Is(err, api.ErrForbidden) {
		return nil
	}
	return err
}

// watch returns nil if the next one can go on from latest.
func watch(ctx context.Context, client *api.Client, query kverdict.Query, latest *versioned, tell func(news)) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	body, err := client.Watch(ctx, query, latest.Metadata.ResourceVersion, watchSeconds)
	if err != nil {
		return err
	}
	defer body.Close()
	for decoder := json.NewDecoder(body); ; {
		var raw json.RawMessage
		if decoder.Decode(&raw) != nil {
			return ctx.Err()
		}
		var event struct {
			Type   string
			Object versioned
		}
		if json.Unmarshal(raw, &event) != nil || event.Type == "ERROR" {
			return errExpired
		}
		*latest = event.Object
		tell(news{event: raw})
	}
}

func sleep(ctx context.Context, pause time.Duration) {
	select {
	case <-time.After(pause):
	case <-ctx.Done():
	}
}
