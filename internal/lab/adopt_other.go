//go:build !linux

package lab

// adoptOrphans reports that only Linux lets a process do so.
func adoptOrphans() bool { return false }
