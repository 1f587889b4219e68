// Package kverdict says whether a Kubernetes release is ready, and if not, why.
//
// It runs kverdict's wasm on wazero, so it needs neither cgo nor Rust, and gives the same answers as every other
// host. Make one [Engine] and share it. Input is JSON or YAML: one object, a List, an array, or a stream of them.
//
// "Not ready" is a verdict, and unreadable input is listed in a result's Errors. Only a call that cannot be
// answered at all returns an [*Error], or the error of its context.
package kverdict

//go:generate go run ./internal/generate ../../schemas types.gen.go
