package site

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/story"
	"letopis/templates"
)

// This file tells which of a site's own theme files no longer fits the built-in ones around it.

var (
	// templateCall and templateDefinition match the name in a template's call of another, and in a define.
	templateCall       = regexp.MustCompile(`\b(?:template|shared|listed)\s+"([^"]+)"`)
	templateDefinition = regexp.MustCompile(`\bdefine\s+"([^"]+)"`)
	// scriptImport matches the names that a built-in script takes from its neighbour.
	scriptImport = regexp.MustCompile(`(?m)^import \{([^}]+)\} from "(\./[^"]+)"`)
)

// overrides holds the text of each template and script that the site has of its own, by name.
type overrides map[string]string

// The template of a quotation, and the name under which the built-in one is parsed beside a site's own.
const (
	quoteCard        = "directives/quote.html"
	builtInQuoteCard = "built-in/" + quoteCard
)

// cardTemplate names the template that shows a card. A site's quote.html that knows only comments is passed
// over for other sources: it would put a tick beside a web page's author, and call a file a comment.
func (own overrides) cardTemplate(card *story.Card) string {
	text, replaced := own[quoteCard]
	if replaced && card.Quote != nil && card.Quote.Work != nil && !strings.Contains(text, ".Work") {
		return builtInQuoteCard
	}
	return "directives/" + card.Directive.Name + ".html"
}

// refit is the hint for a site's file that was written for another release.
func refit(name string) string {
	if _, err := fs.Stat(templates.FS, name); err != nil {
		return "mend the template"
	}
	return fmt.Sprintf("mend it, or delete it to use the built-in one;\n"+
		"after an upgrade, move it away, run \"letopis theme %s\" and make your changes again", name)
}

// blame moves a failure inside a built-in template to the site's own template that caused it:
// the one that lacks the block that was called, or else the nearest one that called the failing template.
func (own overrides) blame(p diag.Problem) diag.Problem {
	failed := strings.TrimPrefix(p.File, themeDir+"/")
	if _, isOwn := own[failed]; isOwn {
		return p
	}
	builtIn := builtInTemplates()
	for _, name := range slices.Sorted(maps.Keys(own)) {
		for _, block := range blocksOf(builtIn[name]) {
			if strings.Contains(p.Message, strconv.Quote(block)) && !slices.Contains(blocksOf(own[name]), block) {
				return diag.Failure(fmt.Sprintf("this template does not define %q, which the built-in %s needs", block,
					failed),
					refit(name)).At(diag.Pos{File: themeDir + "/" + name})
			}
		}
	}
	for reached := []string{failed}; len(reached) > 0; reached = reached[1:] {
		callee := reached[0]
		names := append(blocksOf(builtIn[callee]), callee)
		delete(builtIn, callee)
		for _, name := range slices.Sorted(maps.Keys(own)) {
			if line := firstCall(own[name], names); line > 0 {
				return diag.Failure(fmt.Sprintf("this template does not fit the built-in %s, which fails on line %d: %s",
					failed, p.Line, p.Message), refit(name)).At(diag.Pos{File: themeDir + "/" + name, Line: line})
			}
		}
		for _, name := range slices.Sorted(maps.Keys(builtIn)) {
			if _, replaced := own[name]; !replaced && firstCall(builtIn[name], names) > 0 {
				reached = append(reached, name)
			}
		}
	}
	return p
}

// blocksOf returns the names that a template's file defines.
func blocksOf(text string) []string {
	var names []string
	for _, m := range templateDefinition.FindAllStringSubmatch(text, -1) {
		names = append(names, m[1])
	}
	return names
}

// firstCall returns the line on which a template first calls one of the names, or zero.
func firstCall(text string, names []string) int {
	for _, m := range templateCall.FindAllStringSubmatchIndex(text, -1) {
		if slices.Contains(names, text[m[2]:m[3]]) {
			return 1 + strings.Count(text[:m[0]], "\n")
		}
	}
	return 0
}

// builtInTemplates returns the text of each built-in template, by name.
func builtInTemplates() map[string]string {
	texts := map[string]string{}
	names, _ := fs.Glob(templates.FS, "*/*.html") // the pattern is sound
	for _, name := range names {
		data, _ := fs.ReadFile(templates.FS, name) // embedded files are always readable
		texts[name] = string(data)
	}
	return texts
}

// checkScripts finds the site's own scripts that lack a name which a built-in one
// imports. A browser would run neither, and would tell only its console.
func (own overrides) checkScripts(assets map[string][]byte) diag.List {
	var problems diag.List
	if len(own) == 0 {
		return nil
	}
	for _, importer := range slices.Sorted(maps.Keys(assets)) {
		if _, replaced := own[importer]; replaced || path.Ext(importer) != ".js" {
			continue
		}
		for _, m := range scriptImport.FindAllStringSubmatch(string(assets[importer]), -1) {
			name := path.Join(path.Dir(importer), m[2])
			text, replaced := own[name]
			for imported := range strings.SplitSeq(m[1], ",") {
				wanted, _, _ := strings.Cut(strings.TrimSpace(imported), " ")
				if replaced && !exports(text, wanted) {
					problems.Fail(diag.Pos{File: themeDir + "/" + name},
						fmt.Sprintf("this script does not export %s, which the built-in %s needs", wanted, importer),
						refit(name))
				}
			}
		}
	}
	return problems
}

// exports errs towards yes, so that no unusual script stops a build.
func exports(script, name string) bool {
	return regexp.MustCompile(`\bexport\s*(\*|(\{[^}]*|[^\n(]*)\b` + regexp.QuoteMeta(name) + `\b)`).MatchString(script)
}
