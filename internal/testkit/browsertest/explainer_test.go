package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// climb is the value after each rung, which internal/guide/explainer's tests confirm
// with the real tools.
var climb = []string{"us-east-1", "us-west-2", "eu-west-1", "eu-central-1", "ap-south-1", "sa-east-1"}

func TestThePlayerClimbsByButtonsAndKeys(t *testing.T) {
	b := open(t, serveProject(t)+"en/explainers/variables/")
	at := func(rung int) {
		t.Helper()
		b.shows(".ladder-count", fmt.Sprintf("%d of 6", rung))
		b.shows(".ladder .current .outcome-value b", climb[rung-1])
		b.shows(`.ladder [data-state="wins"] b`, climb[rung-1])
	}
	at(1)
	b.audit()
	// With nothing focused, the arrows go to the ladder that the reader is looking at.
	eval[bool](b, `(document.querySelector(".ladder").scrollIntoView(), true)`)
	b.press(kb.ArrowRight)
	at(2)
	b.click(".ladder-forward")
	at(3)
	b.shows(".ladder .current .file", "terraform.tfvars")
	b.shows(".ladder .current s", "us-west-2", "us-east-1")
	b.shows(`.ladder [data-state="loses"] b`, "us-east-1", "us-west-2")
	b.press(kb.End + kb.ArrowUp)
	at(6)
	b.audit()
	b.click(".ladder-back")
	at(5)
	b.press(kb.Home + kb.ArrowLeft)
	at(1)
	b.click(".ladder .rungs li:nth-child(4) button")
	at(4)

	b.click(".ladder-play")
	b.until(`document.querySelector(".ladder-play").textContent === "Replay"`)
	at(6)
	b.click(".ladder-play")
	b.shows(".ladder-play", "Pause")
	b.click(".ladder-play")
	b.shows(".ladder-play", "Play")

	eval[string](b, `location.hash = "auto-files"`)
	b.until(`document.querySelector(".current #auto-files")`)
}

func TestTheArrowsStepAPlayerThatIsInView(t *testing.T) {
	b := open(t, serveProject(t)+"en/explainers/variables/")
	// Only the top of the player shows, and the focus is on something else.
	eval[bool](b, `(document.querySelector(".theme").focus(),
		scrollBy({top: document.querySelector(".ladder").getBoundingClientRect().top - innerHeight + 200, behavior: "instant"}), true)`)
	b.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	b.shows(".ladder-count", "2 of 6")

	b.press("/")
	b.until(`document.activeElement.matches("dialog input")`)
	b.press(kb.ArrowRight + kb.Escape)
	b.shows(".ladder-count", "2 of 6")

	eval[bool](b, `(document.querySelector(".colophon").scrollIntoView({behavior: "instant"}), true)`)
	b.press(kb.ArrowRight)
	b.shows(".ladder-count", "2 of 6")
}

func TestTheSandboxSwitchesAndSwapsSources(t *testing.T) {
	b := open(t, serveProject(t)+"ru/explainers/variables/")
	const ask = "echo var.region | terraform console"
	wins := func(value, flags string) {
		t.Helper()
		b.shows(".sandbox .outcome-value b", value)
		b.shows(".sandbox .outcome-command", ask+flags)
	}
	switchOffWinner := func() { b.click(`.sandbox [data-state="wins"] input`) }

	wins("sa-east-1", " -var-file=prod.tfvars -var region=sa-east-1")
	b.click(".sandbox-swap")
	wins("ca-central-1", " -var region=sa-east-1 -var-file=prod.tfvars")
	switchOffWinner()
	wins("sa-east-1", " -var region=sa-east-1")
	b.audit()
	for _, value := range []string{"ap-south-1", "eu-north-1", "eu-central-1", "eu-west-1", "us-west-2", "us-east-1"} {
		switchOffWinner()
		wins(value, "")
	}
	switchOffWinner()
	b.shows(".sandbox .outcome")
	b.shows(".sandbox-unset code", "terraform plan", "-input=false", "No value for required variable")

	b.click(".sandbox li:nth-child(3) input")
	b.click(".sandbox li:nth-child(2) input")
	wins("eu-west-1", "")
	b.shows(".sandbox s", "us-west-2")
}

func TestTheLadderWithoutScriptsIsAList(t *testing.T) {
	b := openWithoutScripts(t, serveProject(t)+"en/explainers/variables/")
	b.shows(".ladder-steps > li .outcome-value b", climb...)
	b.shows(".ladder button, .sandbox button")
}
