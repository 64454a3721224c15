//go:build unix

package lab

import (
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"letopis/internal/testkit"
)

// patience is how long a test waits for what should come at once.
const patience = 30 * time.Second

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}

// open makes a lab of one step, "a", with the given scripts in place of its own.
func open(t *testing.T, scripts map[string]string, change ...func(*Options)) *Lab {
	t.Helper()
	testkit.Program(t, bash)
	all := map[string]string{"a.check.sh": `test -f a || fail "ru: нет" "en: no a"`, "a.solve.sh": "touch a"}
	maps.Copy(all, scripts)
	folder := fstest.MapFS{}
	for name, text := range all {
		folder["lab/"+name] = &fstest.MapFile{Data: []byte(text + "\n")}
	}
	options := Options{Name: "test", Folder: folder, Steps: []string{"a"}, Lang: "en", Environ: os.Environ()}
	for _, apply := range change {
		apply(&options)
	}
	l, err := Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := l.Close(); err != nil {
			t.Error(err)
		}
	})
	return l
}

// printed runs a script in a lab and returns its output.
func printed(t *testing.T, l *Lab, script string) string {
	t.Helper()
	if err := os.WriteFile(l.path("lab/try.sh"), []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := l.run(t.Context(), "lab/try.sh", patience, nil)
	if err != nil {
		t.Fatal(err, output)
	}
	return output.In("en")
}

func running(t *testing.T, pid string) bool {
	t.Helper()
	n, err := strconv.Atoi(strings.TrimSpace(pid))
	if err != nil {
		t.Fatal(err)
	}
	_, alive := livingProcesses()[n]
	return alive
}

// onlyPrograms makes PATH a folder of the given scripts, and of the real
// programs that the tests' own scripts use.
func onlyPrograms(t *testing.T, scripts map[string]string) {
	t.Helper()
	dir := t.TempDir()
	for _, name := range []string{bash, "touch", "sleep"} {
		if err := os.Symlink(testkit.Program(t, name), filepath.Join(dir, name)); err != nil {
			t.Fatal(err)
		}
	}
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir)
}

