package argo

import "time"

// stepQueue is a work queue that hands the controller's only worker one key at a time. It drops whatever the
// controller enqueues, so each step is exactly one reconcile.
type stepQueue struct {
	keys chan string
	idle chan struct{}
	busy bool
}

func newStepQueue() *stepQueue {
	return &stepQueue{keys: make(chan string), idle: make(chan struct{})}
}

// step returns when the worker asks for its next key, which is after it has reported any error.
func (q *stepQueue) step(key string) {
	q.keys <- key
	<-q.idle
}

func (q *stepQueue) Get() (any, bool) {
	if q.busy {
		q.idle <- struct{}{}
	}
	key, open := <-q.keys
	q.busy = open
	return key, !open
}

func (q *stepQueue) ShutDown()                   { close(q.keys) }
func (q *stepQueue) ShutDownWithDrain()          { q.ShutDown() }
func (q *stepQueue) ShuttingDown() bool          { return false }
func (q *stepQueue) Add(any)                     {}
func (q *stepQueue) AddAfter(any, time.Duration) {}
func (q *stepQueue) AddRateLimited(any)          {}
func (q *stepQueue) Done(any)                    {}
func (q *stepQueue) Forget(any)                  {}
func (q *stepQueue) Len() int                    { return 0 }
func (q *stepQueue) NumRequeues(any) int         { return 0 }
