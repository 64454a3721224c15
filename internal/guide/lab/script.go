package lab

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/guide/lesson"
)

const (
	// A check may have to start a provider, which takes over a minute on a busy machine.
	checkTimeout = 3 * time.Minute
	// Preparation may download a provider of several hundred megabytes.
	workTimeout = 30 * time.Minute
	// keptLines is enough of a script's output to hold a Terraform error.
	keptLines = 40
	// longestLine is where a line is broken, so that a script cannot fill the memory.
	longestLine = 4096
	// drainTimeout ends the wait for output when a detached process keeps the pipe open.
	drainTimeout = 2 * time.Second
	// notYet is the exit status of a check whose step is not done. Any other
	// failure is the check's own.
	notYet = 1
)

// prelude defines the shell functions that every script may call, and then runs
// the script.
const prelude = `
say() { printf '%s\n' "$@"; }
fail() { say "$@"; exit 1; }
check() ( . "${0%/*}/$1.check.sh" )
. "$0"`

// A Line is a line that a script printed. One that began with "ru: " or "en: "
// is meant for the readers of that language, and has Lang set.
type Line struct {
	Lang string `json:"lang,omitempty"`
	Text string `json:"text"`
}

var spoken = regexp.MustCompile(`^(ru|en): (.*)`)

func parseLine(text string) Line {
	text = diag.Printable(text)
	if m := spoken.FindStringSubmatch(text); m != nil {
		return Line{m[1], m[2]}
	}
	return Line{Text: text}
}

// Output is the end of what a script printed.
type Output []Line

// In returns the text for a reader of one language. If the script printed nothing
// in that language, it returns every line, which is better than none.
func (o Output) In(lang string) string {
	speaks := slices.ContainsFunc(o, func(line Line) bool { return line.Lang == lang })
	var lines []string
	for _, line := range o {
		if !speaks || line.Lang == "" || line.Lang == lang {
			lines = append(lines, line.Text)
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// command prepares a program to run in the workspace.
func (l *Lab) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = l.Workspace(), l.env
	ownSession(cmd)
	dieWithUs(cmd)
	return cmd
}

// run runs one of the lesson's scripts, and then stops whatever it left
// running. Each line goes to heard, which may be nil, as it comes.
func (l *Lab) run(ctx context.Context, script string, limit time.Duration, heard func(Line)) (Output, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("it was still running after %v", limit))
	defer cancel()
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	cmd := l.command(l.programs[bash], "-euc", prelude, l.path(script))
	cmd.Env = append([]string{"TF_CLI_ARGS=-no-color"}, cmd.Env...)
	cmd.Stdout, cmd.Stderr = writer, writer
	err = cmd.Start()
	writer.Close()
	if err != nil {
		return nil, err
	}

	printed := make(chan Output, 1)
	go func() { printed <- l.collect(reader, heard) }()
	err = await(ctx, cmd)
	_ = reader.SetReadDeadline(time.Now().Add(drainTimeout))
	return <-printed, err
}

// await waits for a started command or for ctx, and then stops its family.
func await(ctx context.Context, cmd *exec.Cmd) error {
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()
	select {
	case err := <-exited:
		stopFamily(cmd.Process.Pid)
		return err
	case <-ctx.Done():
		stopFamily(cmd.Process.Pid)
		_ = cmd.Process.Kill()
		<-exited
		return context.Cause(ctx)
	}
}

func (l *Lab) collect(r io.Reader, heard func(Line)) Output {
	var output Output
	lines := bufio.NewReaderSize(r, longestLine)
	for {
		text, _, err := lines.ReadLine()
		if err != nil {
			return output
		}
		// The shell names a script by its copy; the writer knows it by its place in the lesson.
		line := parseLine(strings.ReplaceAll(string(text), l.path(lesson.LabDir), lesson.LabDir))
		if l.options.Transcript != nil && line.Lang == "" {
			l.options.Transcript(line.Text)
		}
		if heard != nil {
			heard(line)
		}
		output = append(output[max(0, len(output)-keptLines+1):], line)
	}
}

// failure describes a script that went wrong, with the end of its output. The
// problem names the script by its place in the lesson's folder.
func (l *Lab) failure(script, what string, output Output, hint string) error {
	return diag.Failure(strings.TrimSpace(what+"\n"+output.In(l.options.Lang)), hint).At(diag.Pos{File: script})
}

// prepare runs the lesson's preparation, passing on the lines meant for readers.
func (l *Lab) prepare(ctx context.Context, progress func(Line)) error {
	if _, err := os.Stat(l.path(lesson.Preparation)); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	output, err := l.run(ctx, lesson.Preparation, workTimeout, func(line Line) {
		if line.Lang != "" {
			progress(line)
		}
	})
	if err != nil && ctx.Err() == nil {
		return l.failure(lesson.Preparation, "the preparation failed: "+err.Error(), output,
			"--verbose shows all its output; "+
				"a provider comes from its registry, or from the mirror in your Terraform CLI configuration")
	}
	return ctx.Err()
}

// check reports whether a step is done, and what its check printed. An error
// means that the check itself is broken.
func (l *Lab) check(ctx context.Context, step string) (done bool, found Output, err error) {
	found, err = l.run(ctx, lesson.Check(step), checkTimeout, nil)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == notYet {
		return false, found, nil
	}
	return err == nil, found, err
}
