//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"letopis/internal/testkit"
)

const (
	refreshWorkflow = "internal/scaffold/starter/github/workflows/refresh.yml"
	publishWorkflow = "internal/scaffold/starter/github/workflows/publish.yml"
	ownWorkflow     = ".github/workflows/publish.yml"
)

func TestWorkflowsPassActionlint(t *testing.T) {
	t.Parallel()
	lint := exec.Command(testkit.Program(t, "actionlint"), refreshWorkflow, publishWorkflow, ownWorkflow)
	lint.Dir = testkit.Root(t)
	if output, err := lint.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

// A runner runs a workflow's shell steps as GitHub Actions would, and passes
// over the steps that use an action. Its gh only keeps notes.
type runner struct {
	t   *testing.T
	dir string
	// values holds what ${{ … }} may name.
	values map[string]string
}

const fakeGH = `#!/bin/sh
notes=$(dirname "$0")
case "$1 $2" in
  "pr list") if [ -f "$notes/opened" ]; then echo 5; fi ;;
  "pr create" | "pr comment")
    echo "$*" >> "$notes/opened"
    for last; do :; done
    cat "$last" >> "$notes/opened" ;;
  *) exit 2 ;;
esac
`

// quickGo stands in for the compiler, which would take most of these tests'
// time. TestMain has put this very build on PATH as letopis.
const quickGo = `#!/bin/sh -e
PATH=${PATH#*/gh:}
[ "$1" = build ] || exec go "$@"
test "$*" = "build -o $3 ./cmd/letopis"
test -f "$4/main.go"
mkdir -p "$(dirname "$3")"
ln -s "$(command -v letopis)" "$3"
`

func newRunner(t *testing.T) *runner {
	testkit.Program(t, "bash")
	r := &runner{t, t.TempDir(), map[string]string{"github.token": "token-for-tests-only", "steps.pages.outputs.base_url": "https://site.example/notes"}}
	r.shell(`mkdir gh && printf %s "$1" > gh/gh && chmod +x gh/gh && git init --quiet --bare --initial-branch=main origin`, fakeGH)
	r.shell(`printf %s "$1" > gh/go && chmod +x gh/go`, quickGo)
	return r
}

func (r *runner) shell(script string, args ...string) string {
	r.t.Helper()
	command := exec.Command("bash", append([]string{"-ec", script, "bash"}, args...)...)
	command.Dir = r.dir
	command.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_AUTHOR_NAME=Test", "GIT_COMMITTER_NAME=Test", "EMAIL=test@mail.example")
	output, err := command.CombinedOutput()
	if err != nil {
		r.t.Fatalf("%s: %v\n%s", script, err, output)
	}
	return string(output)
}

var expression = regexp.MustCompile(`\$\{\{ (\S+) \}\}`)

// run checks out origin anew. Each step that fetches is run under wrapper.
func (r *runner) run(file string, wrapper ...string) (log string, err error) {
	r.t.Helper()
	var workflow struct {
		Jobs map[string]struct {
			Env   map[string]string
			Steps []struct {
				ID, Name, Run string
				Env           map[string]string
			}
		}
	}
	data, _ := os.ReadFile(filepath.Join(testkit.Root(r.t), file))
	if err := yaml.Unmarshal(data, &workflow); err != nil || len(workflow.Jobs) == 0 {
		r.t.Fatal(file, err)
	}
	r.shell(`rm -rf work temp && mkdir temp && touch temp/path && git clone --quiet origin work`)
	temp := filepath.Join(r.dir, "temp")
	var output bytes.Buffer
	for _, job := range workflow.Jobs {
		for _, step := range job.Steps {
			if step.Run == "" {
				continue
			}
			args := []string{"bash", "-eo", "pipefail", "-c", step.Run}
			if strings.Contains(step.Run, "letopis fetch") {
				args = append(wrapper, args...)
			}
			command := exec.Command(args[0], args[1:]...)
			command.Dir, command.Stdout, command.Stderr = filepath.Join(r.dir, "work"), &output, &output
			path := strings.ReplaceAll(r.shell(`: > temp/output; cat temp/path`), "\n", ":") + filepath.Join(r.dir, "gh") + ":" + os.Getenv("PATH")
			command.Env = append(os.Environ(), "PATH="+path, "GIT_CONFIG_GLOBAL="+os.DevNull, "RUNNER_TEMP="+temp,
				"GITHUB_PATH="+temp+"/path", "GITHUB_OUTPUT="+temp+"/output", "GITHUB_STEP_SUMMARY="+temp+"/summary",
				"GITHUB_REF_NAME=main", "GITHUB_SERVER_URL=file://"+r.dir)
			for _, env := range []map[string]string{job.Env, step.Env} {
				for name, value := range env {
					command.Env = append(command.Env, name+"="+expression.ReplaceAllStringFunc(value, func(e string) string { return r.values[strings.Fields(e)[1]] }))
				}
			}
			if err := command.Run(); err != nil {
				return output.String(), fmt.Errorf("%s: %w", step.Name, err)
			}
			for line := range strings.Lines(r.shell(`cat temp/output`)) {
				name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
				r.values["steps."+step.ID+".outputs."+name] = value
			}
		}
	}
	return output.String(), nil
}

func (r *runner) pass(file string, wrapper ...string) string {
	r.t.Helper()
	log, err := r.run(file, wrapper...)
	if err != nil {
		r.t.Fatalf("%s: %v\n%s", file, err, log)
	}
	return log
}

func (r *runner) expect(text string, phrases ...string) {
	r.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			r.t.Errorf("want %q in:\n%.2000s", phrase, text)
		}
	}
}

