//go:build !linux

package lab

import "os/exec"

// adoptOrphans reports that only Linux lets a process do so.
func adoptOrphans() bool { return false }

// dieWithUs does nothing: this too is for Linux alone.
func dieWithUs(*exec.Cmd) {}
