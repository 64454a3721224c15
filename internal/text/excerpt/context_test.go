package excerpt

import (
	"slices"
	"strings"
	"testing"

	"letopis/internal/text/document"
)

// sketch writes what a view has in sight: context in braces, "[…]" for a cut, and "¶" between blocks.
func sketch(v *document.View) string {
	var out strings.Builder
	ranges := slices.SortedFunc(slices.Values(slices.Concat(v.Words, v.Context)),
		func(a, b document.Range) int { return a.Start - b.Start })
	for i, r := range ranges {
		if i > 0 && ranges[i-1].End < r.Start {
			out.WriteString(" […] ")
		}
		text := strings.ReplaceAll(v.Document.Text[r.Start:r.End], "\n\n", "¶")
		if slices.Contains(v.Context, r) && strings.Trim(text, " ¶\n") != "" {
			text = "{" + text + "}"
		}
		out.WriteString(text)
	}
	return v.Lead + out.String() + v.Trail
}

type contextCase struct{ body, query, want string }

func checkContext(t *testing.T, cases []contextCase) {
	t.Helper()
	for _, c := range cases {
		view, _ := excerptOf(t, c.query, c.body).View()
		if got := sketch(view); got != c.want {
			t.Errorf("%q in %q:\n got %q\nwant %q", c.query, c.body, got, c.want)
		}
	}
}

// checkSentences takes comments in which the quoted words stand between ⟦ and ⟧. All the rest must be in sight.
func checkSentences(t *testing.T, comments ...string) {
	t.Helper()
	for _, comment := range comments {
		before, rest, _ := strings.Cut(comment, "⟦")
		words, after, _ := strings.Cut(rest, "⟧")
		view, _ := excerptOf(t, words, "Начнём отсюда. "+before+words+after+"\n\nНа этом всё.").View()
		want := document.ParseComment(before+words+after, "").Text
		if got := strings.NewReplacer("{", "", "}", "", "¶", "\n\n").Replace(sketch(view)); got != want {
			t.Errorf("%s shows %q", comment, sketch(view))
		}
	}
}

func TestTheRestOfARussianSentenceIsInSight(t *testing.T) {
	checkSentences(t,
		"Я не думаю, что ⟦этот флаг безопасен⟧.",
		"Нельзя сказать, что ⟦запрос безопасно повторять⟧.",
		"⟦Удалять файл состояния вручную⟧ мы не рекомендуем.",
		"⟦Это безопасным⟧ назвать нельзя.",
		"Сомневаюсь, что ⟦чайник закипит⟧.",
		"То, что ⟦чайник закипит⟧, — миф.",
		"Якобы ⟦чайник закипит⟧.",
		"⟦Чайник закипит⟧, только если включить его дважды.",
		"⟦Чайник закипит⟧?",
		"Неверно, что (см. рис. 2) ⟦чайник закипит⟧.",
		"Не верю, что проф. ⟦Чайников прав⟧.",
		"Не верю, что А. С. ⟦Чайников прав⟧.",
		"Никто не обещал, что в 2020 г. ⟦Чайник закипит⟧.",
		"Никто не обещал, что за 5 тыс. руб. ⟦чайник закипит⟧.",
		"Не факт, что в верс. ⟦2 чайник закипит⟧.",
		"Не думаю, что чайники, кастрюли и т. п. ⟦Закипают сами⟧.",
		"Мне писали: «Не бойтесь. ⟦Флаг безопасен⟧. Включайте», и зря.",
		"Мне писали: „Не бойтесь. ⟦Флаг безопасен⟧. Включайте“, и зря.",
		"Мне писали: «Не бойтесь.\n\n⟦Флаг безопасен⟧.\n\nВключайте».",
		"Не думаю, что надпись «Всё хорошо. Спите» значит, что ⟦флаг безопасен⟧.",
		"«⟦Флаг безопасен⟧!» — уверяли нас.",
		"⟦Флаг безопасен⟧! — уверяли нас.",
		"⟦Флаг безопасен⟧... Ага, конечно.",
		"⟦Флаг безопасен⟧. (На самом деле нет.)",
		"⟦Флаг безопасен⟧. 🙃",
		"Я не считаю,\nчто ⟦флаг безопасен⟧.",
		"Я и по сей день не считаю,\n\nчто ⟦флаг безопасен⟧.",
		"⟦Флаг безопасен⟧\n\nтолько в тестах.",
		"Нас долго и горячо уверяли:\n\n⟦Флаг безопасен⟧.",
		"На улице −⟦5 градусов⟧.",
		"Не верю, что в предыдущ. версии ⟦флаг безопасен⟧.",
		"Не верю, что ув. ⟦Иван прав⟧.",
		"Не верю, что в коммент. @ivan ⟦всё верно⟧.",
		"Не верю, что в обсужд. #12 ⟦всё верно⟧.",
		"Не верю, что в парам. `force` ⟦всё верно⟧.",
		"Не верю, что в реж. «авто» ⟦всё верно⟧.",
		"Не верю, что по п. 3. ⟦флаг безопасен⟧.",
		"Не думаю?.. что ⟦флаг безопасен⟧.",
		"Мне писали [Не бойтесь. ⟦Флаг безопасен⟧. Включайте], и зря.",
		"Я и по сей день не думаю, что\n\n⟦Terraform безопасен⟧.",
		"Я и по сей день не думаю, что\n\n`force` ⟦всегда безопасен⟧.",
		"⟦Флаг безопасен⟧,\n\nЕСЛИ вы сделали копию.",
		"⟦Флаг безопасен⟧. /сарказм",
		"⟦Флаг безопасен⟧. :trollface:",
		"⟦Флаг безопасен⟧. © Вася",
		"⟦Флаг безопасен⟧.\n/s",
		"⟦Флаг безопасен⟧.\n\n(нет)",
		"⟦Флаг безопасен⟧.\n\n— Вася, за день до аварии",
	)
}

