package gitrepo

import (
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"letopis/internal/diag"
)

// oldestGit is the first version that has "log --diff-merges".
var oldestGit = []int{2, 31}

const installHint = "install git 2.31 or later: https://git-scm.com/downloads"

var (
	// userinfo finds the credentials that the user's configuration may have added to a URL.
	userinfo    = regexp.MustCompile(`://[^/\s]*@`)
	bareRefused = regexp.MustCompile(`cannot use bare repository`)
)

const settingsCommand = `"git config --list --show-origin"`

// hints pairs what git says with what to do about it; the first match wins.
var hints = []struct {
	said *regexp.Regexp
	hint string
}{
	{regexp.MustCompile(`unknown option|unrecognized argument|usage: git|unknown repository extension`),
		"this git lacks something that is needed; install a newer one: https://git-scm.com/downloads"},
	{regexp.MustCompile(`dubious ownership|unsafe repository`),
		"if you trust this repository, add it to git's safe.directory setting"},
	{bareRefused, "name the bare repository's own folder. If it came with the files of another repository,\n" +
		"its settings are a stranger's: make a clone of it, and name that"},
	{regexp.MustCompile(`(?i)bad \w* ?config|config (file|variable|key|value)|(unable to|could not) parse|` +
		`(invalid|missing|malformed|unknown) value for|GIT_CONFIG|transport '.*' not allowed`),
		"correct that setting of git; " + settingsCommand + " shows where each one is made"},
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
	{regexp.MustCompile(`(?i)corrupt|inflate|bad (tree )?object|(cannot|unable to) read (object|tree|[0-9a-f]{40})|` +
		`could not read [0-9a-f]{40}|object file .* is empty|packfile`),
		"the repository may be damaged: check it with \"git fsck\""},
}

// explain turns the failure of a git command into a problem with git's own words and a hint.
func (g runner) explain(name string, err error, stderr string) error {
	if g.ctx.Err() != nil {
		return g.ctx.Err()
	}
	if errors.Is(err, exec.ErrNotFound) {
		return diag.Failure("git is not installed, or is not on PATH", installHint)
	}
	said := userinfo.ReplaceAllString(strings.TrimSpace(strings.ReplaceAll(stderr, "\n\n", "\n")), "://")
	if said == "" {
		said = err.Error()
	} else if tooOld := g.checkVersion(); tooOld != nil {
		return tooOld
	}
	hint := "run the command again; if it fails again, look for the cause in git's settings with " + settingsCommand
	for _, h := range hints {
		if h.said.MatchString(said) {
			hint = h.hint
			break
		}
	}
	return diag.Failure("git "+name+" failed: "+said, hint)
}

// checkVersion is called only after a failure, so that a git that works costs no further process.
func (g runner) checkVersion() error {
	out, _ := exec.CommandContext(g.ctx, g.program, "version").Output() // an unknown version is not blamed
	var major, minor int
	read, _ := fmt.Sscanf(string(out), "git version %d.%d", &major, &minor)
	if read < 2 || slices.Compare([]int{major, minor}, oldestGit) >= 0 {
		return nil
	}
	return diag.Failure(fmt.Sprintf("git %d.%d is too old", major, minor), installHint)
}
