package page

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/util"
)

func attribute(name, value string) string {
	if value == "" {
		return ""
	}
	return " " + name + `="` + escape(value) + `"`
}

// escaped finds a backslash escape or an entity.
var escaped = regexp.MustCompile("\\\\[!-/:-@\\[-`{-~]|&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});")

// resolve returns the text that a match of escaped stands for.
func resolve(escape string) string {
	if escape[0] == '\\' {
		return escape[1:]
	}
	// Package html decodes the "&not" of "&notes;" too, which Markdown does not.
	if text := html.UnescapeString(escape); !strings.HasSuffix(text, ";") || text == ";" {
		return text
	}
	return escape
}

func unescape(text string) string {
	if !strings.ContainsAny(text, `\&`) {
		return text
	}
	return escaped.ReplaceAllStringFunc(text, resolve)
}

var escapes = [256]string{'&': "&amp;", '<': "&lt;", '>': "&gt;", '"': "&quot;"}

// appendEscaped makes text safe between tags and in a double-quoted attribute.
func appendEscaped[Text string | []byte](dst []byte, text Text) []byte {
	start := 0
	for i := range len(text) {
		if entity := escapes[text[i]]; entity != "" {
			dst = append(append(dst, text[start:i]...), entity...)
			start = i + 1
		}
	}
	return append(dst, text[start:]...)
}

func escape(text string) string { return string(appendEscaped(nil, text)) }

func escapeURL(address string) string { return escape(string(util.URLEscape([]byte(address), false))) }
