//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// blame times every paragraph of Terraform's manual against git's blame of every line. Git
// takes one file a run, and the runs are made one after another. The tip removes the manual.
func (b *bench) blame() error {
	const at, folder = "main^", "website/docs"
	repo := filepath.Join(b.dir, "terraform")
	if err := run("git", "clone", "--quiet", "--bare", "--branch=main", b.Bundle, repo); err != nil {
		return err
	}
	git := contender{"git blame", func(string) *exec.Cmd {
		const script = `git -C "$1" ls-tree -r -z --name-only "$2" -- "$3" |
			xargs -0 -n 1 git -C "$1" blame -w -M -C "$2" -- >/dev/null`
		return exec.Command("sh", "-c", script, "sh", repo, at, folder)
	}}
	return b.compare("Blame of Terraform's manual", b.letopisBlame("letopis", repo, at, folder), git)
}

// history shows how the cost of blame grows with a repository.
func (b *bench) history() error {
	var sides []contender
	for _, commits := range []int{b.Commits, 10 * b.Commits} {
		repo := filepath.Join(b.dir, "history"+strconv.Itoa(commits))
		if err := writeHistory(repo, commits); err != nil {
			return err
		}
		sides = append(sides, b.letopisBlame(strconv.Itoa(commits), repo, "main", "docs"))
	}
	return b.compare("Blame of ten times the commits and pages", sides[0], sides[1])
}

func (b *bench) letopisBlame(name, repo, at, folder string) contender {
	return contender{name, func(string) *exec.Cmd {
		return exec.Command("sh", "-c", `exec "$@" >/dev/null`, "sh",
			b.letopis, "blame", "--json", "--repo", repo, "--at", at, folder)
	}}
}

// A madeUpManual grows by a page in every commitsPerPage commits. The others reword, add,
// remove and move paragraphs, and now and then rename a page.
type madeUpManual struct {
	random *rand.Rand
	pages  []madeUpPage
	stream io.Writer // to git fast-import
}

type madeUpPage struct {
	path       string
	paragraphs [][]string
}

const commitsPerPage, paragraphsPerPage, commitsPerMerge = 20, 30, 5

func writeHistory(repo string, commits int) error {
	// The commands go through a file, because a child's peak memory starts from its parent's.
	commands, err := os.Create(repo + ".commands")
	if err != nil {
		return err
	}
	defer commands.Close()
	stream := bufio.NewWriter(commands)
	m := madeUpManual{random: rand.New(rand.NewPCG(1, 1)), stream: stream}
	for n := 1; n <= commits; n++ {
		m.commit(n)
	}
	if err := stream.Flush(); err != nil {
		return err
	}
	if err := run("git", "init", "--quiet", "--bare", "--initial-branch=main", repo); err != nil {
		return err
	}
	load := exec.Command("git", "-C", repo, "fast-import", "--quiet")
	load.Stdin = io.NewSectionReader(commands, 0, math.MaxInt64)
	if _, err := measure(load); err != nil {
		return err
	}
	// Fast-import packs badly, and a clone from a server would not be like that.
	return run("git", "-C", repo, "repack", "--quiet", "-a", "-d", "-f")
}

// commit makes the n-th commit. Some are made on a branch, and merged at once.
func (m *madeUpManual) commit(n int) {
	changes := m.change(n)
	write := func(mark int, parents string) {
		fmt.Fprintf(m.stream, "commit refs/heads/main\nmark :%d\n", mark)
		fmt.Fprintf(m.stream, "committer Writer <writer@example.org> %d +0000\n", 1_500_000_000+3600*n)
		fmt.Fprintf(m.stream, "data 6\nChange\n%s%s\n", parents, changes)
	}
	if n%commitsPerMerge == 0 {
		write(2*n+1, "")
		write(2*n, fmt.Sprintf("from :%d\nmerge :%d\n", 2*(n-1), 2*n+1))
	} else {
		write(2*n, "")
	}
}

// change edits the manual, and returns the commands that tell git so.
func (m *madeUpManual) change(n int) (commands string) {
	newPath := fmt.Sprintf("docs/%d/%d.md", n%17, n)
	if n%commitsPerPage == 1 {
		page := madeUpPage{path: newPath}
		for range paragraphsPerPage {
			page.paragraphs = append(page.paragraphs, m.paragraph())
		}
		m.pages = append(m.pages, page)
		return page.command()
	}
	page, other := &m.pages[m.random.IntN(len(m.pages))], &m.pages[m.random.IntN(len(m.pages))]
	i := m.random.IntN(len(page.paragraphs))
	switch kind, words := m.random.IntN(20), page.paragraphs[i]; {
	case kind < 3 || len(page.paragraphs) == 1:
		page.paragraphs = slices.Insert(page.paragraphs, i, m.paragraph())
	case kind < 5:
		page.paragraphs = slices.Delete(page.paragraphs, i, i+1)
	case kind < 7:
		page.paragraphs = slices.Delete(page.paragraphs, i, i+1)
		other.paragraphs = append(other.paragraphs, words)
		commands = other.command()
	case kind < 8:
		commands, page.path = "D "+page.path+"\n", newPath
	default:
		copy(words[m.random.IntN(len(words)):], madeUpSentence(m.random)[:4])
	}
	return commands + page.command()
}

func (m *madeUpManual) paragraph() []string {
	return append(madeUpSentence(m.random), madeUpSentence(m.random)...)
}

func (p madeUpPage) command() string {
	var text strings.Builder
	for _, words := range p.paragraphs {
		text.WriteString(strings.Join(words, " ") + ".\n\n")
	}
	return fmt.Sprintf("M 100644 inline %s\ndata %d\n%s\n", p.path, text.Len(), text.String())
}
