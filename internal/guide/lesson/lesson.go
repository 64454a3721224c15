// Package lesson reads a lesson: the directives of its page, and the starting
// files and the lab's scripts in its folder. It runs nothing. docs/reference.md
// describes the directives and the folder for writers.
package lesson

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// Directives lists the names that this package reads.
var Directives = []string{"lesson", "step", "expect", "hint", "success", "recap"}

// A Lesson is a page of kind lesson, checked against its folder.
type Lesson struct {
	// Name is the last part of the page's key: "drift".
	Name string
	// Dir is the lesson's folder in the site, or empty for a lone Markdown file.
	Dir string
	// Scenario is the "lesson" directive.
	Scenario *page.Directive
	// Minutes is zero where the writer does not say.
	Minutes int
	Stack   []string
	// Needs lists the programs that the lab uses.
	Needs []string
	Steps []*Step
	// Files lists the starting files, relative to their folder.
	Files  []string
	HasLab bool
}

// A Step is one thing for the reader to do.
type Step struct {
	Directive *page.Directive
	// Name is the same in every language. It keeps the reader's progress and
	// names the step's scripts.
	Name string
	// Number counts from 1.
	Number  int
	Heading *page.Heading
	// Body is what follows the heading, and Success the line that ends the
	// step, which is left out of Body.
	Body, Success page.Body
}

// StepNames returns the steps' names in order.
func (l *Lesson) StepNames() []string {
	names := make([]string, len(l.Steps))
	for i, step := range l.Steps {
		names[i] = step.Name
	}
	return names
}

