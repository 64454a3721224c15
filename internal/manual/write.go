package manual

import (
	"fmt"
	"html/template"
	"strings"
)

// Write puts each block in an element that has its paragraph's ID, with its margin in one language:
//
//	<div class="block of-paragraph age-3" id="3fa2c1"><p class="words">…</p>MARGIN</div>
//	<tr class="block of-paragraph age-1" id="77b0e2"><td class="beside">MARGIN</td>CELLS</tr>
//
// The second class names the kind. A page has thousands of blocks, so this is not left to a template.
func Write(blocks []Block, margin func(*Margin) (template.HTML, error)) (template.HTML, error) {
	var out strings.Builder
	rendered := map[*Margin]template.HTML{nil: ""}
	for _, b := range blocks {
		beside, ok := rendered[b.Margin]
		if !ok {
			var err error
			if beside, err = margin(b.Margin); err != nil {
				return "", err
			}
			rendered[b.Margin] = beside
		}
		if b.Row {
			fmt.Fprintf(&out, "%s<tr%s><td class=\"beside\">%s</td>%s</tr>\n", b.Before, b.attributes(), beside, b.HTML)
		} else {
			fmt.Fprintf(&out, "%s<div%s>%s%s</div>\n", b.Before, b.attributes(), b.HTML, beside)
		}
	}
	return template.HTML(out.String()), nil
}

func (b Block) attributes() string {
	if b.Paragraph == nil {
		return ` class="untraced"`
	}
	kind := "of-" + string(b.Paragraph.Kind)
	if b.Title {
		kind += " title"
	}
	// The archive has checked that the ID is hexadecimal, and that the kind is known.
	return fmt.Sprintf(` class="block %s age-%d" id="%s"`, kind, b.Margin.Age, b.Paragraph.ID)
}
