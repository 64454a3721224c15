// Package gitrepo reads a repository's history by running git, and keeps
// a cache of partial clones (clones without blobs) of remote repositories.
//
// Git is never allowed to prompt. A caller's text is passed on standard input or
// after the end of the options, so git cannot mistake it for an option. Errors
// are diag.Problem values with a hint.
package gitrepo

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"letopis/internal/diag"
)

// settings override whatever in the user's configuration would change what we
// parse, start work in the background, or wait for ever on a dead connection.
var settings = []string{
	"gc.auto=0", "maintenance.auto=false", "fetch.recurseSubmodules=false",
	"log.follow=false", "log.showSignature=false", "log.showRoot=true", "diff.relative=false",
	"color.ui=false", "i18n.logOutputEncoding=UTF-8", "credential.interactive=false",
	"http.lowSpeedLimit=1", "http.lowSpeedTime=120",
}

// inherited lists the environment variables that are hidden from git. Set by a hook or
// a shell, they would point it at another repository or change the meaning of a path.
var inherited = []string{
	"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_NAMESPACE",
	"GIT_LITERAL_PATHSPECS", "GIT_GLOB_PATHSPECS", "GIT_NOGLOB_PATHSPECS", "GIT_ICASE_PATHSPECS",
}

// pipeGrace is how long a child of a stopped git may keep its pipes open.
const pipeGrace = 2 * time.Second

// A runner runs git in one folder.
type runner struct {
	ctx     context.Context
	program string
	dir     string
	env     []string
	config  []string // added to settings
}

func newRunner(ctx context.Context, dir string) runner {
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return slices.Contains(inherited, name)
	})
	program, err := exec.LookPath("git")
	if err != nil {
		program = "git" // running it reports the error
	}
	// Git must speak English, because hints are chosen by its messages.
	return runner{ctx: ctx, program: program, dir: dir, env: append(env, "LC_ALL=C", "LANGUAGE=C",
		"GIT_TERMINAL_PROMPT=0", "GIT_ASKPASS=", "SSH_ASKPASS_REQUIRE=never", "GCM_INTERACTIVE=never")}
}

// online returns a runner for commands that use the network. Its ssh fails instead of
// asking a question. If the user has replaced ssh with another program, that is left alone.
func (g runner) online() runner {
	ssh := os.Getenv("GIT_SSH_COMMAND")
	if ssh == "" {
		out, _ := g.run(nil, "config", "core.sshCommand") // fails when unset
		ssh = strings.TrimSpace(out)
	}
	if ssh == "" && os.Getenv("GIT_SSH") == "" {
		ssh = "ssh"
	}
	if program, _, _ := strings.Cut(ssh, " "); strings.HasSuffix(strings.TrimSuffix(program, ".exe"), "ssh") {
		g.env = append(slices.Clip(g.env), "GIT_SSH_COMMAND="+ssh+" -o BatchMode=yes")
	}
	return g
}

func (g runner) command(args []string) (*exec.Cmd, *bytes.Buffer) {
	full := []string{"-C", g.dir}
	for _, setting := range slices.Concat(settings, g.config) {
		full = append(full, "-c", setting)
	}
	cmd := exec.CommandContext(g.ctx, g.program, append(full, args...)...)
	stderr := new(bytes.Buffer)
	cmd.Env, cmd.Stderr, cmd.WaitDelay = g.env, stderr, pipeGrace
	return cmd, stderr
}

// run gives git the lines of input and returns all that it prints.
func (g runner) run(input []string, args ...string) (string, error) {
	cmd, stderr := g.command(args)
	if len(input) > 0 {
		cmd.Stdin = strings.NewReader(strings.Join(input, "\n") + "\n")
	}
	// The output is read only at the end, so git need not flush it after each commit.
	cmd.Env = append(slices.Clip(cmd.Env), "GIT_FLUSH=0")
	var out strings.Builder
	cmd.Stdout = &out
	if err := cmd.Run(); err != nil {
		return "", g.explain(args[0], err, stderr.String())
	}
	return out.String(), nil
}

// runInBackground starts a short git command that changes nothing, and returns a
// function that waits for its output.
func (g runner) runInBackground(args ...string) func() (string, error) {
	result := sync.OnceValues(func() (string, error) { return g.run(nil, args...) })
	go func() { _, _ = result() }() // OnceValues keeps the result for the caller
	return result
}

// A process is a git whose output is read while it runs.
type process struct {
	git    runner
	name   string
	cmd    *exec.Cmd
	stderr *bytes.Buffer
	in     io.WriteCloser
	out    *bufio.Reader
}

func (g runner) start(args ...string) (*process, error) {
	cmd, stderr := g.command(args)
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, g.explain(args[0], err, "")
	}
	return &process{g, args[0], cmd, stderr, in, bufio.NewReaderSize(out, 64<<10)}, nil
}

// wait is called once all the output has been read. It returns an error if git failed.
func (p *process) wait() error {
	if err := p.cmd.Wait(); err != nil {
		return p.git.explain(p.name, err, p.stderr.String())
	}
	return nil
}

// stop ends a process whose output is no longer wanted.
func (p *process) stop() {
	_ = p.cmd.Process.Kill() // it may have ended already
	_ = p.cmd.Wait()
}

// userinfo finds the credentials that the user's configuration may have added
// to a URL.
var userinfo = regexp.MustCompile(`://[^/\s]*@`)

// hints pairs what git says with what to do about it; the first match wins.
var hints = []struct {
	said *regexp.Regexp
	hint string
}{
	{regexp.MustCompile(`dubious ownership`), "if you trust this repository, add it to git's safe.directory setting"},
	{regexp.MustCompile(`No space left|quota exceeded`), "free some disk space and run the command again"},
	{regexp.MustCompile(`Host key verification`), "connect once with ssh to accept the host's key, or use an https URL"},
	{regexp.MustCompile(`(?i)could not read (Username|Password)|unable to get password|Authentication failed|` +
		`publickey|error: 40[13]|repository.* not found|does not appear to be a git`),
		"check the repository's name; if it is private, set up a git credential helper or an ssh key,\n" +
			"so that \"git ls-remote URL\" works without asking anything"},
	{regexp.MustCompile(`(?i)resolve host|connect|timed out|too slow|unable to access|early EOF|hung up|RPC failed`),
		"check the network and git's proxy settings, then run the command again"},
	{regexp.MustCompile(`not a git repository|cannot change to`),
		"give the folder of a git clone, a git URL, or OWNER/NAME on GitHub"},
	{regexp.MustCompile(`unknown option|unrecognized argument|usage: git`), "install git 2.31 or later"},
}

// explain turns the failure of a git command into a problem with git's own words and a hint.
func (g runner) explain(name string, err error, stderr string) error {
	if g.ctx.Err() != nil {
		return g.ctx.Err()
	}
	if errors.Is(err, exec.ErrNotFound) {
		return diag.Failure("git is not installed, or is not on PATH",
			"install git 2.31 or later: https://git-scm.com/downloads")
	}
	said := userinfo.ReplaceAllString(strings.TrimSpace(strings.ReplaceAll(stderr, "\n\n", "\n")), "://")
	if said == "" {
		said = err.Error()
	}
	hint := "run the command again; if it fails again, check the repository with \"git fsck\""
	for _, h := range hints {
		if h.said.MatchString(said) {
			hint = h.hint
			break
		}
	}
	return diag.Failure("git "+name+" failed: "+said, hint)
}