var (
	stepName    = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	programName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._+-]*$`)
)

// Read checks a page's lesson directives, and the folder that the page is the
// index of. It returns nil for a page of another kind.
func Read(p *page.Page, site fs.FS) (*Lesson, diag.List) {
	r := reader{Lesson: &Lesson{Name: path.Base(p.Key)}}
	for _, d := range p.Directives {
		switch {
		case !slices.Contains(Directives, d.Name):
		case p.Kind != page.Lesson:
			r.problems.Fail(d.Pos, d.Name+" belongs in a lesson", `add "kind: lesson" to the front matter`)
			return nil, r.problems
		default:
			r.directive(d)
		}
	}
	if p.Kind != page.Lesson {
		return nil, nil
	}
	if len(r.Steps) > 0 && r.Scenario == nil {
		r.problems.Fail(r.Steps[0].Directive.Pos, "the lesson has steps but no scenario",
			"before the first step, put the scenario between \"::: lesson minutes=15\" and \":::\"")
	}
	if strings.HasPrefix(path.Base(p.Path), "index.") && p.Key != "" {
		r.Dir = path.Dir(p.Path)
		r.folder(site, p)
	}
	return r.Lesson, r.problems
}

type reader struct {
	*Lesson
	problems diag.List
}

func (r *reader) directive(d *page.Directive) {
	if d.Parent != nil && slices.Contains([]string{"lesson", "step", "recap"}, d.Name) {
		r.problems.Fail(d.Pos,
			fmt.Sprintf("%s stands inside the %s of line %d", d.Name, d.Parent.Name, d.Parent.Pos.Line),
			`close that one first, with ":::"`)
	}
	switch d.Name {
	case "lesson":
		r.arguments(d, 0, "minutes", "stack", "needs")
		r.scenario(d)
	case "step":
		r.arguments(d, 1)
		r.step(d)
	case "success":
		r.arguments(d, 0)
		r.success(d)
	case "hint", "expect":
		r.arguments(d, 1)
	case "recap":
		r.arguments(d, 0)
	}
}

func (r *reader) success(d *page.Directive) {
	if d.Parent == nil || d.Parent.Name != "step" || !slices.Contains(d.Parent.Body, page.Part{Directive: d}) {
		r.problems.Fail(d.Pos, "success does not stand directly in a step",
			`move it to just above the ":::" that closes its step`)
		return
	}
	for _, step := range r.Steps {
		if step.Directive != d.Parent {
			continue
		}
		if step.Success != nil {
			r.problems.Fail(d.Pos, "the step already has a line of success", "join the two")
		}
		step.Success = d.Body
	}
}

// arguments allows a directive so many bare arguments, and the given keys.
func (r *reader) arguments(d *page.Directive, bare int, keys ...string) {
	r.problems.Add(d.Allow(keys...))
	if all := d.Args.All(""); len(all) > bare {
		r.problems.Fail(all[bare].Pos, fmt.Sprintf("%s does not expect %q", d.Name, all[bare].Value),
			"remove it, or put quotation marks around a value of several words")
	}
}

func (r *reader) scenario(d *page.Directive) {
	if r.Scenario != nil {
		r.problems.Fail(d.Pos, fmt.Sprintf("the page already has a scenario, at line %d", r.Scenario.Pos.Line),
			"a page is one lesson")
		return
	}
	r.Scenario = d
	if arg, ok := d.Args.Get("minutes"); ok {
		var err error
		if r.Minutes, err = strconv.Atoi(arg.Value); err != nil || r.Minutes < 1 {
			r.problems.Fail(arg.Pos, fmt.Sprintf("%q is not a number of minutes", arg.Value), "write it like minutes=20")
		}
	}
	r.Stack = items(d.Args.Value("stack"))
	needs, _ := d.Args.Get("needs")
	r.Needs = items(needs.Value)
	for _, name := range r.Needs {
		if !programName.MatchString(name) {
			r.problems.Fail(needs.Pos, fmt.Sprintf("%q is not a program's name", name),
				`write it like needs="terraform, aws"`)
		}
	}
}

// items splits a list at its commas.
func items(list string) []string {
	var found []string
	for item := range strings.SplitSeq(list, ",") {
		if item = strings.TrimSpace(item); item != "" {
			found = append(found, item)
		}
	}
	return found
}

func (r *reader) step(d *page.Directive) {
	step := &Step{Directive: d, Name: d.Args.Value(""), Number: len(r.Steps) + 1}
	step.Heading, step.Body = d.Body.CutHeading()
	earlier := slices.Index(r.StepNames(), step.Name)
	step.Body = slices.DeleteFunc(slices.Clone(step.Body), func(part page.Part) bool {
		return part.Directive != nil && part.Directive.Name == "success"
	})
	switch {
	case !stepName.MatchString(step.Name):
		r.problems.Fail(d.Pos, "a step needs a name of small Latin letters, digits and hyphens",
			`write it like "::: step first-plan", and keep the name in every translation`)
	case earlier >= 0:
		r.problems.Fail(d.Pos,
			fmt.Sprintf("the step of line %d is already called %q", r.Steps[earlier].Directive.Pos.Line, step.Name),
			"give each step its own name")
	default:
		r.Steps = append(r.Steps, step)
	}
	if step.Heading == nil {
		r.problems.Fail(d.Pos, "the step does not open with a heading", `make its first line "## What to do"`)
	}
}

// folder lists the starting files, and matches the lab's scripts to the steps.
func (r *reader) folder(site fs.FS, p *page.Page) {
	list := func(dir string) []string {
		names, err := List(site, path.Join(r.Dir, dir))
		if err != nil {
			r.problems.Fail(diag.Pos{File: p.Path}, "cannot read the lesson's folder: "+err.Error(),
				"keep only plain files in it")
		}
		return names
	}
	r.Files = list(FilesDir)
	// A folder that cannot be read is reported above.
	entries, _ := fs.ReadDir(site, path.Join(r.Dir, FilesDir))
	for _, entry := range entries {
		if isLeftover(entry.Name()) && entry.Name()[0] != '.' {
			r.problems.Fail(diag.Pos{File: path.Join(r.Dir, FilesDir, entry.Name())},
				"a state or a plan may hold secrets, and would be published with the lesson",
				"move it out of the site; "+Preparation+" can make the state that a lab starts with")
		}
	}
	scripts := list(LabDir)
	if r.HasLab = len(scripts) > 0; !r.HasLab || r.problems.Failed() {
		return
	}
	var expected []string
	for _, step := range r.Steps {
		for _, script := range []string{Check(step.Name), Solution(step.Name)} {
			expected = append(expected, path.Base(script))
			if !slices.Contains(scripts, path.Base(script)) {
				r.problems.Fail(step.Directive.Pos, fmt.Sprintf("the step %q has no %s", step.Name, script),
					"in a lesson with a lab, every step has a check and a solution; write "+path.Join(r.Dir, script))
			}
		}
	}
	for _, script := range scripts {
		ofAStep := strings.HasSuffix(script, checkSuffix) || strings.HasSuffix(script, solutionSuffix)
		if ofAStep && !slices.Contains(expected, script) {
			r.problems.Fail(diag.Pos{File: p.Path}, fmt.Sprintf("no step of this page goes with %s/%s", LabDir, script),
				"add the step, under the same name in every translation, or remove the script")
		}
	}
}