// commitProject makes the project's files, as they are now, a bare repository's main.
func (r *runner) commitProject(bare string) {
	r.shell(`git init --quiet --bare --initial-branch=main "$2"; export GIT_DIR="$PWD/$2" GIT_WORK_TREE="$1"
		cd "$1"; git add --all; git commit --quiet --message Project`, testkit.Root(r.t), bare)
}

// startSite makes origin a new site, less its sample, and leaves a clone of it in site.
func (r *runner) startSite() {
	r.shell(`git clone --quiet origin site; cd site; letopis init; rm -r content/stories content/archive`)
	r.push("")
}

// push runs a script in the site, and commits and pushes what it changed.
func (r *runner) push(script string, args ...string) {
	r.t.Helper()
	r.shell("cd site\n"+script+"\ngit add --all; git commit --quiet --message Site; git push --quiet origin HEAD:main", args...)
}

func TestWorkflowsUseTheLetopisOfTheLock(t *testing.T) {
	t.Parallel()
	r := newRunner(t)
	r.startSite()
	fails := func(phrase string) {
		t.Helper()
		for _, file := range []string{refreshWorkflow, publishWorkflow} {
			log, err := r.run(file)
			r.expect(fmt.Sprint(err, log), "Build Letopis", "::error::"+phrase)
		}
	}
	fails("No source of Letopis is named")
	r.values["vars.LETOPIS_SOURCE"] = "tool"
	fails("letopis.lock names no commit")
	r.push(`echo commit 0123456789012345678901234567890123456789 >> letopis.lock`)
	fails("Cannot fetch Letopis 0123")

	r.shell(`git init --quiet tool; cd tool; mkdir -p cmd/letopis; touch cmd/letopis/main.go; git add .
		git commit --quiet --message Locked; git commit --quiet --allow-empty --message Newest; git tag v2`)
	r.push(`printf 'commit %s\r\n' "$(git -C ../tool rev-parse HEAD~)" > letopis.lock`)
	for ref, want := range map[string]string{"": "Locked", "v2": "Newest"} {
		r.values["vars.LETOPIS_REF"] = ref
		r.pass(publishWorkflow)
		r.expect(r.shell(`git -C temp/letopis log -1`), want)
	}
}

