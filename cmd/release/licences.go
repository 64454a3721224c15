package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// licenceFile also matches SIL-LICENSE, the terms of the font on link previews.
var licenceFile = regexp.MustCompile(`(?i)^((sil-)?licen[cs]e|copying|notice|patents)([.-](md|txt|mit|apache.*))?$`)

// licences gathers the licence of Go and of each module that is linked into
// the program. A module with none is an error: it could not be passed on.
func licences(env []string) ([]byte, error) {
	const nameAndDir = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listed, err := goTool(env, "list", "-deps", "-f", nameAndDir, program)
	if err != nil {
		return nil, err
	}
	root, err := goTool(env, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules := strings.FieldsFunc("Go\t"+root+"\n"+listed, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)

	out := bytes.NewBufferString("Letopis is built with the software below, unchanged. Each heading gives the\n" +
		"module path and version at which its source can be had.\n")
	for _, module := range slices.Compact(modules) {
		name, dir, _ := strings.Cut(module, "\t")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool {
			return e.IsDir() || !licenceFile.MatchString(e.Name())
		})
		if len(entries) == 0 {
			return nil, fmt.Errorf("%s has no licence file", name)
		}
		for _, entry := range entries {
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(out, "\n===== %s: %s =====\n\n%s", name, entry.Name(), text)
		}
	}
	return out.Bytes(), nil
}
