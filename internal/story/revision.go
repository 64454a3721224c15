package story

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/text/worddiff"
)

// A Revision is the card of one wording.
type Revision struct {
	Paragraph *Paragraph
	// Wording is nil until the paragraph is fetched.
	Wording *Wording
	Label   string
	// Clean is view=text: the wording without its diff.
	Clean bool
	// Phrases spell the clean wording, with the words of mark= set apart.
	Phrases []Phrase
	// Translated says that the body is shown beside the wording.
	Translated bool
	// Sources names the homes of a paragraph that is not fetched.
	Sources []Source
}

// A Phrase is a piece of a wording.
type Phrase struct {
	Text   string
	Marked bool
}

// A Source is a link to where a reader can check an unfetched card.
type Source struct{ Name, URL string }

// A History is the card of every wording.
type History struct {
	Paragraph *Paragraph
	// Retold holds the page's own revision cards, oldest first, which stand in
	// for a paragraph that is not fetched.
	Retold  []*Card
	Sources []Source
}

// paragraph finds the paragraph that a directive names first.
func (b *builder) paragraph(r *reader, words page.Args) *Paragraph {
	var names []string
	for _, p := range b.paragraphs {
		if len(words) > 0 && p.Name == words[0].Value {
			return p
		}
		names = append(names, p.Name)
	}
	const declare = "name it under paragraphs: in the front matter, with its repo, path and find"
	switch {
	case len(words) == 0 && len(names) == 0:
		r.problems.Fail(r.Pos, r.Name+" needs the name of a paragraph", declare)
	case len(words) == 0:
		r.problems.Fail(r.Pos, r.Name+" needs the name of a paragraph", "use one of: "+strings.Join(names, ", "))
	case len(names) == 0:
		r.problems.Fail(words[0].Pos, fmt.Sprintf("the page has no paragraph %q", words[0].Value), declare)
	default:
		r.problems.Fail(words[0].Pos, fmt.Sprintf("the page has no paragraph %q", words[0].Value), diag.Suggest(words[0].Value, names))
	}
	return nil
}

func (b *builder) revision(d *page.Directive) *Card {
	r := read(d, "on", "commit", "view", "label", "mark")
	words := d.Args.All("")
	p := b.paragraph(r, words)
	r.stray(words[min(1, len(words)):])
	on, commit := r.day(), strings.ToLower(d.Args.Value("commit"))
	revision := &Revision{Paragraph: p, Label: d.Args.Value("label"), Clean: r.choice("view", "diff", "text") == "text"}
	if mark, ok := d.Args.Get("mark"); ok {
		if revision.Clean = true; d.Args.Value("view") == "diff" {
			r.problems.Fail(mark.Pos, "mark= needs the clean text, not view=diff", "keep one of the two")
		}
	}
	if _, dated := d.Args.Get("on"); !dated && commit == "" {
		r.problems.Fail(d.Pos, "revision does not say which wording to show", "add a day, on=2024-12-09, or a commit, commit=4f1c9e2")
	}
	if b.problems.Add(r.problems); r.problems.Failed() {
		return nil
	}

	card := &Card{ID: p.Name + "-" + cmp.Or(commit[:min(len(commit), shortHash)], isoDay(on)), When: Moment{At: on}, Revision: revision}
	if !p.Fetched() {
		revision.Sources = p.sources()
		return card
	}
	step := b.step(d, p, on, commit)
	if step == nil {
		return nil
	}
	// A writer's today may be UTC's tomorrow.
	if commit == "" && !p.checked.IsZero() && on.After(p.checked.Add(day)) {
		b.problems.Warn(at(d, "on"), fmt.Sprintf("paragraph %q was last checked on %s, so its wording on %s is not known", p.Name, isoDay(p.checked), isoDay(on)),
			"run letopis fetch, or give an earlier day")
	}
	if on.IsZero() {
		card.When.At = step.Day
	}
	wording := step.Wording
	if commit != "" {
		wording = p.leaves(step)
	}
	revision.Wording, revision.Phrases = wording, b.mark(wording.Text, d.Args.All("mark"))
	revision.Translated = b.translates(d.Body, wording.Lang())
	return card
}

// mark divides a wording at the first whole-word occurrence of each mark.
func (b *builder) mark(text string, marks page.Args) []Phrase {
	phrases := []Phrase{{Text: text}}
	for _, mark := range marks {
		words := regexp.MustCompile(`(?is)^(|.*?[^\pL\pN])(` + regexp.QuoteMeta(strings.ToValidUTF8(mark.Value, "")) + `)((?:[^\pL\pN].*)?)$`)
		i := slices.IndexFunc(phrases, func(p Phrase) bool { return !p.Marked && words.MatchString(p.Text) })
		if i < 0 {
			b.problems.Fail(mark.Pos, fmt.Sprintf("mark=%q is not in this wording", mark.Value), "it is:\n"+text)
			continue
		}
		parts := words.FindStringSubmatch(phrases[i].Text)
		phrases = slices.Replace(phrases, i, i+1, Phrase{Text: parts[1]}, Phrase{parts[2], true}, Phrase{Text: parts[3]})
	}
	return phrases
}

