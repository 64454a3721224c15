package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// Go collects garbage when the heap has doubled. That is needlessly often for a small site,
// and doubles the memory of a large one. This file has a remedy for each.

// ballastSize makes the collector run half as often in a build of 1,000 pages. The
// collector counts a ballast, which is never touched and so takes no memory.
const ballastSize = 48 << 20

// blameBallast spares the blame of a large manual most of its collections.
const blameBallast = 128 << 20

// traceGCPercent lets the heap of a trace grow fivefold between collections. A trace is brief and
// keeps little, so collecting at the usual pace would be a fifth of its work.
const traceGCPercent = 400

const (
	// comfortableMemory is what any build may use before the collector has to work harder.
	comfortableMemory = 512 << 20
	// roomToRender is how many times the size of its pages a larger site may use. The
	// search index adds about a quarter to them, and the rest is room for garbage.
	roomToRender = 1.6
)

// limitMemory is called once the site is checked, when all its pages are in memory. The limit is
// soft: a build that needs more goes on, only slower. GOMEMLIMIT takes its place.
func limitMemory() {
	// A site of few pages gets no limit. If it needs much memory, that is for a manual, whose size shows only later.
	if heapSize() < comfortableMemory/2 || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	runtime.GC()
	debug.SetMemoryLimit(max(comfortableMemory, int64(roomToRender*heapSize())))
}

func heapSize() float64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
