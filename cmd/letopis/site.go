package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"letopis/internal/app"
)

// siteFlag is embedded by every command that works on a site.
type siteFlag struct {
	Site string `help:"The site's folder (default: the one that the current folder is in)." placeholder:"DIR"`
	// found says that Site was not typed, so another command will find it too.
	found bool
}

// A siteCommand is a command that embeds siteFlag.
type siteCommand interface{ findSite(terminal) terminal }

// findSite fills in a site that was not named. Where that is above the current
// folder, the terminal that it returns names files as they are opened from here.
func (f *siteFlag) findSite(t terminal) terminal {
	if f.Site != "" {
		return t
	}
	root, below := app.FindSite()
	if f.Site, f.found = root, true; below != "" {
		fmt.Fprintf(t.err, "Using the site in %s.\n", root+string(filepath.Separator))
		t.below = below
	}
	return t
}

// command writes another command for the same site, as the user would type it.
func (f siteFlag) command(name string) string {
	program := "letopis"
	// "go run" starts a binary in its build cache, which is on nobody's PATH.
	if strings.Contains(os.Args[0], "go-build") {
		program = "go run ./cmd/letopis"
	}
	switch {
	case f.Site == "." || f.found:
		return program + " " + name
	case strings.ContainsAny(f.Site, " '&()"):
		return program + " " + name + ` --site "` + f.Site + `"`
	}
	return program + " " + name + " --site " + f.Site
}
