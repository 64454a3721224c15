//go:build unix

package archive

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func bigThread(version int) Thread {
	thread := fullThread()
	thread.Comments[0].Body = strings.Repeat(fmt.Sprint(version%10), 1<<18)
	return *thread
}

// TestWriterProcess is the process that the tests below kill and starve.
func TestWriterProcess(t *testing.T) {
	dir := os.Getenv("ARCHIVE_WRITER_SITE")
	if dir == "" {
		t.Skip("runs only as another test's child")
	}
	if os.Getenv("ARCHIVE_WRITER_FULL") != "" {
		// Past this limit a write fails halfway, as it does on a full disk.
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4096, Max: 4096}); err != nil {
			t.Fatal(err)
		}
	}
	s := openStore(t, dir)
	for version := 0; ; version++ {
		if _, err := s.PutThread(kettle, bigThread(version)); err != nil {
			t.Fatal(err)
		}
		fmt.Println("written")
	}
}

func writerProcess(t *testing.T, dir string, env ...string) *exec.Cmd {
	writer := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestWriterProcess$")
	writer.Env = append(append(os.Environ(), env...), "ARCHIVE_WRITER_SITE="+dir)
	return writer
}

func TestKillMidWrite(t *testing.T) {
	dir := t.TempDir()
	partial := filepath.Join(dir, partialFile)
	const wanted, mostRounds = 3, 200
	midWrite := 0
	for round := 0; midWrite < wanted && round < mostRounds; round++ {
		writer := writerProcess(t, dir)
		output, _ := writer.StdoutPipe()
		if err := writer.Start(); err != nil {
			t.Fatal(err)
		}
		bufio.NewScanner(output).Scan()
		for start := time.Now(); time.Since(start) < time.Second; {
			if _, err := os.Stat(partial); err == nil {
				break
			}
		}
		_ = writer.Process.Kill()
		_ = writer.Wait()
		if _, err := os.Stat(partial); err == nil {
			midWrite++
		}

		s := openStore(t, dir) // would wait for ever on a lock that outlived its holder
		if thread, err := s.Thread(kettle); err != nil || len(thread.Comments[0].Body) != 1<<18 {
			t.Fatalf("after a kill: %v", err)
		}
		s.Close()
		if entries, _ := os.ReadDir(filepath.Join(dir, Dir)); len(entries) != 1 {
			t.Fatalf("the next run left %v", entries)
		}
	}
	if midWrite == 0 {
		t.Fatal("no kill came in the middle of a write")
	}
}

func TestFullDisk(t *testing.T) {
	dir := t.TempDir()
	s := openStore(t, dir)
	if _, err := s.PutThread(kettle, *fullThread()); err != nil {
		t.Fatal(err)
	}
	s.Close()
	output, _ := writerProcess(t, dir, "ARCHIVE_WRITER_FULL=1").CombinedOutput()
	if !strings.Contains(string(output), "51.json: this file cannot be written") {
		t.Errorf("the writer said: %s", output)
	}
	if thread, err := Open(os.DirFS(dir)).Thread(kettle); err != nil || thread.Comments[0].Body != "Now." {
		t.Errorf("the stored thread did not survive: %v", err)
	}
	if _, err := os.Stat(filepath.Join(dir, partialFile)); err == nil {
		t.Error("half a file was left on the full disk")
	}
}