func TestWorkflowsOfASite(t *testing.T) {
	t.Parallel()
	upstream, threads := testkit.Shared(t, "upstream/with-upstream"), testkit.Shared(t, "github/threads/bitcoin-core")
	testkit.Program(t, "python3")
	r := newRunner(t)
	r.commitProject("example/letopis")
	r.values["vars.LETOPIS_SOURCE"], r.values["vars.LETOPIS_REF"] = "example/letopis", "main"
	r.shell(`mkdir threads; cp -R "$1" threads; chmod -R u+w threads`, threads)
	r.startSite()
	r.push(`printf %s "$1" > content/story.md`,
		"---\ntitle: Story\nkind: story\n---\n## One\n\n::: quote bitcoin-core/gui#240 opening\n:::\n")
	wrapper := []string{upstream, "--threads", filepath.Join(r.dir, "threads")}

	r.pass(refreshWorkflow, wrapper...)
	r.expect(r.shell(`cat gh/opened; git -C origin ls-tree -r letopis/refresh`),
		"pr create --head letopis/refresh --base main", "fetched for the first time", "quotes.lock", "gui/240.json")

	// While that pull request is open, a thread is deleted: the run fails, and
	// the pull request keeps the only copy.
	log, err := r.run(refreshWorkflow, append(wrapper, "--fault", "gone:bitcoin-core/gui/240")...)
	r.expect(fmt.Sprint(err, log), "Fail if a source failed", "(410)")
	r.expect(r.shell(`cat gh/opened`), "pr comment 5", "was deleted; the archive keeps it")

	// Its first commit is merged, long ago: a new day alone is no change.
	r.shell(`rm gh/opened; cd site; git pull --quiet origin letopis/refresh; git reset --quiet --hard HEAD~
		sed -i.old 's/: "20[0-9][0-9]/: "2001/' content/archive/checked.json
		git commit --quiet --all --message Merge; git push --quiet origin HEAD:main`)
	r.expect(r.pass(refreshWorkflow, wrapper...), "No source changed.")
	r.expect(r.shell(`test ! -e gh/opened; git -C work status --short`), "checked.json")

	// A month without a commit opens a pull request, and while it is open a quiet run adds no comment.
	r.push(`export GIT_COMMITTER_DATE=2001-01-01T12:00; touch quiet`)
	r.pass(refreshWorkflow, wrapper...)
	r.pass(refreshWorkflow, wrapper...)
	r.expect(r.shell(`! grep 'pr comment' gh/opened || exit 1; cat gh/opened`), "pr create", "after 60 quiet days")

	// A fetch that cannot finish keeps the days of the sources that it did check.
	r.shell(`rm gh/opened`)
	r.push(`printf '\n::: quote bitcoin-core/gui#99999 opening\n:::\n' >> content/story.md`)
	log, err = r.run(refreshWorkflow, wrapper...)
	r.expect(fmt.Sprint(err, log), "Fail if a source failed")
	r.expect(r.shell(`cat gh/opened; git -C origin diff --name-only main letopis/refresh`), "Keep the progress", "checked.json")

	r.pass(publishWorkflow)
	r.expect(r.shell(`cat work/public/ru/story/index.html`), "https://site.example/notes/ru/story/", "gui/issues/240")
}

func TestWorkflowOfThisRepository(t *testing.T) {
	t.Parallel()
	upstream := testkit.Shared(t, "upstream/with-upstream")
	testkit.Program(t, "python3")
	r := newRunner(t)
	r.commitProject("origin")
	// Every workflow builds with the same command, so CI need run it only once.
	if os.Getenv("LETOPIS_TEST_TOOLS") == "required" {
		r.shell(`rm gh/go`)
	}
	r.pass(ownWorkflow, upstream)
	r.expect(r.shell(`cat temp/summary work/public/sitemap.xml`), "fetched for the first time", "https://site.example/notes/en/stories/")
	if dirty := r.shell(`git -C work status --short`); dirty != "" {
		t.Errorf("fetching and building left something to commit:\n%s", dirty)
	}
}
