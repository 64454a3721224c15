package main

import (
	"slices"
	"testing"
)

func TestWrappingKeepsInksAndWidth(t *testing.T) {
	s := style{colour: true, width: 24}
	for _, c := range []struct {
		strokes []stroke
		want    []string
	}{
		{
			[]stroke{{plain, "A request is "}, {red, "usually not retried"}, {plain, ", ever."}},
			[]string{"A request is \x1b[31musually\x1b[0m", "\x1b[31mnot retried\x1b[0m, ever."},
		},
		{[]stroke{{plain, "请求失败后通常会重试三次。"}}, []string{"请求失败后通常会重试", "三次。"}},
		{[]stroke{{plain, "See https://example.org/retries"}}, []string{"See", "https://example.org/", "retries"}},
	} {
		if got := s.wrap(4, c.strokes...); !slices.Equal(got, c.want) {
			t.Errorf("got %q\nwant %q", got, c.want)
		}
	}
}
