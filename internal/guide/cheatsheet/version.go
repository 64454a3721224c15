package cheatsheet

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/text/word"
)

var versionForm = regexp.MustCompile(`^\d{1,9}(\.\d{1,9})*$`)

func (b *builder) checkVersion(pos diag.Pos, version string) bool {
	if !versionForm.MatchString(version) {
		b.Fail(pos, fmt.Sprintf("%q is not a version", version), "write numbers and dots only, such as 1.7 or 0.15.4")
		return false
	}
	return true
}

// later returns the later of two versions, either of which may be "".
func later(a, b string) string {
	if word.CompareNumbers(a, b) < 0 {
		return b
	}
	return a
}

// versions holds what since= says: a version for each tool that it names. The key
// nil holds the version for all other tools.
type versions map[*Tool]string

func (b *builder) readVersions(d *page.Directive) versions {
	found := versions{}
	arg, ok := d.Args.Get("since")
	if !ok {
		return found
	}
	const hint = `write since=1.7, or since="1.7, tofu 1.10" where a tool differs`
	for item := range strings.SplitSeq(arg.Value, ",") {
		words := strings.Fields(item)
		var tool *Tool
		switch len(words) {
		case 1:
		case 2:
			if tool = b.knownTool(arg.Pos, words[0]); tool == nil {
				continue
			}
		default:
			b.Fail(arg.Pos, fmt.Sprintf("cannot read since=%q", arg.Value), hint)
			return found
		}
		if version := words[len(words)-1]; found[tool] != "" {
			b.Fail(arg.Pos, fmt.Sprintf("since= gives both %s and %s for the same tool", found[tool], version), hint)
		} else if b.checkVersion(arg.Pos, version) {
			found[tool] = version
		}
	}
	return found
}

// of gives the version that a tool needs. A version that names no tool is in the
// first tool's numbering, so it may be older than any release of a fork.
func (v versions) of(tool *Tool, first bool) string {
	if first {
		return cmp.Or(v[tool], v[nil], tool.Since)
	}
	return cmp.Or(v[tool], later(v[nil], tool.Since))
}
