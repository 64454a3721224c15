//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// A cost is what one run took: seconds of CPU and of the clock, and peak MiB.
type cost struct{ cpu, wall, memory float64 }

func measure(cmd *exec.Cmd) (cost, error) {
	start := time.Now()
	if out, err := cmd.CombinedOutput(); err != nil {
		return cost{}, fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	wall, state := time.Since(start), cmd.ProcessState
	kib := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		kib /= 1024 // macOS counts bytes
	}
	return cost{(state.UserTime() + state.SystemTime()).Seconds(), wall.Seconds(), kib / 1024}, nil
}

// A contender is one side of a comparison.
type contender struct {
	name    string
	command func(out string) *exec.Cmd
}

func (b *bench) letopisBuild(name, site string, flags ...string) contender {
	return contender{name, func(out string) *exec.Cmd {
		always := []string{"build", "--strict", "--site", site, "--out", out, "--base-url", "https://example.org/"}
		return exec.Command(b.letopis, append(always, flags...)...)
	}}
}

func (b *bench) hugoBuild(corpus string) contender {
	return contender{"hugo", func(out string) *exec.Cmd {
		return exec.Command(b.Hugo, "--source", filepath.Join(corpus, "hugo"), "--destination", out)
	}}
}

// compare runs two contenders in turn, each into a new folder, and prints how many
// times more the second costs. The folders stay until the end: a file system
// that has just freed thousands of files is slow to make new ones.
func (b *bench) compare(title string, first, second contender) error {
	var cpu, wall, memory [2][]float64
	for range b.Runs {
		for side, runner := range []contender{first, second} {
			out, err := os.MkdirTemp(b.dir, "out")
			if err != nil {
				return err
			}
			syscall.Sync()
			c, err := measure(runner.command(out))
			if err != nil {
				return err
			}
			cpu[side], wall[side] = append(cpu[side], c.cpu), append(wall[side], c.wall)
			memory[side] = append(memory[side], c.memory)
		}
	}
	printHead(title, first.name, second.name)
	printRow("CPU, s", cpu)
	printRow("wall, s", wall)
	printRow("peak memory, MiB", memory)
	return nil
}

func printHead(title, first, second string) {
	fmt.Printf("\n%s\n%-20s %12s %12s %8s\n", title, "", first, second, "ratio")
}

func printRow(name string, runs [2][]float64) {
	first, second := median(runs[0]), median(runs[1])
	fmt.Printf("%-20s %12.2f %12.2f %8.2f\n", name, first, second, second/first)
}

func median(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

// run runs a command that only prepares for a measurement.
func run(name string, arguments ...string) error {
	_, err := measure(exec.Command(name, arguments...))
	return err
}
