manual.unfetched: "Руководство ещё не загружено, поэтому страниц в нём пока нет."
manual.page-removed: "Эту страницу удалили {date} года. Перед вами её последняя версия."
manual.page-left: "{date} года эту страницу перенесли за пределы руководства, в {path}. Перед вами её версия до переноса."
manual.page-dropped: "Эта страница исчезла после перезаписи истории git (замечено {date} года)."
manual.ended: "{date} года документацию убрали из репозитория. Перед вами её последняя версия."
manual.commit: Открыть коммит

manual.since: "с {month} {year}"
manual.moved-once: страница переезжала один раз
manual.moved-twice: страница переезжала дважды
manual.moves: {one: "страница переезжала {n} раз", few: "страница переезжала {n} раза", many: "страница переезжала {n} раз"}
manual.changed: "последняя правка — {date}"
manual.paragraphs: {one: "{n} абзац", few: "{n} абзаца", many: "{n} абзацев"}
manual.rewritten: {one: "из них {n} переписывали", few: "из них {n} переписывали", many: "из них {n} переписывали"}
manual.none-rewritten: без единой правки
manual.open: {one: "{n} ещё открыто", few: "{n} ещё открыты", many: "{n} ещё открыты"}
manual.none-open: открытых нет
manual.no-threads: Без обсуждений
manual.none-found: упоминаний не нашлось

manual.key: Нажмите на год рядом с абзацем, чтобы открыть его историю.
manual.older: старее
manual.newer: новее
manual.life: История
manual.last-born: "Добавлено {date}"
manual.last-reworded: "Последняя правка — {date}"
manual.last-removed: "Удалено {date}"
manual.found: "Обсуждения, найденные автоматически:"
manual.gone: {one: "{n} абзац, которого здесь больше нет", few: "{n} абзаца, которых здесь больше нет", many: "{n} абзацев, которых здесь больше нет"}

manual.source: "Источник:"
manual.licence: "Лицензия: {licence}."
manual.under: "лицензия {licence}"
manual.no-licence: Условия использования — в источнике.
manual.from-git: "История восстановлена по git и доведена до {date} года."
manual.automatic: "Обсуждения сопоставлены с абзацами автоматически, вручную это никто не проверял."
manual.all-pages: Все страницы руководства
manual.previous: Предыдущая страница
manual.next: Следующая страница

life.loading: Загружаем историю…
life.failed: Не удалось загрузить всю историю.
life.retry: Повторить
life.address: Ссылка на этот абзац
life.close: Свернуть
life.automatic: Реплики найдены автоматически и не проверялись.
life.wording: "редакция {number}"
life.written: "написано {date}"
life.born: "Появился в {path}"
life.unchanged: С тех пор текст не менялся.
life.moved: "Перенесён в {path}"
life.moved-within: Перенесён внутри страницы
life.moves: "Перемещения без правки текста: {number}"
life.removed: удалён
life.restores: "возврат к редакции {number}"
life.into: Текст вошёл в другой абзац
life.attempt: "Предложенная правка редакции {number}"
life.attempt-removes: "Предложение удалить редакцию {number} или переписать её целиком"
life.attempt-closed: не влит
life.open: ещё открыто
life.open-for: "открыто уже {span}"
life.closes: закрывает
life.quote: "цитирует редакцию {number}"
life.quote-only: цитирует этот абзац
life.review: об этих строках
life.review-draft: о черновике
life.reply: отвечает
life.suggests: предлагает правку
life.more: "Ещё реплики: {number}"
life.same-lines: "Строк без изменений: {number}"
