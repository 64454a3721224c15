package snippet

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"letopis/internal/diag"
)

// answerTimeout is far more than the tenth of a second that an answer takes.
const answerTimeout = 30 * time.Second

// The invented flags that stop a command while it parses its arguments. A flag
// that takes a value swallows the first, so there are two, and the one that the
// error names tells which kind of flag came before them.
const (
	firstStop  = "-letopis-stop-1"
	secondStop = "-letopis-stop-2"
	undefined  = "flag provided but not defined: "
)

// A binary is a real terraform or tofu that is asked about its command line, and
// must never run a command. It is only given a subcommand, followed either by
// -help or by one flag and the two stop flags. It is never given a positional
// argument, since parsing would end there and the command would run. It is never
// given a path, since some flags open their file during parsing. In case a command
// runs all the same, its home and working folder are empty, and it has no input
// and none of the user's variables.
type binary struct {
	path, dir string
	// name is one of toolNames, and version reads "OpenTofu v1.11.5".
	name, version string

	mu      sync.Mutex
	answers map[string]func() (string, error)
}

var (
	versionLine = regexp.MustCompile(`(?m)^(Terraform|OpenTofu) v\S+`)
	decoration  = regexp.MustCompile(`\x1b\[[\d;]*m|[│╷╵]`)
)

// openBinary finds a program by path or on PATH. The caller must close it.
func openBinary(ctx context.Context, program string) (*binary, error) {
	const hint = "give the name or the path of a terraform or tofu binary"
	path, err := exec.LookPath(program)
	if err != nil {
		return nil, diag.Failure(fmt.Sprintf("cannot run %s: %v", program, errors.Unwrap(err)), hint)
	}
	b := &binary{answers: map[string]func() (string, error){}}
	if b.path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	if b.dir, err = os.MkdirTemp("", "letopis-check-"); err != nil {
		return nil, err
	}
	out, err := b.ask(ctx, "version")
	match := versionLine.FindStringSubmatch(out)
	if err == nil && match == nil {
		first, _, _ := strings.Cut(strings.TrimSpace(out), "\n")
		err = diag.Failure(
			fmt.Sprintf("%s is neither Terraform nor OpenTofu: asked for its version, it said %q", program, first),
			hint+", not of a version manager's shim: it is run with an empty home folder")
	}
	if err != nil {
		b.close()
		return nil, err
	}
	b.name, b.version = "terraform", match[0]
	if match[1] == "OpenTofu" {
		b.name = "tofu"
	}
	return b, nil
}

func (b *binary) close() { os.RemoveAll(b.dir) }

// ask returns what the binary prints for the arguments, starting it once for each set.
func (b *binary) ask(ctx context.Context, args ...string) (string, error) {
	key := strings.Join(args, "\x00")
	b.mu.Lock()
	answer := b.answers[key]
	if answer == nil {
		answer = sync.OnceValues(func() (string, error) { return b.run(ctx, args) })
		b.answers[key] = answer
	}
	b.mu.Unlock()
	return answer()
}

func (b *binary) run(ctx context.Context, args []string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, b.path, args...)
	cmd.Dir = b.dir
	cmd.WaitDelay = time.Second
	cmd.Env = []string{"CHECKPOINT_DISABLE=1", "TF_CLI_CONFIG_FILE=" + os.DevNull, "PATH=" + os.Getenv("PATH")}
	for _, name := range []string{"HOME", "USERPROFILE", "APPDATA", "TMPDIR", "TMP"} {
		cmd.Env = append(cmd.Env, name+"="+b.dir)
	}
	out, err := cmd.CombinedOutput()
	// The exit code is ignored, because it is 1 for a bad flag and for every other
	// error.
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.Exited() {
		err = nil
	}
	if err = errors.Join(ctx.Err(), err); err != nil {
		return "", fmt.Errorf("%s %s: %w", b.path, strings.Join(args, " "), err)
	}
	return decoration.ReplaceAllString(string(out), ""), nil
}

// help returns the help of a subcommand, or "" if there is no such subcommand.
func (b *binary) help(ctx context.Context, subcommand []string) (string, error) {
	out, err := b.ask(ctx, slices.Concat(subcommand, []string{"-help"})...)
	if err != nil || !strings.Contains(out, "Usage:") {
		return "", err
	}
	if len(subcommand) > 1 {
		// The binary gives no error for "state bogus": it prints the help of "state".
		if parent, err := b.help(ctx, subcommand[:len(subcommand)-1]); err != nil || parent == out {
			return "", err
		}
	}
	return out, nil
}

// A flagKind is what the binary makes of a flag.
type flagKind int

const (
	// rejected is a flag that the parser does not know.
	rejected flagKind = iota
	// Some parsers do not say why they refuse a command, and then the help decides: a flag is unlisted
	// or listed. The help does not say whether it takes a value.
	unlisted
	listed
	// boolean is a switch, and anyValue a flag that takes any text.
	boolean
	anyValue
	// typedValue is a flag whose value the parser checks: a number, a duration.
	typedValue
)

// flag asks what kind of flag a name, with its one dash, is to a subcommand.
func (b *binary) flag(ctx context.Context, subcommand []string, name string) (flagKind, error) {
	// If login or logout did run, it would use the network or the user's credentials,
	// so only their help is read.
	if subcommand[0] != "login" && subcommand[0] != "logout" {
		out, err := b.probe(ctx, subcommand, name)
		switch {
		case err != nil:
			return rejected, err
		case strings.Contains(out, undefined+firstStop):
			return boolean, nil
		case strings.Contains(out, undefined+secondStop):
			return anyValue, nil
		case strings.Contains(out, `invalid value "`+firstStop):
			return typedValue, nil
		case strings.Contains(out, undefined):
			return rejected, nil
		}
	}
	help, err := b.help(ctx, subcommand)
	if slices.Contains(flagsIn(help), name) {
		return listed, err
	}
	return unlisted, err
}

// probe returns, on one line, the parser's answer to a single flag.
func (b *binary) probe(ctx context.Context, subcommand []string, flag string) (string, error) {
	out, err := b.ask(ctx, slices.Concat(subcommand, []string{flag, firstStop, secondStop})...)
	return strings.Join(strings.Fields(out), " "), err
}

var (
	helpFlag    = regexp.MustCompile(`[\s\[](-[a-z][a-z-]*)`)
	helpCommand = regexp.MustCompile(`(?m)^ {2,4}([a-z][a-z-]*) {2,}\S`)
)

func flagsIn(help string) []string { return firstGroups(helpFlag, help) }

func commandsIn(help string) []string { return firstGroups(helpCommand, help) }

func firstGroups(pattern *regexp.Regexp, text string) []string {
	var found []string
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}