func TestVerifyAcceptsOnlyChecksThatTellBeforeFromAfter(t *testing.T) {
	twoSteps := func(o *Options) { o.Steps = []string{"a", "b"} }
	for want, scripts := range map[string]map[string]string{
		"": {},
		"lab/b.check.sh: the check passes before the reader has done anything":      {"b.check.sh": "true"},
		"lab/b.check.sh: the check passes before its step's solution":               {"b.check.sh": "check a"},
		"lab/b.check.sh: the check still fails after its step's solution\n    no b": {"b.solve.sh": "true"},
		"lab/b.check.sh: the check fails without saying what it found":              {"b.check.sh": "test -f b"},
		"lab/b.check.sh: the check is broken: exit status 127\n    lab/b.check.sh":  {"b.check.sh": "no-such-program"},
		"lab/b.solve.sh: the solution failed: exit status 3\n    oops":              {"b.solve.sh": "echo oops >&2; exit 3"},
		"lab/prepare.sh: the preparation failed: exit status 1\n    half":           {"prepare.sh": "echo half; false; echo whole"},
	} {
		all := map[string]string{"b.check.sh": `test -f b || fail "no b"`, "b.solve.sh": "touch b"}
		maps.Copy(all, scripts)
		var last Passed
		err := open(t, all, twoSteps).Verify(t.Context(), func(p Passed) { last = p })
		switch {
		case want == "" && (err != nil || last != Passed{Step: "b", Number: 2, Of: 2, Before: "no b"}):
			t.Errorf("a sound lab: %v, after %+v", err, last)
		case want != "" && (err == nil || !strings.HasPrefix(err.Error(), want)):
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLabHidesTheReadersCloudButKeepsTheirMirror(t *testing.T) {
	onlyPrograms(t, map[string]string{
		tofu: `echo "tofu $* home=$HOME config=$TF_CLI_CONFIG_FILE aws=$AWS_CONFIG_FILE profile=$AWS_PROFILE"`,
		aws:  `echo "aws $* home=$HOME"`,
	})
	l := open(t, nil, func(o *Options) {
		o.Needs = []string{terraform, aws}
		o.Environ = []string{
			"PATH=" + os.Getenv("PATH"), "HOME=/home/it's me", "TF_CLI_CONFIG_FILE=mirror.tfrc", "LANG=ru_RU.UTF-8",
			"AWS_PROFILE=private", "AWS_SESSION_TOKEN=private", "AWS_ACCESS_KEY_ID=private", "AWS_ENDPOINT_URL_S3=private",
			"TF_VAR_lab_endpoint=private", "TF_WORKSPACE=private", "GITHUB_TOKEN=private", "BASH_ENV=private",
		}
	})
	config, _ := filepath.Abs("mirror.tfrc")
	got := printed(t, l, "terraform plan; aws s3 ls") + "\n" + strings.Join(l.env, "\n")
	for _, want := range []string{
		"tofu plan home=/home/it's me config=" + config + " aws=" + l.path("home/.aws/config") + " profile=\n",
		"aws --endpoint-url " + l.s3.url + " s3 ls home=" + l.path("home"),
		"TF_VAR_lab_endpoint=http://127.0.0.1:", "AWS_ACCESS_KEY_ID=test", "LANG=ru_RU.UTF-8",
		"AWS_EC2_METADATA_DISABLED=true", "CHECKPOINT_DISABLE=1", "NO_PROXY=127.0.0.1",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
	if strings.Contains(got, "=private") {
		t.Errorf("a setting of the reader's got in:\n%s", got)
	}
}

func TestEveryMissingProgramIsNamedAtOnce(t *testing.T) {
	onlyPrograms(t, map[string]string{terraform: ""})
	_, err := Open(Options{Needs: []string{terraform, aws, "jq"}, Tool: tofu})
	for _, want := range []string{"not on PATH: tofu; aws; jq", "brew install opentofu", "conda-forge awscli",
		"jq: install it"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("no %q in: %v", want, err)
		}
	}
}

func TestScriptLeavesNothingRunning(t *testing.T) {
	l := open(t, nil)
	if pid := printed(t, l, "set -m; sleep 600 & echo $!"); running(t, pid) {
		t.Error("a background job outlived its script")
	}
	if err := os.WriteFile(l.path("lab/slow.sh"), []byte("sleep 600"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := l.run(t.Context(), "lab/slow.sh", 50*time.Millisecond, nil); err == nil ||
		!strings.Contains(err.Error(), "still running after 50ms") {
		t.Errorf("a script past its limit: %v", err)
	}
}

func TestCloseLeavesNothing(t *testing.T) {
	l := open(t, nil)
	printed(t, l, `mkdir locked; touch locked/file "$HOME/file" "$TMPDIR/file"; chmod 500 locked`)
	detached := ""
	if runtime.GOOS == "linux" {
		testkit.Program(t, "setsid")
		l.Adopt()
		detached = printed(t, l, `setsid bash -c 'echo $$ >pid; exec sleep 600' >/dev/null 2>&1 &
			until test -s pid; do sleep 0.02; done; cat pid`)
	}
	if err := l.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(l.root); err == nil {
		t.Error("the lab's folder is still there")
	}
	if detached != "" && running(t, detached) {
		t.Error("a detached process outlived the lab")
	}
}

// ask sends a request; headers are names and values in turn.
func ask(t *testing.T, method, address, body string, headers ...string) (int, string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	reply, err := new(http.Transport).RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	if err != nil {
		t.Fatal(err)
	}
	return reply.StatusCode, string(text)
}

func TestEmulatorAnswersAsTheProviderExpects(t *testing.T) {
	l := open(t, nil)
	before := l.fingerprint()
	for _, call := range []struct {
		method, path, body string
		status             int
		want               string
	}{
		{"HEAD", "/data", "", 404, ""},
		{"GET", "/data?policy", "", 404, "NoSuchBucket<"},
		{"PUT", "/data", "", 200, ""},
		{"PUT", "/data?versioning", "<VersioningConfiguration><Status>Enabled</Status></VersioningConfiguration>", 200, ""},
		{"PUT", "/data?versioning", "<VersioningConfiguration><Status>Suspended</Status></VersioningConfiguration>", 200, ""},
		{"GET", "/data?versioning", "", 200, "<Status>Suspended<"},
		{"GET", "/data?policy", "", 404, "<Error><Code>NoSuchBucketPolicy<"},
		{"GET", "/data?accelerate", "", 501, "NotImplemented"},
		{"DELETE", "/data?tagging", "", 501, "NotImplemented"},
		{"GET", "/", "", 200, "<Name>data<"},
		{"DELETE", "/data", "", 204, ""},
	} {
		if status, text := ask(t, call.method, l.s3.url+call.path, call.body); status != call.status ||
			!strings.Contains(text, call.want) {
			t.Errorf("%s %s: %d %s", call.method, call.path, status, text)
		}
	}
	if l.fingerprint() == before {
		t.Error("a change in the emulator would start no check")
	}
	for _, header := range []string{"Origin", "Host"} {
		if status, _ := ask(t, "GET", l.s3.url, "", header, "elsewhere.example"); status != http.StatusForbidden {
			t.Errorf("another %s: %d", header, status)
		}
	}
}

func TestNextLabSweepsUpOnlyAfterKilledOnes(t *testing.T) {
	live, killed := open(t, nil), open(t, nil)
	namesake, err := os.MkdirTemp(filepath.Dir(live.root), rootPrefix)
	if err != nil {
		t.Fatal(err)
	}
	defer os.Remove(namesake)
	// The system releases the locks of a process that is killed.
	if err := killed.inUse.Close(); err != nil {
		t.Fatal(err)
	}
	open(t, nil)
	for dir, want := range map[string]bool{live.root: true, namesake: true, killed.root: false} {
		if _, err := os.Stat(dir); (err == nil) != want {
			t.Errorf("%s: want it kept: %v, got %v", dir, want, err)
		}
	}
}

func TestScriptsSavedOnWindowsRun(t *testing.T) {
	l := open(t, map[string]string{"a.solve.sh": "touch a\r"})
	if err := l.Verify(t.Context(), func(Passed) {}); err != nil {
		t.Error(err)
	}
}
