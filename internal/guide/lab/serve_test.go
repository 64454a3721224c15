//go:build unix

package lab

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/net/websocket"

	"letopis/internal/testkit"
)

// A served lab, as its reader sees it.
type served struct {
	base, ticket string
	keys         io.Writer
	interrupt    func()
	ended        func() error
}

func serve(t *testing.T, l *Lab, idle time.Duration) *served {
	t.Helper()
	ctx, interrupt := context.WithCancel(t.Context())
	in, keys := io.Pipe()
	result, opened := make(chan error, 1), make(chan struct{})
	s := &served{keys: keys, interrupt: interrupt, ended: sync.OnceValue(func() error {
		select {
		case err := <-result:
			return err
		case <-time.After(patience):
			return errors.New("the lab is still running")
		}
	})}
	go func() {
		result <- l.Serve(ctx, Classroom{
			Site: func(base string) (http.Handler, string, error) {
				echo := func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, "page ", r.URL.Path) }
				return http.HandlerFunc(echo), base, nil
			},
			Opened: func(page, ticket string) { s.base, s.ticket = page, ticket; close(opened) },
			Idle:   idle, In: in, Out: io.Discard, Ready: func(bool) {},
		})
	}()
	t.Cleanup(func() { interrupt(); _ = s.ended(); keys.Close() })
	<-opened
	return s
}

func (s *served) status(t *testing.T) (status Status) {
	t.Helper()
	_, text := ask(t, "GET", s.base+"-/status", "")
	if err := json.Unmarshal([]byte(text), &status); err != nil {
		t.Fatal(err)
	}
	return status
}

func (s *served) origin() string {
	u, _ := url.Parse(s.base)
	return "http://" + u.Host
}

func TestServerAdmitsOnlyItsOwnPage(t *testing.T) {
	onlyPrograms(t, nil)
	s := serve(t, open(t, nil), time.Hour)
	if !strings.HasPrefix(s.base, "http://127.0.0.1:") {
		t.Errorf("the lab is at %s", s.base)
	}
	if status, text := ask(t, "GET", s.base+"en/", "", "Origin", s.origin()); status != http.StatusOK || text != "page /en/" {
		t.Errorf("its own page: %d %s", status, text)
	}
	for _, route := range []string{"GET ", "GET -/status", "POST -/check", "GET -/terminal/", "GET -/terminal/ws"} {
		method, path, _ := strings.Cut(route, " ")
		for why, request := range map[string][]string{
			"no token":       {s.origin() + "/" + path},
			"a wrong token":  {strings.TrimSuffix(s.base, "/") + "X/" + path},
			"another origin": {s.base + path, "Origin", "http://elsewhere.example"},
			"another port":   {s.base + path, "Origin", "http://127.0.0.1:1"},
			"no origin":      {s.base + path, "Origin", "null"},
			"another host":   {s.base + path, "Host", "elsewhere.example"},
		} {
			if status, text := ask(t, method, request[0], "", request[1:]...); status != http.StatusForbidden ||
				strings.Contains(text, s.base) {
				t.Errorf("%s with %s: %d %s", route, why, status, text)
			}
		}
	}
	for _, want := range []int{http.StatusSeeOther, http.StatusForbidden} {
		if status, _ := ask(t, "GET", s.ticket, ""); status != want {
			t.Errorf("the ticket: got %d, want %d", status, want)
		}
	}
}

// backgroundJob has the reader start a job that ignores a hang-up, and returns its id.
func backgroundJob(t *testing.T, l *Lab, keys io.Writer) string {
	t.Helper()
	fmt.Fprint(keys, "trap '' HUP; sleep 600 & echo $! >job\n")
	var pid []byte
	eventually(t, "the job", func() bool {
		pid, _ = os.ReadFile(filepath.Join(l.Workspace(), "job"))
		return len(pid) > 0
	})
	return string(pid)
}

func TestWithoutTtydThePageFollowsTheReadersOwnTerminal(t *testing.T) {
	onlyPrograms(t, nil)
	l := open(t, map[string]string{"prepare.sh": `say "en: ready" noise`, "b.check.sh": "exit 7"},
		func(o *Options) { o.Steps = []string{"b", "a"} })
	s := serve(t, l, time.Hour)
	eventually(t, "the first check", func() bool { return s.status(t).Steps["a"].Found.In("ru") == "нет" })
	if status := s.status(t); status.Terminal || status.Steps["a"].Done || !status.Steps["b"].Broken ||
		status.Preparation.In("en") != "ready" {
		t.Errorf("before anything is done: %+v", status)
	}
	fmt.Fprint(s.keys, "touch a\n")
	eventually(t, "the step", func() bool { return s.status(t).Steps["a"].Done })

	job := backgroundJob(t, l, s.keys)
	fmt.Fprint(s.keys, "exit 3\n")
	if err := s.ended(); err != nil || running(t, job) {
		t.Errorf("after exit: error %v, job running %v", err, running(t, job))
	}
}

func TestReaderCanAskForACheck(t *testing.T) {
	onlyPrograms(t, nil)
	l := open(t, map[string]string{"a.check.sh": `test -f "$HOME/a" || fail no`})
	s := serve(t, l, time.Hour)
	eventually(t, "the first check", func() bool { return len(s.status(t).Steps["a"].Found) > 0 })
	if err := os.WriteFile(l.path("home/a"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	ask(t, "POST", s.base+"-/check", "")
	eventually(t, "the step", func() bool { return s.status(t).Steps["a"].Done })
}

func TestAnOpenPageDoesNotKeepAnIdleLabAlive(t *testing.T) {
	onlyPrograms(t, nil)
	s := serve(t, open(t, nil), 300*time.Millisecond)
	eventually(t, "the lab to end", func() bool {
		reply, err := http.Get(s.base + "-/status")
		if err == nil {
			reply.Body.Close()
		}
		return err != nil
	})
	if err := s.ended(); !errors.Is(err, ErrIdle) {
		t.Errorf("got %v", err)
	}
}

func TestATtydThatFailsSaysWhy(t *testing.T) {
	onlyPrograms(t, map[string]string{ttyd: "echo no luck >&2; exit 1"})
	if err := serve(t, open(t, nil), time.Hour).ended(); err == nil ||
		!strings.Contains(err.Error(), "ttyd stopped (exit status 1)\nno luck") {
		t.Errorf("got %v", err)
	}
}

// ttydKeys types into ttyd, whose messages of input begin with a zero.
type ttydKeys struct{ conn io.Writer }

func (k ttydKeys) Write(p []byte) (int, error) { return k.conn.Write(append([]byte("0"), p...)) }

func TestInterruptStopsTtydAndItsJobs(t *testing.T) {
	testkit.Program(t, ttyd)
	l := open(t, nil)
	s := serve(t, l, time.Hour)
	eventually(t, "ttyd", func() bool { return s.status(t).Ready })
	address := "ws" + strings.TrimPrefix(s.base, "http") + "-/terminal/ws"
	if _, err := websocket.Dial(address, "tty", "http://elsewhere.example"); err == nil {
		t.Error("another origin got a terminal")
	}
	conn, err := websocket.Dial(address, "tty", s.origin())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	fmt.Fprint(conn, `{"columns":80,"rows":24}`)
	job := backgroundJob(t, l, ttydKeys{conn})
	s.interrupt()
	if err := s.ended(); err != nil || running(t, job) {
		t.Errorf("after Ctrl+C: error %v, job running %v", err, running(t, job))
	}
}
