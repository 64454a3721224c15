package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/text/document"
	"letopis/internal/text/redact"
	"letopis/internal/text/word"
)

const (
	// pageTime is for the whole of a page, with its redirects.
	pageTime = 30 * time.Second
	// maxRedirects is twice what a link shortener, https and a moved blog take together.
	maxRedirects = 6
	// longestTitle is about two lines of a card.
	longestTitle = 160
)

const vouchInstead = "to quote it unchecked, paste the words and leave out from=, to= and check="

// Web fetches web pages. It runs no script, and sends no token, cookie or password.
// Its zero value is ready.
type Web struct {
	// AllowLocal lets a page be on this machine or on a private network.
	AllowLocal bool
	// Transport, if set, stands in for the network. It is for tests.
	Transport http.RoundTripper

	// patience, if set, takes the place of pageTime. It is for tests too.
	patience time.Duration
}

// Page reads the page at an address. Errors are diag.Problem values with no position.
func (w Web) Page(ctx context.Context, address string) (*Work, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || request.URL.User != nil {
		return nil, diag.Failure("this is not the plain address of a page", "copy it from a browser, with no password")
	}
	request.Header.Set("User-Agent", "letopis")
	request.Header.Set("Accept", "text/html, application/xhtml+xml, text/plain;q=0.9")
	client := &http.Client{Transport: w.Transport, Timeout: cmp.Or(w.patience, pageTime), CheckRedirect: checkRedirect}
	if client.Transport == nil {
		client.Transport = w.transport()
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, explainWeb(ctx, err)
	}
	defer response.Body.Close()
	if err := checkStatus(response); err != nil {
		return nil, err
	}
	// The transport has decompressed the body by now, so the limit holds for what it grows to.
	body, err := io.ReadAll(io.LimitReader(response.Body, maxWorkSize+1))
	if err != nil {
		return nil, explainWeb(ctx, err)
	}
	return readPage(body, response)
}

func checkRedirect(next *http.Request, earlier []*http.Request) error {
	// The client would turn a password in the address into a header, and name the last address in another.
	next.URL.User = nil
	next.Header.Del("Referer")
	switch {
	case len(earlier) > maxRedirects:
		return diag.Failure(fmt.Sprintf("the page redirects more than %d times", maxRedirects),
			"give the address at which a browser ends up; if it needs cookies or a login, then "+vouchInstead)
	case next.URL.Scheme != "https" && next.URL.Scheme != "http":
		return diag.Failure("the page redirects to an address that is not on the web", vouchInstead)
	}
	return nil
}

func checkStatus(response *http.Response) error {
	code := response.StatusCode
	said := strings.TrimSpace(fmt.Sprintf("the server answers %d %s", code, http.StatusText(code)))
	switch code {
	case http.StatusOK:
		return nil
	case http.StatusNotFound, http.StatusGone:
		return absent(said, "check the address; if the page has vanished, quote a web archive's copy of it")
	case http.StatusUnauthorized, http.StatusForbidden:
		return diag.Failure(said, "the page needs a login, or admits only browsers; "+vouchInstead)
	}
	return diag.Failure(said, "run `letopis fetch` again later; or, "+vouchInstead)
}

func explainWeb(ctx context.Context, err error) error {
	if _, explained := errors.AsType[diag.Problem](err); explained {
		return errors.Unwrap(err) // the client wraps it with the method and the address
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if inner, ok := errors.AsType[*url.Error](err); ok {
		err = inner.Err
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return diag.Failure("the page took too long to arrive", "run `letopis fetch` again later; or, "+vouchInstead)
	}
	return diag.Failure("the page cannot be reached: "+err.Error(),
		"check the address and the network; a proxy is used only with --allow-local")
}

func readPage(body []byte, response *http.Response) (*Work, error) {
	declared, sniffed := response.Header.Get("Content-Type"), http.DetectContentType(body)
	media, _, _ := mime.ParseMediaType(cmp.Or(declared, sniffed)) // a bad parameter leaves the type
	if sniffed == "application/pdf" || sniffed == "application/x-gzip" {
		media = sniffed
	}
	isHTML := media == "text/html" || media == "application/xhtml+xml"
	switch {
	case !isHTML && media != "text/plain" && media != "text/markdown":
		what := cmp.Or(media, "of no known type")
		return nil, diag.Failure("this is "+what+", and only HTML and plain text can be checked",
			"quote an HTML version of it; or, "+vouchInstead)
	case len(body) > maxWorkSize:
		return nil, diag.Failure(fmt.Sprintf("the page is larger than %d MB", maxWorkSize>>20),
			"quote a shorter page that has the words; or, "+vouchInstead)
	}
	text := decodePage(body, declared)
	if !isHTML {
		return &Work{Text: document.ParseTyped(redact.Comment(text))}, nil
	}
	page, title, err := document.ParseHTML(text, response.Request.URL.String())
	if err != nil {
		return nil, diag.Failure("the page is refused, since "+err.Error(), vouchInstead)
	}
	if page.Text == "" {
		return nil, diag.Failure("the page has no text until its scripts run, and fetch runs none", vouchInstead)
	}
	return &Work{Origin: archive.Origin{Title: word.Abridge(title, longestTitle)}, Text: page}, nil
}

// decodePage turns a page's bytes into text. The library guesses an encoding that is not declared from
// the first kilobyte, and says windows-1252 if that is all ASCII. Such a page is read as UTF-8 if it can be.
func decodePage(body []byte, contentType string) string {
	encoding, name, certain := charset.DetermineEncoding(body, contentType)
	if certain || name != "windows-1252" || !utf8.Valid(body) {
		body, _ = encoding.NewDecoder().Bytes(body) // bad bytes become U+FFFD
	}
	return norm.NFC.String(strings.TrimPrefix(string(body), "\ufeff"))
}