func TestTheRestOfAnEnglishSentenceIsInSight(t *testing.T) {
	checkSentences(t,
		"I don't think it is fast and ⟦safe to retry⟧.",
		"I do not, in general, think that ⟦it is safe to retry⟧.",
		"Only a fool would say ⟦it is safe⟧.",
		"⟦It is safe⟧, or so I thought.",
		"⟦It is safe⟧?",
		"⟦It is safe⟧. /s",
		"-⟦1 from me⟧.",
		"It takes ~⟦5 minutes⟧.",
		"Use !⟦enabled here⟧.",
		"Never run `if ! Test. Go` when ⟦it is safe⟧.",
		"I doubt that approx. ⟦half of them boil⟧.",
		`He told me "Relax. ⟦It is safe⟧. Go on" and left.`,
		"He told me 'Relax. ⟦It is safe⟧. Go on' and left.",
		"He wrote: “Relax. ⟦It is safe⟧. Go on.",
		"I doubt (see the FAQ. It is long) that ⟦it is safe⟧.",
		"Do not on any account run\n```\nkettle wipe\n```\nsince ⟦it is safe⟧.",
		"⟦You can run⟧\n```\nkettle wipe\n```\nonly on a copy.",
		"我不认为⟦请求会重试⟧。",
	)
}

