//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

const storyQuotes, storyComments = 200, 5000

// writeLongStory makes a site of one story about a very long thread. Each quote
// names only its words, so that every comment has to be searched.
func writeLongStory(dir string) error {
	random := rand.New(rand.NewPCG(1, 1))
	sentence := func() []string { return madeUpSentence(random) }
	ref := source.Thread{Owner: "example", Repo: "long", Number: 1}
	thread := archive.Thread{
		Name: ref.String(), URL: "https://forge.example/example/long/issues/1",
		Title: "A long thread", State: archive.StateOpen,
	}
	var text strings.Builder
	text.WriteString("---\ntitle: Длинная история\nkind: story\nfictional: true\nfrozen: true\n---\n")
	at := time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC)
	for i := range storyComments {
		at = at.Add(time.Duration(random.IntN(36*60)) * time.Minute)
		quoted := sentence()
		comment := archive.Comment{ID: fmt.Sprint("issuecomment-", i), Created: at}
		comment.Author = fmt.Sprint("reader", random.IntN(300))
		if i == 0 {
			comment.ID = source.Opening
		}
		comment.URL = thread.URL + "#" + comment.ID
		for _, words := range [][]string{sentence(), sentence(), quoted, sentence(), sentence()} {
			comment.Body += strings.Join(words, " ") + ".\n\n"
		}
		thread.Comments = append(thread.Comments, comment)
		if i%(storyComments/storyQuotes) == 0 {
			fmt.Fprintf(&text, "\n## Глава %d\n\n::: quote %s from=%q to=%q\nПеревод.\n:::\n",
				i, ref, strings.Join(quoted[:5], " "), strings.Join(quoted[len(quoted)-3:], " "))
		}
	}

	content := filepath.Join(dir, "content")
	if err := os.MkdirAll(content, 0o777); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(content, "long.ru.md"), []byte(text.String()), 0o666); err != nil {
		return err
	}
	store, err := archive.OpenStore(context.Background(), dir, func() {})
	if err != nil {
		return err
	}
	_, err = store.PutThread(ref, thread)
	return errors.Join(err, store.CheckedThread(ref, at), store.Close())
}

// madeUpSentence has a few words that are very common and many that are rare, as in any language.
func madeUpSentence(random *rand.Rand) []string {
	words := make([]string, 10+random.IntN(10))
	for i := range words {
		for n := random.IntN(1 + random.IntN(1+random.IntN(8000))); n > 0 || words[i] == ""; n /= 20 {
			words[i] += string("bcdfghjklmnpqrstvwxz"[n%20]) + string("aeiou"[n%5])
		}
	}
	return words
}
