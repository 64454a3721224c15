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

// A build is what go recorded of this program's source. It records a commit when it
// builds or installs from a clone, but not for "go run" or from files outside git.
type build struct {
	version, commit string
	modified        bool
}

func ownBuild() build {
	b := build{version: release}
	if info, ok := debug.ReadBuildInfo(); ok {
		b.version = cmp.Or(release, info.Main.Version)
		for _, setting := range info.Settings {
			switch setting.Key {
			case "vcs.revision":
				b.commit = setting.Value
			case "vcs.modified":
				b.modified = setting.Value == "true"
			}
		}
	}
	return b
}

// String is what --version prints.
func (b build) String() string {
	commit := cmp.Or(b.commit, "unknown")
	if b.modified {
		commit += " with uncommitted changes"
	}
	return fmt.Sprintf("letopis %s, archive format %d, %s, %s/%s, commit %s",
		cmp.Or(b.version, "(devel)"), archive.Format, runtime.Version(), runtime.GOOS, runtime.GOARCH, commit)
}
