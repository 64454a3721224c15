package document

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"
)

// replyHeader matches the lines with which mail programs, and GitHub's own
// footer, begin the part of a reply that its sender did not write.
var replyHeader = regexp.MustCompile(`(?m)^(?:` + strings.Join([]string{
	`(?:On|Am|Le|El|Em|Il) .*(?:\d{4}|\d:\d\d).*\n?.*(?:wrote|schrieb.*|a écrit|escribió|escreveu|ha scritto) ?:$`,
	`.*\d{4}.*\d:\d\d.*\n?.*(?:пишет|написала?|написал\(а\)|写道|のメッセージ|\S@\S+|\[e-mail\]>?) ?[:：]$`,
	`(?:-+|—) ?(?i:original message|forwarded message|исходное сообщение|пересылаемое сообщение) ?(?:-+|—)$`,
	`(?:From|От): .*\n(?:Sent|Date|Отправлено|Дата): `,
	`(?:—\n)?(?:Reply to this email directly|You are receiving this because)`,
}, "|") + `)`)

// headerSigns saves running the slow pattern on most paragraphs. Every reply header
// either contains one of these or ends its paragraph with a colon.
var headerSigns = []string{":\n", "：", "--", "From: ", "От: ", "Reply to this", "You are receiving"}

// quoteEmailTail marks the tail of an e-mail reply as quoted. Usually that is
// everything from the header on. But if a ">" quotation follows the header, the
// sender has marked the other's words, and what comes after them is the sender's own.
func (d *Document) quoteEmailTail() {
	for i := 0; i < len(d.Blocks); i++ {
		b := d.Blocks[i]
		text := d.Text[b.Start:b.End]
		suspect := strings.HasSuffix(text, ":") ||
			slices.ContainsFunc(headerSigns, func(sign string) bool { return strings.Contains(text, sign) })
		if b.Quoted || b.Kind.Preformatted() || !suspect {
			continue
		}
		header := replyHeader.FindStringIndex(text)
		if header == nil || strings.HasSuffix(text[:header[1]], " I wrote:") {
			continue
		}
		if header[0] > 0 {
			d.Blocks = slices.Insert(d.Blocks, i, b)
			d.Blocks[i].End = b.Start + header[0] - len("\n")
			i++
			d.Blocks[i].Start += header[0]
		}
		d.Blocks[i].Quoted = true
		if header[1] == len(text) && i+1 < len(d.Blocks) && d.Blocks[i+1].Quoted {
			continue
		}
		tail := Range{d.Blocks[i].Start, len(d.Text)}
		quotation := &node{Range: tail, tag: atom.Blockquote, children: d.root.clip(tail).children}
		d.root = d.root.wrap(tail, quotation)
		for ; i < len(d.Blocks); i++ {
			d.Blocks[i].Quoted = true
		}
	}
}
