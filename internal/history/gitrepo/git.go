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
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"
)

// settings override whatever in the user's configuration would change what we
// parse, start work in the background, or wait for ever on a dead connection.
var settings = []string{
	"gc.auto=0", "maintenance.auto=false", "fetch.recurseSubmodules=false",
	"log.follow=false", "log.showSignature=false", "log.showRoot=true", "log.mailmap=false", "diff.relative=false",
	"color.ui=false", "i18n.logOutputEncoding=UTF-8", "credential.interactive=false",
	"http.lowSpeedLimit=1", "http.lowSpeedTime=120",
}

// hiddenVariables lists the environment variables that git is not given. Set by a hook or
// a shell, they would point it at another repository or change the meaning of a path.
var hiddenVariables = []string{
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
	bare    bool     // the folder is a bare repository that may be used
}

func newRunner(ctx context.Context, dir string) runner {
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return slices.Contains(hiddenVariables, name)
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
	if g.bare {
		full = append(full, "-c", "safe.bareRepository=all")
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
	// On Windows "git" is a launcher, and killing it leaves the real git running. That one
	// ends when it finds its pipes closed, and would otherwise be waited for until pipeGrace.
	cmd.Cancel = func() error {
		_, _ = in.Close(), out.Close() // they may be closed already
		return cmd.Process.Kill()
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
	_ = p.cmd.Cancel() // it may have ended already
	_ = p.cmd.Wait()
}
