package browsertest

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"letopis/internal/app"
	"letopis/internal/testkit"
)

func TestLessonProgressSurvivesAReloadAndATranslation(t *testing.T) {
	base := serveProject(t)
	b := open(t, base+"ru/lessons/drift/")
	b.shows(".lesson-count", "ПРОЙДЕНО 0 ИЗ 5")
	b.click(`.step[data-step="see"] input`)
	b.click(`.step[data-step="revert"] input`)
	b.reload()
	b.shows(".lesson-count", "ПРОЙДЕНО 2 ИЗ 5")
	b.shows(".step.done h2", "Увидеть дрейф", "Откатить ручную правку")
	b.click(".hint summary")
	b.audit()

	b.visit(base + "en/lessons/drift/")
	b.shows(".step:has(:checked) h2", "See the drift", "Undo the manual change")
	b.shows(".step.next h2", "Find what no plan shows")
	if got := b.copied(".launch .copy"); got != "letopis lab drift" {
		t.Errorf("copied %q", got)
	}
	for range 3 {
		b.click(".step.next input")
	}
	b.shows(".lesson-count", "LESSON COMPLETE")
	b.click(".lesson-reset")
	b.reload()
	b.shows(".lesson-count", "0 OF 5 DONE")
	b.shows(".lesson-reset")
}

func TestLessonReadsWithoutScripts(t *testing.T) {
	b := openWithoutScripts(t, serveProject(t)+"en/lessons/drift/")
	for selector, want := range map[string]int{".step h2": 5, ".expect pre": 5, ".step-success": 5, ".launch a[download]": 2, ".step-tick": 0} {
		if got := len(b.texts(selector)); got != want {
			t.Errorf("%s: %d are shown, want %d", selector, got, want)
		}
	}
}

func TestALessonSaysHowToGetItsLabAndToStayInIt(t *testing.T) {
	b := openWithoutScripts(t, serveProject(t)+"en/lessons/drift/")
	b.shows(".launch-programs dd code", "go install ./cmd/letopis", "brew install ttyd", "apt install ttyd")
	b.shows(".launch-only", "The commands of this lesson are for the lab only. The lab sets the scene, which the starting "+
		"files alone do not. In any other terminal, the aws commands would use your real AWS account.")
}

// startLab runs the small lesson's lab until the test ends, and returns its page.
func startLab(t *testing.T) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the lab needs WSL")
	}
	testkit.Program(t, "ttyd")
	folder := filepath.Join(testkit.Root(t), "internal", "guide", "lab", "testdata", "greeting")
	ctx, interrupt := context.WithCancel(context.Background())
	served, ended := make(chan string, 1), make(chan struct{})
	events := app.LabEvents{
		Serving: func(page string) { served <- page },
		Opened:  func(_, _, _, _ string) {}, Ready: func(bool) {}, Idled: func() {}, Ended: func() {},
	}
	go func() {
		defer close(ended)
		defer close(served)
		problems, err := app.Lab(ctx, app.LabOptions{Lesson: folder, Idle: time.Hour, Events: events})
		if err != nil || len(problems) > 0 {
			t.Error(problems, err)
		}
	}()
	t.Cleanup(func() { interrupt(); <-ended })
	page, ok := <-served
	if !ok {
		t.Fatal("the lab ended before it served its page")
	}
	return page
}

// enter types a line as a keyboard does. A terminal cancels each key that it
// takes, which press does not heed, so that every letter would come twice.
func (b *tab) enter(line string) {
	b.t.Helper()
	for _, letter := range line + kb.Enter {
		events := kb.Encode(letter)
		down, up := *events[0], *events[len(events)-1]
		down.Text = string(letter)
		call(b, input.DispatchKeyEvent, down)
		call(b, input.DispatchKeyEvent, up)
	}
}

// labScreen is an expression for the text that the lab's terminal shows.
const labScreen = `document.querySelector(".lab iframe").contentDocument.querySelector(".xterm-rows").textContent`

func TestCtrlVPastesIntoTheLabsTerminal(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("macOS pastes with another key")
	}
	b := open(t, startLab(t))
	b.until(labScreen + `.includes("$")`)
	b.copied(".step .copy")
	// The second key is the same one in a Russian layout.
	for i, key := range []string{"v", "м"} {
		eval[chromedp.Void](b, fmt.Sprintf(`navigator.clipboard.writeText("echo sum=$((40+%d))")`, i))
		b.click(".lab iframe")
		for _, kind := range []input.DispatchKeyEventType{"rawKeyDown", "keyUp"} {
			call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{
				Type: kind, Modifiers: int64(kb.ModifierCtrl), Key: key, Code: "KeyV", WindowsVirtualKeyCode: 'V',
			})
		}
		b.enter("")
		b.until(fmt.Sprintf(`%s.includes("sum=4%d")`, labScreen, i))
	}
}

func TestTypingAStepIntoTheLabsTerminalTurnsItGreen(t *testing.T) {
	b := open(t, startLab(t))
	found := func(text string) {
		t.Helper()
		b.until(`document.querySelector(".step.next .step-found").textContent === "` + text + `"`)
	}
	b.until(labScreen + `.includes("$")`)
	found("There is no greeting.txt.")
	b.shows(".step.done h2")
	b.shows(".scenario a")

	b.click(".lab iframe")
	b.enter("echo goodbye > greeting.txt")
	found("greeting.txt says: goodbye")
	b.enter("echo hello > greeting.txt")
	found("The draft is still there.")
	b.shows(".step.done h2", "Write a greeting")
	b.until(`getComputedStyle(document.querySelector(".step > .step-number")).backgroundColor === "rgb(42, 107, 58)"`)
	b.press(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift))
	b.until(`document.activeElement.title === "Remove the draft"`)

	b.reload()
	found("The draft is still there.")
	b.shows(".lesson-count", "1 OF 2 DONE")
	b.audit()
}
