package browsertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"letopis/internal/testkit"
)

// patience is how long a page may take to do what a test waits for. It is
// generous because it is spent only when the test is about to fail.
const patience = 45 * time.Second

// chromium is the one browser that all tests share.
var chromium struct {
	once sync.Once
	ctx  context.Context
	stop context.CancelFunc
	err  error
}

func TestMain(m *testing.M) {
	status := m.Run()
	if chromium.stop != nil {
		_ = chromedp.Cancel(chromium.ctx) // stop kills a browser that will not close
		chromium.stop()
	}
	os.Exit(status)
}

func startChromium(program string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium refuses to start as root with one
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	chromium.ctx, _ = chromedp.NewContext(allocator) // ends with the allocator
	chromium.stop, chromium.err = stop, chromedp.Do(chromium.ctx)
}

// A tab is a browser window with storage of its own, 1280 px wide and light.
// An error on its console fails the test.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func newTab(t *testing.T) *tab {
	t.Helper()
	program := testkit.Program(t, "chromium", "chromium-browser", "google-chrome", "chrome")
	if chromium.once.Do(func() { startChromium(program) }); chromium.err != nil {
		t.Fatal(chromium.err)
	}
	ctx, closeTab := chromedp.NewContext(chromium.ctx, chromedp.WithNewBrowserContext())
	messages := chromedp.Console(ctx)
	var listening sync.WaitGroup
	listening.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.Type == chromedp.ConsoleError || m.Type == chromedp.ConsoleException {
				t.Errorf("on the console: %s (%s)", m.Text, m.URL)
			}
		}
	})
	t.Cleanup(func() { closeTab(); listening.Wait() })

	b := &tab{t, ctx}
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.resize(1280)
	return b
}

// open shows a page of a site in a new tab.
func open(t *testing.T, url string) *tab {
	t.Helper()
	b := newTab(t)
	b.visit(url)
	return b
}

// visit loads a page of a site, and waits until its scripts have started.
func (b *tab) visit(url string) {
	b.t.Helper()
	b.do(chromedp.Navigate(url))
	b.ready()
}

func (b *tab) reload() {
	b.t.Helper()
	b.do(chromedp.Reload())
	b.ready()
}

func (b *tab) ready() {
	b.t.Helper()
	b.until(`document.documentElement.classList.contains("ready")`)
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// call sends the tab a command of the DevTools protocol.
func call[Params, Result any](b *tab, command cdp.Command[Params, Result], params Params) Result {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

// eval returns the value of a JavaScript expression, or of its promise.
func eval[Value any](b *tab, expression string) Value {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[Value](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%.200s: %v", expression, err)
	}
	return value
}

// until waits for a JavaScript expression to be true, across navigations.
func (b *tab) until(expression string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(25 * time.Millisecond) {
		ok, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		if ok {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("never true: %s (%v)", expression, err)
		}
	}
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// press types text, or keys from chromedp's kb package, wherever the focus is.
func (b *tab) press(keys string, options ...chromedp.KeyOption) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys, options...))
}

// texts returns the text of each visible match, with plain single spaces.
func (b *tab) texts(selector string) []string {
	b.t.Helper()
	return eval[[]string](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility())
		.map((e) => e.innerText.replace(/\s+/g, " ").trim())`, selector))
}

// shows fails the test unless the visible matches have just these texts.
func (b *tab) shows(selector string, want ...string) {
	b.t.Helper()
	if got := b.texts(selector); strings.Join(got, "\n") != strings.Join(want, "\n") {
		b.t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

// copied presses a copy button and returns what the clipboard then holds.
func (b *tab) copied(selector string) string {
	b.t.Helper()
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		if _, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted,
			BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
		}); err != nil {
			b.t.Fatal(err)
		}
	}
	b.click(selector)
	b.until(fmt.Sprintf(`document.querySelector(%q).classList.contains("done")`, selector))
	return eval[string](b, `navigator.clipboard.readText()`)
}

func (b *tab) resize(width int64) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(width, 800))
}

// prefer sets the system's colour scheme, "light" or "dark", with no transition.
func (b *tab) prefer(scheme string) {
	b.t.Helper()
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

// openWithoutScripts shows a page as a reader with JavaScript off sees it.
func openWithoutScripts(t *testing.T, url string) *tab {
	t.Helper()
	b := newTab(t)
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.do(chromedp.Navigate(url))
	return b
}

// audit checks the page as it now stands, on a phone in the dark and on a
// desktop in the light: nothing scrolls sideways, and axe-core finds no violation.
func (b *tab) audit() {
	b.t.Helper()
	axe, err := os.ReadFile(filepath.Join(testkit.Root(b.t), ".ci", "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		testkit.Missing(b.t, `axe-core, which "npm ci --prefix .ci" installs`)
	}
	if !eval[bool](b, `"axe" in window`) {
		eval[chromedp.Void](b, string(axe))
	}
	for _, screen := range []struct {
		width  int64
		scheme string
	}{{360, "dark"}, {1280, "light"}} {
		b.resize(screen.width)
		b.prefer(screen.scheme)
		where := fmt.Sprintf("%s at %d px, %s", eval[string](b, `location.pathname`), screen.width, screen.scheme)
		if extra := eval[int](b, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); extra > 0 {
			b.t.Errorf("%s: scrolls sideways by %d px", where, extra)
		}
		for _, violation := range eval[[]string](b, `axe.run({preload: false, resultTypes: ["violations"]}).then((r) =>
			r.violations.map((v) => v.id + ": " + v.nodes[0].target + "\n" + v.nodes[0].failureSummary))`) {
			b.t.Errorf("%s: %s", where, violation)
		}
	}
}