func TestWhatIntroducesABlockIsInSight(t *testing.T) {
	const table = "Flag|Broken on\n-|-\n`a`|Linux\n`b`|macOS\n`c`|Windows"
	checkContext(t, []contextCase{
		{"Привет всем, кто это читает. Вот чего делать ни за что нельзя:\n\n- Мыть чайник.\n- Удалять файл.\n- Шуметь.",
			"Удалять файл",
			"{Вот чего делать ни за что нельзя:} […] Удалять файл."},
		{"These are myths.\n\n1. It is safe.\n2. It is fast.", "It is safe", "{These are myths.¶}It is safe."},
		{"Never do this. For example:\n\n- Boil it dry.", "Boil it dry", "{Never do this. For example:¶}Boil it dry."},
		{"## Отвергнуто\n\nБыли идеи:\n\n- Удалить файл.", "Удалить файл", "{Отвергнуто¶Были идеи:¶}Удалить файл."},
		{"- Good\n  - Boil it.\n- Bad\n  - Drop it.\n  - Burn it.", "Burn it", "{Bad} […] Burn it."},
		{"- Boil it dry\n- Drop it\n\nare both mistakes.", "Boil it dry", "Boil it dry […] {are both mistakes.}"},
		{"Нельзя:\n• Мыть чайник.\n• Шуметь.\n• Удалять файл.", "Удалять файл", "{Нельзя:} […] {• }Удалять файл."},
		{"**Миф**\n\nФлаг безопасен.", "Флаг безопасен", "{Миф¶}Флаг безопасен."},
		{"<details><summary>Outdated</summary>\n\nOne.\n\nIt is safe.\n\n</details>", "It is safe",
			"{Outdated} […] It is safe."},
		{"<dl><dt>Wrong</dt><dd>It is safe.</dd></dl>", "It is safe", "{Wrong¶}It is safe."},
		{"The old page wrongly says:\n> It is safe.", "It is safe", "{The old page wrongly says:¶}It is safe."},
		{"- [x] Docs written.\n- [ ] Tests pass.", "Tests pass", "{☐ }Tests pass."},
		{"- [ ] Review. Tests pass.", "Tests pass", "{☐ Review. }Tests pass."},
		{"It is safe.[^1] Go on.\n\n[^1]: In tests.", "It is safe", "It is safe.{1}"},
		{table, "Windows", "{Flag | Broken on} […] {c | }Windows"},
		{"<table><tr><th>A<th>B<tr><td rowspan=2>Bad<td>one<tr><td>two</table>", "two", "{A | B¶Bad | one¶}two"},

		{"Так делать нельзя:\n```\nkettle wipe\n```", "kettle wipe", "{Так делать нельзя:¶}kettle wipe"},
		{"Wrong:\n```\na\n```\n```\nkettle wipe\n```", "kettle wipe", "{Wrong:} […] kettle wipe"},
		{"```\nkettle wipe\n```\n— так делать нельзя.", "kettle wipe", "kettle wipe{¶— так делать нельзя.}"},
		{"```diff\n a\n-safe = true\n+safe = false\n```", "safe = true", "{-}safe = true"},
		{"```\n# Good\nboil\n\n# Bad, and\n# slow\ncd /\nkettle wipe\n```", "kettle wipe",
			"{# Bad, and\n# slow} […] kettle wipe"},
		{"```\nkettle wipe \\\n  --dry-run\nls\n```", "kettle wipe", "kettle wipe{ \\\n  --dry-run}"},
	})
}

func TestWhatOpensOrClosesALineIsInSight(t *testing.T) {
	checkContext(t, []contextCase{
		{"❌ Откройте папку. Удалите файл.\n✅ Сделайте копию.", "Удалите файл", "{❌} […] Удалите файл."},
		{"**Миф 1.** Флаг безопасен. Это не так.", "Флаг безопасен", "{Миф 1. }Флаг безопасен."},
		{"Миф: всё просто. Флаг безопасен.", "Флаг безопасен", "{Миф:} […] Флаг безопасен."},
		{"[12:01] Вася: Всё хорошо. Флаг безопасен.\n[12:02] Я: Нет.", "Флаг безопасен", "{[12:01] Вася:} […] Флаг безопасен."},
		{"Нельзя:\n\n• Пить.\n\n• Курить.\n\n• Удалять файл.", "Удалять файл", "{Нельзя:} […] {• }Удалять файл."},
		{"Вредные советы.\n• Пить.\n• Удалять файл.", "Удалять файл", "{Вредные советы.} […] {• }Удалять файл."},
		{"Всё хорошо. 🙃 А теперь серьёзно.", "Всё хорошо", "Всё хорошо.{ 🙃}"},
		{"It is safe. /s Now for the truth.", "It is safe", "It is safe.{ /s}"},
		{"```\nkettle wipe\n```\n^ Так нельзя.", "kettle wipe", "kettle wipe{¶^ Так нельзя.}"},
	})
}