// step finds the commit that a revision card names, or reports why there is none.
func (b *builder) step(d *page.Directive, p *Paragraph, on time.Time, commit string) *Step {
	wordings := "its wordings are:" + listing(p.Wordings, func(w *Wording) string {
		return fmt.Sprintf("on=%s commit=%s", isoDay(w.Step.Day), w.Step.ShortCommit())
	})
	step, pos := p.inForce(on), at(d, "on")
	if commit != "" {
		pos = at(d, "commit")
		found := slices.DeleteFunc(slices.Clone(p.Steps), func(s *Step) bool { return !s.Is(commit) })
		if len(found) == 0 {
			b.problems.Fail(pos, fmt.Sprintf("commit %s did not change paragraph %q", commit, p.Name), wordings)
			return nil
		}
		if found[0].Commit != found[len(found)-1].Commit {
			b.problems.Fail(pos, fmt.Sprintf("more than one commit of paragraph %q begins with %s", p.Name, commit), wordings)
			return nil
		}
		step = found[0]
	}
	switch {
	case step == nil:
		b.problems.Fail(pos, fmt.Sprintf("paragraph %q was not written yet on %s", p.Name, isoDay(on)), wordings)
	case step.Change == archive.Removed:
		b.problems.Fail(pos, fmt.Sprintf("paragraph %q was removed on %s", p.Name, isoDay(step.Day)),
			"if it went to another repository, add that home under paragraphs; "+wordings)
	case !on.IsZero() && on.Before(step.Day):
		b.problems.Fail(at(d, "on"), fmt.Sprintf("commit %s was made on %s, after %s", commit, isoDay(step.Day), isoDay(on)),
			"correct on=, or remove it")
	default:
		return step
	}
	return nil
}

// translates reports whether the writer's rendering is shown beside an original
// in the given language. Beside one in the page's own it would only repeat it.
func (b *builder) translates(rendering page.Body, original string) bool {
	pageLang, _, _ := strings.Cut(b.page.Lang, "-")
	original, _, _ = strings.Cut(original, "-")
	return !rendering.Blank() && !strings.EqualFold(original, pageLang)
}

// sources names the homes of an unfetched paragraph. One on GitHub leads to the
// file's history, which is there even after the file is deleted.
func (p *Paragraph) sources() []Source {
	if p.Fetched() {
		return nil
	}
	var sources []Source
	for _, home := range p.homes {
		sources = append(sources, Source{source.RepoName(home.Repo), home.URL()})
	}
	return sources
}

func (b *builder) history(d *page.Directive) *Card {
	r := read(d)
	words := d.Args.All("")
	p := b.paragraph(r, words)
	r.stray(words[min(1, len(words)):])
	if b.problems.Add(r.problems); r.problems.Failed() {
		return nil
	}
	return &Card{ID: p.Name + "-history", History: &History{Paragraph: p, Sources: p.sources()}}
}

// linkWordings gives each wording its label and its place on the page, and
// each unfetched history its retellings. It runs once every card is known.
func (b *builder) linkWordings() {
	labels := map[string]string{}
	for _, card := range b.timeline.Cards {
		if r := card.Revision; r != nil && r.Wording != nil {
			r.Wording.Label = cmp.Or(r.Wording.Label, r.Label)
			// The card that tells of the change is a better target than one
			// that only recalls the wording.
			if r.Wording.Anchor == "" || card.When.Day().Equal(r.Wording.Step.Day) {
				r.Wording.Anchor = card.ID
			}
			labels[r.Wording.Text] = cmp.Or(labels[r.Wording.Text], r.Label)
		}
	}
	// A fork shares its early wordings, and so their labels.
	for _, p := range b.paragraphs {
		for _, w := range p.Wordings {
			w.Label = cmp.Or(w.Label, labels[w.Text])
		}
	}
	for _, card := range b.timeline.Cards {
		if h := card.History; h != nil {
			h.Retold = b.retold(h.Paragraph)
			for _, w := range h.Paragraph.Wordings {
				b.timeline.Anchors = append(b.timeline.Anchors, card.WordingID(w))
				w.Anchor = cmp.Or(w.Anchor, card.WordingID(w))
			}
		}
	}
}

// WordingID is the anchor of a wording within a history card.
func (c *Card) WordingID(w *Wording) string { return fmt.Sprintf("%s.%d", c.ID, w.Number) }

// retold returns the revision cards that tell of an unfetched paragraph's
// wordings, oldest first. A card only recalls the wording before it if it has
// the same label, or has view=text and no label.
func (b *builder) retold(p *Paragraph) []*Card {
	var cards, distinct []*Card
	for _, card := range b.timeline.Cards {
		if r := card.Revision; r != nil && r.Paragraph == p && !p.Fetched() {
			cards = append(cards, card)
		}
	}
	slices.SortStableFunc(cards, func(a, b *Card) int { return a.When.At.Compare(b.When.At) })
	for _, card := range cards {
		r, n := card.Revision, len(distinct)
		if n == 0 || r.Label == "" && !r.Clean || r.Label != "" && r.Label != distinct[n-1].Revision.Label {
			distinct = append(distinct, card)
		}
	}
	return distinct
}

// Comparisons returns the diff of every wording against every later one, as
// JSON for the viewer. Under "1-3" are the lengths, in characters, of what is
// kept, deleted, inserted, kept and so on: the words are on the page already.
func (h *History) Comparisons() (string, error) {
	order := []worddiff.Op{worddiff.Keep, worddiff.Delete, worddiff.Insert}
	all := map[string][]int{}
	for i, from := range h.Paragraph.Wordings {
		for _, to := range h.Paragraph.Wordings[i+1:] {
			var lengths []int
			for _, edit := range worddiff.Diff(from.Text, to.Text) {
				for order[len(lengths)%len(order)] != edit.Op {
					lengths = append(lengths, 0)
				}
				lengths = append(lengths, utf8.RuneCountInString(edit.Text))
			}
			all[fmt.Sprintf("%d-%d", from.Number, to.Number)] = lengths
		}
	}
	data, err := json.Marshal(all)
	return string(data), err
}
