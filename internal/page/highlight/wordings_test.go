package highlight

import "testing"

func TestComparedCodeKeepsItsColours(t *testing.T) {
	got := Compare("hcl", "/* a\n<b> one */\nn = 1", "/* a\n<b> two */\nn  = 1")
	want := `<span><span class="c">/* a</span>
</span><del><span class="c">&lt;b&gt; </span><mark><span class="c">one</span></mark><span class="c"> */</span>
</del><ins><span class="c">&lt;b&gt; </span><mark><span class="c">two</span></mark><span class="c"> */</span>
</ins><span><span class="a">n</span>  = <span class="n">1</span>
</span>`
	if string(got) != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAMarkMayCutAToken(t *testing.T) {
	got := Stretches("hcl", []Stretch{{"# one ", false}, {"two\n1", true}})
	want := `<span><span class="c"># one </span><mark><span class="c">two</span>` + "\n" + `<span class="n">1</span></mark></span>`
	if string(got) != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