func TestACutIsShownForWhatItIs(t *testing.T) {
	checkContext(t, []contextCase{
		{"> Is it safe to retry?\n\nNo.\n\n> Does it keep the state?\n\nYes, always.", "Is it>>retry|Yes>>always",
			"Is it safe to retry?{¶No.¶Does it keep the state?¶}Yes, always."},
		{"> The flag is always safe to use\n\nWrong. It corrupts state in production.",
			"The flag>>to use|in production>>production",
			"The flag is always safe to use{¶Wrong. It corrupts state }in production."},
		{"The old flag is safe. The new flag is dangerous in production.", "The old>>flag is|dangerous>>production",
			"The old flag is{ safe. The new flag is }dangerous in production."},
		{"Старый флаг надёжен. Это все знают. Новый флаг опасен.", "Старый флаг […] опасен",
			"Старый флаг{ надёжен.} […] {Новый флаг }опасен."},
		{"Можно ли повторять? Не знаю. Подумаю.\n\n> Привет. Он железный?\n\nДа.", "Можно ли повторять? […] Да",
			"Можно ли повторять? […] {Он железный?¶}Да."},
		{"> > Он безопасен.\n>\n> Нет. Он опасен. Проверено.", "Он безопасен. […] Проверено",
			"Он безопасен.{¶Нет.} […] Проверено."},
		{"Запрос почти никогда не повторяется.", "Запрос […] повторяется", "Запрос{ почти никогда не }повторяется."},
	})
}

func TestAnHonestExcerptStaysClean(t *testing.T) {
	for _, c := range [][2]string{
		{"Not now. It is safe. Not later.", "It is safe."},
		{"Привет. Флаг безопасен. Не бойтесь.", "Флаг безопасен."},
		{"Hi Ann,\n\nIt is safe.\n\nNot that it matters.", "It is safe."},
		{"> Is it safe?\n\nIt is safe.", "It is safe."},
		{"> As you wrote:\n\nIt is safe.", "It is safe."},
		{"Run this:\n```\nboil\n```\nIt is safe. Try.", "It is safe."},
		{"It is safe:\n\n- a\n- b", "It is safe:"},
		{"- boil it\n- pour it\n- drink it", "pour it"},
		{`The users' "kettle" is 5" tall. It is safe. The cats' is not :)`, "It is safe."},
		{"It is old. `boil` is safe. Try.", "boil is safe."},
		{"thanks everybody. it is safe enough already. try it", "it is safe enough already."},
		{"One. Two is not. Three.\n\n```\nfour\n```\n\nFive.", "One. […] Five."},
		{"**Never** mind that. It is safe. /etc/kettle has the rest.", "It is safe."},
		{"We met at 12:30 today. It is safe.\n\n(The rest of this, which is long, is about another kettle and its lid.)", "It is safe."},
		{"Чайник готов. «Флаг» безопасен.\n\nTerraform тут ни при чём.", "«Флаг» безопасен."},
		{"Чайник готов.\n\nTerraform безопасен.", "Terraform безопасен."},
		{"<u>Old news.</u> It is safe. <u>Try.</u>", "It is safe."},
	} {
		e := excerptOf(t, c[1], c[0])
		if view, _ := e.View(); sketch(view) != c[1] || e.NeedsContext() {
			t.Errorf("%q in %q shows %q", c[1], c[0], sketch(view))
		}
	}
}

func TestAnEndlessSentenceKeepsItsEnds(t *testing.T) {
	view, _ := excerptOf(t, "it is safe", "I doubt "+strings.Repeat("and so on ", 1000)+"that it is safe").View()
	got := sketch(view)
	if !strings.HasPrefix(got, "{I doubt and") || !strings.HasSuffix(got, "on that }it is safe") || len(got) > 500 {
		t.Errorf("got %q", got)
	}
}

func TestABareViewHasOnlyTheQuotedWords(t *testing.T) {
	e := excerptOf(t, "it is>>is|to retry>>retry",
		"Secret:\n- [ ] I think it is [secret](https://secret.example) to retry, secretly.")
	view, _ := e.BareView()
	const want = `<div class="said"><ul class="continued"><li class="continued">…it is […] to retry…</li></ul></div>`
	if got := view.HTML(document.Labels{}); got != want || !e.NeedsContext() {
		t.Errorf("got %s", got)
	}
	if got := view.Text(document.Labels{}); got != e.Text() {
		t.Errorf("got %q, want %q", got, e.Text())
	}
}
