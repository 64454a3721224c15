//go:build !linux

package lab

import "os/exec"

// adoptOrphans always reports false, since only Linux lets a process adopt
// orphans.
func adoptOrphans() bool { return false }

// dieWithUs does nothing, since only Linux can kill a process when its parent
// dies.
func dieWithUs(*exec.Cmd) {}
