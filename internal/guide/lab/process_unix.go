//go:build unix

package lab

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func supported() error { return nil }

// isOurs reports whether a file belongs to the user who runs the lab.
func isOurs(info os.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && int(stat.Uid) == os.Getuid()
}

// resized is the signal that a terminal sends when its size changes.
var resized os.Signal = syscall.SIGWINCH

// ownSession makes the command lead a new session. By that session, stopFamily can
// find the command's children even after the command has exited.
func ownSession(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

// Killing takes several rounds, because a process may fork just as it is killed.
// The rounds are limited so that a process stuck in the kernel cannot keep the lab
// from ending.
const (
	killRounds = 100
	killPause  = 10 * time.Millisecond
)

// stopFamily kills a process, its descendants, and every member of a session that
// one of them leads. It spares the calling process. It does not ask politely
// first, because whatever a process could save is about to be removed.
func stopFamily(head int) {
	own, _ := unix.Getsid(0)
	family := map[int]bool{head: true}
	for range killRounds {
		parents := livingProcesses()
		for grown := true; grown; {
			grown = false
			for pid, parent := range parents {
				if family[pid] {
					continue
				}
				// A process in our own session is not the lab's, since the lab starts each of its
				// commands in a new one.
				session, err := unix.Getsid(pid)
				if err == nil && session != own && (family[parent] || family[session]) {
					family[pid], grown = true, true
				}
			}
		}
		left := false
		for pid := range family {
			if _, alive := parents[pid]; alive && pid != os.Getpid() && unix.Kill(pid, unix.SIGKILL) == nil {
				left = true
			}
		}
		if !left {
			return
		}
		time.Sleep(killPause)
	}
}

// livingProcesses maps each process that is not a zombie to its parent.
func livingProcesses() map[int]int {
	parents := map[int]int{}
	for _, row := range processTable() {
		var pid, parent int
		var state string
		if _, err := fmt.Sscan(row, &pid, &state, &parent); err == nil && !strings.HasPrefix(state, "Z") {
			parents[pid] = parent
		}
	}
	return parents
}

// processTable has a row "PID STATE PARENT …" for each process: from /proc on
// Linux, which may have no ps, and from ps elsewhere.
func processTable() []string {
	files, _ := filepath.Glob("/proc/[0-9]*/stat")
	if len(files) == 0 {
		table, _ := exec.Command("/bin/ps", "-A", "-o", "pid=", "-o", "state=", "-o", "ppid=").Output()
		return strings.Split(string(table), "\n")
	}
	var rows []string
	for _, file := range files {
		if data, err := os.ReadFile(file); err == nil {
			// The second field is the program's name, in brackets that it may contain.
			stat := string(data)
			pid, _, _ := strings.Cut(stat, " ")
			rows = append(rows, pid+stat[strings.LastIndexByte(stat, ')')+1:])
		}
	}
	return rows
}
