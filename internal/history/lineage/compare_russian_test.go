package lineage

import (
	"strings"
	"testing"
)

// Each case is one edit of a page, traced from a wording before it or after it.
func TestEditsOfRussianProse(t *testing.T) {
	const (
		name     = "главы/Первая глава.md"
		opening  = "В этой главе рассказано, как подготовить сервер к работе."
		closing  = "Если что-то пошло не так, загляните в раздел о неполадках."
		reworded = "1 born " + name + ", 2 reworded " + name
		born     = "2 born " + name
		kept     = "1 born " + name
		removed  = kept + ", 2 removed " + name
		backup   = "Резервная копия базы данных создаётся каждую ночь и хранится на отдельном диске две недели."
		debian   = "Чтобы установить программу в Debian, откройте терминал и выполните команду apt install от имени администратора."
		fedora   = "Чтобы установить программу в Fedora, откройте терминал и выполните команду dnf install от имени администратора."
		alpine   = "Чтобы установить программу в Alpine, откройте терминал и выполните команду apk add от имени администратора."
	)
	between := func(paragraphs ...string) string {
		return page("# Сервер", opening, page(paragraphs...)+"\n"+closing)
	}
	shortened := func(paragraphs ...string) string {
		return between(strings.ReplaceAll(page(paragraphs...), "откройте терминал и выполните", "запустите"))
	}
	for _, c := range []struct{ name, old, current, words, want string }{
		{"inflections", between("Новый ключ нужен для входа в сеть."), between("Без новых ключей вход в сети закрыт."),
			"новых ключей", reworded},
		{"endings of short words, in another place",
			page("Каждая тема имеет своё имя, свой цвет и одну папку для файлов.", opening, closing),
			page(opening, closing, "У каждой темы есть свои имена, цвета и одна папка для файла."), "каждой темы", reworded},
		{"clauses change places", between("Если диск заполнен, служба останавливается и пишет об этом в журнал."),
			between("Служба пишет в журнал и останавливается, когда заполнен диск."), "если диск заполнен", reworded},
		{"officialese is cut",
			between("Для осуществления запуска приложения пользователю необходимо произвести нажатие на кнопку «Пуск»."),
			between("Чтобы запустить приложение, нажмите кнопку «Пуск»."), "запустить приложение", reworded},
		{"the imperative", between("Пользователь должен ввести своё имя и пароль."), between("Введите имя и пароль."),
			"должен ввести", reworded},
		{"ё", between(strings.ReplaceAll(backup, "ё", "е")), between(backup), "создается каждую", reworded},
		{"quotation marks and a dash", between(`Режим "только чтение" - самый безопасный.`),
			between("Режим «только чтение» — самый безопасный."), "только чтение", reworded},
		{"no-break spaces", between(backup),
			between(strings.NewReplacer(" и ", " и\u00a0", " на ", " на&nbsp;").Replace(backup)),
			"и хранится на отдельном", kept},
		{"soft hyphens", between(backup),
			between(strings.NewReplacer("Резервная", "Резерв\u00adная", "отдельном", "отдель&shy;ном").Replace(backup)),
			"резервная копия", kept},
		{"a stress mark is not asked for", between(backup), between(backup, "Бо\u0301льшая часть настроек уже задана."),
			"большая часть", born},
		{"a sentence to a line, with CRLF", between(backup + " " + debian),
			strings.ReplaceAll(between(backup+"\n"+debian), "\n", "\r\n"), "две недели. Чтобы", kept},
		{"only the little words are shared", between("Это не значит, что вы можете удалить каталог, если он пуст."),
			between("Если вы забыли пароль, это не страшно: его можно сбросить по почте."), "забыли пароль", born},
		{"another subject", between(backup),
			between("Часы на сервере должны идти точно, иначе сертификат не пройдёт проверку."), "каждую ночь", removed},
		{"a sibling is added", between(debian, fedora), between(debian, alpine, fedora), "в Alpine", born},
		{"a sibling is deleted", between(debian, alpine, fedora), between(debian, fedora), "в Alpine", removed},
		{"siblings are reworded and reordered", between(debian, fedora),
			shortened(fedora, alpine, debian), "в Fedora, откройте", reworded},
		{"a sibling is added as the others are reworded", between(debian, fedora),
			shortened(fedora, alpine, debian), "в Alpine", born},
		{"a sibling is deleted as the others are reworded", between(debian, alpine, fedora),
			shortened(debian, fedora), "в Alpine", removed},
		{"a list is reordered", between("- проверьте диск\n- обновите ядро\n- откройте порт"),
			between("1. откройте порт\n2. проверьте диск\n3. обновите ядро"), "обновите ядро", kept},
		{"a list is reordered and punctuated", between("- проверьте диск;\n- обновите ядро;\n- откройте порт."),
			between("- Откройте порт.\n- Обновите ядро.\n- Проверьте диск."), "проверьте диск", reworded},
		{"a short item is inflected", between("- смена темы\n- выбор языка\n- вход по ключу"),
			between("- сменить тему\n- выбрать язык\n- войти по ключу"), "сменить тему", reworded},
		{"a sentence becomes a list",
			between("Перед обновлением остановите службу, сохраните файл настроек и проверьте свободное место на диске."),
			between("Перед обновлением:",
				"- остановите службу;\n- сохраните файл настроек;\n- проверьте свободное место на диске."),
			"- сохраните файл настроек;", reworded},
		{"a term is renamed", between("Ветка — это подвижный указатель на один из коммитов."),
			between("Ветвь — это подвижный указатель на один из коммитов."), "ветвь это", reworded},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			expect(t, linear(t, files{name: c.old}, files{name: c.current}), c.want, Query{Words: c.words})
		})
	}
	t.Run("a book is split into chapters", func(t *testing.T) {
		h := linear(t, files{"книга.md": page("# Сервер", opening, debian, "# Копии", backup, closing)},
			files{"книга.md": page("# Оглавление"), "главы/01 сервер.md": page("# Сервер", opening, debian),
				name: page("# Копии",
					"Резервные копии базы создаются по ночам и две недели хранятся на отдельных дисках.", closing)})
		expect(t, h, "1 born книга.md, 2 reworded "+name, Query{Path: name, Line: 3}, Query{Words: "каждую ночь"})
		expect(t, h, "1 born книга.md, 2 moved главы/01 сервер.md", Query{Words: "в Debian"})
	})
}
