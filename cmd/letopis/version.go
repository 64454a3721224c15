package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"letopis/internal/history/archive"
)

// release is set by cmd/release.
var release string

// version names the release, or the commit that go built from where it knows it.
func version() string {
	built := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		built = cmp.Or(info.Main.Version, built)
	}
	return fmt.Sprintf("letopis %s, archive format %d, %s, %s/%s",
		cmp.Or(release, built), archive.Format, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
