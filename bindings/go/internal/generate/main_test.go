package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheTypesAreUpToDate(t *testing.T) {
	fresh, err := generate("../../../../schemas")
	committed, _ := os.ReadFile("../../types.gen.go")
	if err != nil || !bytes.Equal(fresh, committed) {
		t.Fatalf("types.gen.go is out of date: run go generate (%v)", err)
	}
}
