//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	// settle lets a server finish whatever it does after a start or a save.
	settle = 2 * time.Second
	// pollEvery is short beside the times measured, yet takes little CPU from the server.
	pollEvery = 5 * time.Millisecond
	giveUp    = 2 * time.Minute
)

func (b *bench) serve(corpus string) error {
	return b.compareSaves(fmt.Sprintf("Preview of %d pages", b.Pages), corpus, corpus)
}

// compareSaves times from saving a page to the new text being served, in a site that has the corpus
// and in Hugo. Only one server runs at a time, so that neither takes CPU from the other.
func (b *bench) compareSaves(title, site, corpus string) error {
	sources, err := filepath.Glob(filepath.Join(corpus, "content", "articles", "*.ru.md"))
	if err != nil || len(sources) == 0 {
		return errors.Join(err, errors.New("the corpus has no Russian article"))
	}
	servers := []func(port string) *exec.Cmd{
		func(port string) *exec.Cmd { return exec.Command(b.letopis, "serve", "--site", site, "--port", port) },
		func(port string) *exec.Cmd {
			return exec.Command(b.Hugo, "server", "--source", filepath.Join(corpus, "hugo"),
				"--bind", "127.0.0.1", "--port", port)
		},
	}
	article := filepath.Base(sources[len(sources)/2])
	var times [2][]float64
	for range 2 {
		for side, server := range servers {
			more, err := b.timeSaves(server, filepath.Join([]string{site, corpus}[side], "content", "articles", article))
			if err != nil {
				return err
			}
			times[side] = append(times[side], more...)
		}
	}
	printHead(title, "letopis", "hugo")
	printRow("save to served, ms", times)
	return nil
}

func (b *bench) timeSaves(server func(port string) *exec.Cmd, source string) (times []float64, err error) {
	original, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	port, err := freePort()
	if err != nil {
		return nil, err
	}
	cmd := server(port)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	defer func() {
		err = errors.Join(err, cmd.Process.Kill(), os.WriteFile(source, original, 0o666))
		_ = cmd.Wait() // it reports the kill
	}()

	url := "http://127.0.0.1:" + port + "/ru/articles/" + strings.TrimSuffix(filepath.Base(source), ".ru.md") + "/"
	if err := waitFor(url, "<h1"); err != nil {
		return nil, err
	}
	for n := range b.Runs {
		time.Sleep(settle)
		word, start := fmt.Sprint("правка", n), time.Now()
		if err := os.WriteFile(source, fmt.Appendf(bytes.Clone(original), "\n%s\n", word), 0o666); err != nil {
			return nil, err
		}
		if err := waitFor(url, word); err != nil {
			return nil, err
		}
		times = append(times, time.Since(start).Seconds()*1000)
	}
	return times, nil
}

func waitFor(url, text string) error {
	client := http.Client{Timeout: giveUp}
	for deadline := time.Now().Add(giveUp); time.Now().Before(deadline); time.Sleep(pollEvery) {
		reply, err := client.Get(url)
		if err != nil {
			continue
		}
		body, err := io.ReadAll(reply.Body)
		err = errors.Join(err, reply.Body.Close())
		if err == nil && reply.StatusCode == http.StatusOK && bytes.Contains(body, []byte(text)) {
			return nil
		}
	}
	return fmt.Errorf("%s never showed %q", url, text)
}

func freePort() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	defer listener.Close()
	_, port, err := net.SplitHostPort(listener.Addr().String())
	return port, err
}
