package lab

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"os"
	"os/signal"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// shell is the reader's bash, with none of their start-up files, which could
// bring their AWS settings back. Its history is saved at every prompt, so that
// it survives a reload of the page.
func (l *Lab) shell() []string {
	return []string{
		"/usr/bin/env",
		`PS1=\[\e[1;32m\]lab\[\e[0m\] \[\e[36m\]\W\[\e[0m\] $ `,
		"PROMPT_COMMAND=history -a",
		"BASH_SILENCE_DEPRECATION_WARNING=1",
		l.programs[bash], "--norc", "--noprofile", "-i",
	}
}

// socket is where ttyd listens: in the lab's private folder, not on a port, so
// that the only way to the shell is through the guard.
func (l *Lab) socket() string { return l.path("ttyd.sock") }

var ttydOptions = []string{
	"--debug", "1",
	// The browser's answer to a ping would count as the reader's activity. A
	// connection on loopback needs no pings, so they are made very rare.
	"--ping-interval", "43200",
	"--client-option", "disableLeaveAlert=true",
	"--client-option", "disableResizeOverlay=true",
	"--client-option", "rendererType=dom",
	"--client-option", "titleFixed=lab",
	"--client-option", "fontSize=14",
	"--client-option", "fontFamily=JetBrains Mono,ui-monospace,Menlo,Consolas,monospace",
	// The background is the one that lab.css gives the terminal's frame.
	"--client-option", `theme={"background":"#14120f","foreground":"#ece5d8","cursor":"#f0907a",` +
		`"red":"#f0907a","green":"#8fd19e","yellow":"#e5c07b","blue":"#8ab4f8","cyan":"#7cc3d8",` +
		`"brightBlack":"#aaa193","brightRed":"#f0907a","brightGreen":"#8fd19e","brightYellow":"#e5c07b"}`,
}

// socketPoll is how often a starting ttyd is looked for.
const socketPoll = 20 * time.Millisecond

// runTtyd serves shells until ctx ends, and calls listening once it does.
func (s *server) runTtyd(ctx context.Context, program string, listening func()) error {
	l := s.lab
	args := append([]string{"--interface", l.socket()}, ttydOptions...)
	// Before 1.7.4 every terminal was writable, and the option is unknown.
	if help, _ := l.command(program, "--help").CombinedOutput(); bytes.Contains(help, []byte("--writable")) {
		args = append(args, "--writable")
	}
	cmd := l.command(program, append(args, l.shell()...)...)
	var log bytes.Buffer
	cmd.Stderr, cmd.WaitDelay = &log, drainTimeout
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("cannot start ttyd: %w", err)
	}
	exited := make(chan error, 1)
	go func() { exited <- await(ctx, cmd) }()
	poll := time.Tick(socketPoll)
	for {
		select {
		case <-poll:
			if _, err := os.Stat(l.socket()); err == nil {
				poll = nil
				listening()
			}
		case <-exited:
			return fmt.Errorf("ttyd stopped (%v)\n%s", cmd.ProcessState, bytes.TrimSpace(log.Bytes()))
		}
	}
}

// terminalProxy passes the terminal's page and its WebSocket to ttyd.
func (s *server) terminalProxy() http.Handler {
	return &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.Out.URL.Scheme, r.Out.URL.Host = "http", s.host },
		Transport: &http.Transport{
			DisableKeepAlives: true,
			DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
				conn, err := new(net.Dialer).DialContext(ctx, "unix", s.lab.socket())
				if err != nil {
					return nil, err
				}
				return typedConn{conn, s}, nil
			},
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) {
			http.Error(w, "The terminal is not running.", http.StatusServiceUnavailable)
		},
	}
}

// A typedConn counts what is written to it as the reader's activity.
type typedConn struct {
	net.Conn
	s *server
}

func (c typedConn) Write(p []byte) (int, error) { return keyboard{c.Conn, c.s}.Write(p) }

// A keyboard counts what passes through it as the reader's activity.
type keyboard struct {
	to io.Writer
	s  *server
}

func (k keyboard) Write(p []byte) (int, error) {
	k.s.touch()
	return k.to.Write(p)
}

// runShellHere runs the shell in the reader's own terminal. It gets a
// pseudo-terminal of its own, which makes its jobs a session that can be
// stopped, and shows the lab whether anybody is typing.
func (s *server) runShellHere(ctx context.Context, in io.Reader, out io.Writer) error {
	shell := s.lab.shell()
	cmd := s.lab.command(shell[0], shell[1:]...)
	tty, err := pty.Start(cmd)
	if err != nil {
		return fmt.Errorf("cannot start the shell: %w", err)
	}
	defer tty.Close()
	if file, ok := in.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		defer mirror(file, tty)()
	}
	go func() {
		_, _ = io.Copy(keyboard{tty, s}, in)
		// Once the input has ended, the reader cannot type "exit", so the lab does.
		_, _ = io.WriteString(tty, "\nexit\n")
	}()
	shown := make(chan struct{})
	go func() {
		_, _ = io.Copy(out, tty)
		close(shown)
	}()
	// The shell's status is that of the reader's last command.
	_ = await(ctx, cmd)
	select {
	case <-shown:
	case <-time.After(drainTimeout):
	}
	return errShellExited
}

// mirror hands every key and every change of size from the reader's terminal
// to the shell's, until the returned function is called.
func mirror(outer, inner *os.File) (restore func()) {
	_ = pty.InheritSize(outer, inner)
	sizes, stopped := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(sizes, resized)
	go func() {
		for range sizes {
			_ = pty.InheritSize(outer, inner)
		}
		close(stopped)
	}()
	cooked, err := term.MakeRaw(int(outer.Fd()))
	return func() {
		signal.Stop(sizes)
		close(sizes)
		<-stopped
		if err == nil {
			_ = term.Restore(int(outer.Fd()), cooked)
		}
	}
}
