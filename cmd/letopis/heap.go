package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go collects garbage whenever the heap has doubled: too often for a small site,
// and too seldom for one of thousands of pages. So a build's heap may grow by
// headroom between collections, or by leastPercent if that is more.
const (
	headroom     = 64 << 20
	leastPercent = 80
	// smallestHeap is what the runtime scales by the percentage for a heap below it.
	smallestHeap = 4 << 20
)

// paceCollections sets the pace now and after each collection, unless GOGC does.
func paceCollections() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(leastPercent, int(100*headroom/max(smallestHeap, live[0].Value.Uint64()))))
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollections() }, struct{}{})
}
