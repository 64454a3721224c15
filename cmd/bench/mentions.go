//go:build unix

package main

import (
	"context"
	"encoding/gob"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/lineage"
	"letopis/internal/history/listing"
	"letopis/internal/history/mention"
	"letopis/internal/history/source"
)

const (
	// Terraform's own repository has about manyThreads.
	manyThreads = 35_000
	// One in quotingEvery of the made-up threads quotes the manual, and one in reviewEvery reviews it.
	quotingEvery, reviewEvery = 10, 7
	manualFile                = "manual.gob"
)

// mentions shows how the cost of matching grows with the number of threads. Each run is a
// process of its own that does nothing else, so the survey's fixed cost does not flatter the ratio.
func (b *bench) mentions() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	dir := filepath.Join(b.dir, "mentions")
	if err := run("git", "clone", "--quiet", "--bare", "--branch=main", b.Bundle, dir); err != nil {
		return err
	}
	// A child's peak memory starts from its parent's, so this process must stay small.
	if err := run(self, "--mentions-in", dir); err != nil {
		return err
	}
	side := func(threads int) contender {
		return contender{strconv.Itoa(threads), func(string) *exec.Cmd {
			return exec.Command(self, "--mentions-in", dir, "--match", strconv.Itoa(threads))
		}}
	}
	return b.compare("Matching ten times the threads against Terraform's manual", side(manyThreads/10), side(manyThreads))
}

func madeUpListing(dir string, threads int) *listing.Listing {
	return listing.At(dir, "forge.example", "example/"+strconv.Itoa(threads))
}

// prepareMentions surveys the manual of the repository in dir, and stores it there with two listings.
func prepareMentions(dir string) error {
	repo, err := gitrepo.Open(context.Background(), dir)
	if err != nil {
		return err
	}
	defer repo.Close()
	history, err := lineage.Open(repo, "main^")
	if err != nil {
		return err
	}
	manual, err := history.Survey("website/docs")
	if err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(dir, manualFile))
	if err != nil {
		return err
	}
	defer file.Close()
	if err := gob.NewEncoder(file).Encode(manual); err != nil {
		return err
	}
	for _, threads := range []int{manyThreads / 10, manyThreads} {
		if err := writeThreads(madeUpListing(dir, threads), threads, manual); err != nil {
			return err
		}
	}
	return nil
}

// matchThreads is what is measured. It fails if it finds too little, since doing nothing is quick.
func matchThreads(dir string, threads int) error {
	file, err := os.Open(filepath.Join(dir, manualFile))
	if err != nil {
		return err
	}
	defer file.Close()
	var manual lineage.Manual
	if err := gob.NewDecoder(file).Decode(&manual); err != nil {
		return err
	}
	findings, err := mention.NewIndex(&manual).Find(madeUpListing(dir, threads).Threads())
	if err != nil {
		return err
	}
	found := map[discussion.Kind]int{}
	for _, mentions := range findings.Mentions {
		for _, m := range mentions {
			found[m.Kind]++
		}
	}
	fmt.Println(found)
	if 2*found[discussion.Quote] < threads/quotingEvery || 2*found[discussion.Review] < threads/reviewEvery {
		return fmt.Errorf("only %v were found in %d threads", found, threads)
	}
	return nil
}

// A chatter writes comments out of scraps of a manual, so that they have its words and phrases.
type chatter struct {
	*rand.Rand
	prose []lineage.Paragraph
}

func writeThreads(l *listing.Listing, threads int, manual *lineage.Manual) error {
	c := chatter{Rand: rand.New(rand.NewPCG(1, 1))}
	for _, page := range manual.Pages {
		for _, p := range page.Paragraphs {
			if p.Kind == lineage.Prose && len(strings.Fields(p.Text)) >= 12 {
				c.prose = append(c.prose, p)
			}
		}
	}
	unlock, err := l.Lock(context.Background(), func() {})
	if err != nil {
		return err
	}
	defer unlock()
	numbers := make([]int, threads)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return l.Edit(numbers, c.fill)
}

// fill writes an opening post with a form and a log, and three replies on average.
func (c chatter) fill(t *listing.Thread) {
	t.Name, t.Title, t.State = fmt.Sprint("example/manual#", t.Number), c.sentences(1), archive.StateOpen
	add := func(id, body string, diff *archive.Diff) {
		at := time.Date(2015+c.IntN(10), 1, 1, 0, 0, 0, 0, time.UTC)
		t.Put(archive.Comment{ID: id, Author: "someone", Created: at, Body: body, Diff: diff}, nil)
	}
	log := strings.Repeat("2024-01-01T10:00:00Z [DEBUG] "+c.sentences(1)+"\n", 10)
	add(source.Opening, "### Expected behaviour\n\n"+c.sentences(4)+"\n\n### Output\n\n```\n"+log+"```\n", nil)
	for i := range c.IntN(7) {
		add(fmt.Sprint("issuecomment-", i), "> "+c.sentences(1)+"\n\n"+c.sentences(3), nil)
	}
	p := c.prose[c.IntN(len(c.prose))]
	r := p.Revisions[c.IntN(len(p.Revisions))]
	if t.Number%quotingEvery == 0 {
		add("issuecomment-10", "> "+r.Text+"\n\n"+c.sentences(2), nil)
	}
	if t.Number%reviewEvery == 0 {
		t.Pull = &archive.Pull{}
		said, above := c.sentences(2), c.sentences(2)
		add("discussion_r1", said, &archive.Diff{Path: r.Path, Hunk: " " + above + "\n \n+" + r.Text, Lines: 1})
	}
}

func (c chatter) sentences(count int) string {
	var words []string
	for range count {
		words = append(words, "So")
		for range 5 {
			scrap := strings.Fields(c.prose[c.IntN(len(c.prose))].Text)
			start := c.IntN(len(scrap) - 4)
			words = append(words, scrap[start:start+2+c.IntN(3)]...)
		}
		words = append(words, "again.")
	}
	return strings.Join(words, " ")
}
