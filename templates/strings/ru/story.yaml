story.retold: Даты и слова участников приводятся в пересказе автора и с источниками не сверены.
story.partly-retold: В карточках без галочки даты и слова приводятся в пересказе автора.
story.checked: "Источники проверены {date} года."
story.annotated: Имена и роли, набранные курсивом, даны со слов автора.
story.by-writing: "Редакции датированы днём написания: в документацию они могли попасть позже."
story.reading: Язык цитат
story.both: Вместе
story.context: Это часть более длинного отрывка. Показать оригинал с контекстом
story.days: "{first}–{last}"
story.start: начало
story.same-day: в тот же день
story.next-day: на следующий день
story.within-hour: не прошло и часа
story.later: "через {span}"
story.meanwhile: тем временем
story.flashback: взгляд назад
story.day-before: накануне
story.just-before: чуть раньше
story.earlier: "на {span} раньше"
story.silence: "{span} тишины"
story.silent: Обсуждение молчит
story.silence-between: "{where}, с {from} по {to}"
story.silence-since: "{where}; последняя запись — {from}"
story.silence-in: "в {thread}"
story.silence-lasts: "в {thread}, по состоянию на {date} года"

facts.issue-open: "задача открыта (на {date})"
facts.issue-closed: от открытия задачи до закрытия
facts.pull-open: "пул-реквест открыт (на {date})"
facts.pull-closed: от открытия пул-реквеста до закрытия
facts.pull-merged: от открытия пул-реквеста до слияния
facts.named-issue-open: "задача {thread} открыта (на {date})"
facts.named-issue-closed: "от открытия {thread} до закрытия"
facts.named-pull-open: "пул-реквест {thread} открыт (на {date})"
facts.named-pull-closed: "от открытия {thread} до закрытия"
facts.named-pull-merged: "от открытия {thread} до слияния"
facts.covers: от первого события до последнего
facts.wordings: {one: "{n} редакция", few: "{n} редакции", many: "{n} редакций"}
facts.of-paragraph: абзаца
facts.of-paragraph-code: примера кода
facts.of-paragraph-heading: заголовка
facts.of-named: "{what} «{name}»"
facts.comments: {one: "{n} комментарий", few: "{n} комментария", many: "{n} комментариев"}
facts.in-thread: "в обсуждении {thread}"
facts.people: {one: "{n} участник", few: "{n} участника", many: "{n} участников"}
facts.in-threads: {one: "в {n} обсуждении", few: "в {n} обсуждениях", many: "в {n} обсуждениях"}
facts.threads: {one: "{n} обсуждение", few: "{n} обсуждения", many: "{n} обсуждений"}
facts.on-github: на GitHub
facts.share: {one: "{n} цитата из {whole}", few: "{n} цитаты из {whole}", many: "{n} цитат из {whole}"}
facts.verified: {one: сверена с источником, few: сверены с источником, many: сверены с источником}
facts.quotes: {one: "{n} цитата", few: "{n} цитаты", many: "{n} цитат"}
facts.retold: в пересказе автора

map.title: Карта истории
map.summary: "Хронология: {from} — {to}"
map.paragraph: Абзац
map.paragraph-code: Код
map.paragraph-heading: Заголовок
map.named-paragraph: "Абзац: {name}"
map.named-paragraph-code: "Код: {name}"
map.named-paragraph-heading: "Заголовок: {name}"
map.others: Другие источники
map.lens: крупным планом
map.comments: {one: "{n} комментарий", few: "{n} комментария", many: "{n} комментариев"}
map.cards: {one: "{n} эпизод", few: "{n} эпизода", many: "{n} эпизодов"}
map.leaves: откроется в источнике
map.chapters: Содержание
map.chapter-count: {one: "{n} глава", few: "{n} главы", many: "{n} глав"}
legend.band: редакция
legend.brief: недолгая, не в масштабе
legend.skipped: не действовала
legend.move: переезд
legend.mark: цитаты и события
legend.bars: все комментарии
legend.open: обсуждение открыто
legend.break: время сжато

card.original: Оригинал
card.translation: Перевод
card.checked: сверено с источником
card.from-git: по истории git
card.unchecked: не сверено с источником
card.retold: в пересказе
card.deleted-user: Удалённый пользователь
card.deleted-account: аккаунт удалён
card.writers: со слов автора
card.in-git: "в git — {name}"
card.marked: выделено нами
card.address: Ссылка на эту карточку

association.owner: владелец
association.member: команда проекта
association.collaborator: команда проекта
association.contributor: контрибьютор
verdict.approved: правка одобрена
verdict.changes_requested: запрошены изменения

quote.cut: Показать пропущенное
quote.quotes: "{name} цитирует"
quote.quoted: Чужие слова
quote.requoted: цитата в цитате
quote.picture: картинка
quote.video: видео
quote.struck: зачёркнуто
quote.whole: Комментарий целиком
quote.amended: Позже комментарий отредактировали. Процитированные слова не изменились.
quote.as-now: Комментарий после правки
quote.docs: "Документация в тот день: редакция {number}"
quote.docs-by-writing: по дню написания; в документацию редакция могла попасть позже
quote.touched: возможно, отредактировано
quote.touched-on: "По данным GitHub, последнее изменение — {date} года. Прежний текст неизвестен."
quote.rewritten: после правки
quote.read-source: Читать в источнике
quote.suggestion: Предложенная правка
quote.quoting: Это чужие слова — автор комментария их только цитирует.
quote.hidden: В обсуждении этот комментарий скрыт модератором.
quote.edited: "Позже комментарий отредактировали (замечено {date} года). Здесь — прежний текст."
quote.deleted: "Позже комментарий удалили (замечено {date} года). Здесь — сохранённый текст."
quote.lacks-context: "Соседние слова могут влиять на смысл цитаты, но здесь их нет: прежний текст комментария удалён."
quote.lost: Комментарий изменён или удалён, а прежний текст не сохранился.

revision.title: Редакция
revision.numbered: "Редакция {number}"
revision.of-paragraph: Редакция абзаца
revision.release: "выпуск {release}"
revision.written: "написано {date}"
revision.landed: "влито {date}"
revision.never: не действовала
revision.never-explained: "Эта редакция не действовала ни дня: её влили вместе со следующей правкой."
revision.disputed: "История git с тех пор изменилась: по новым данным, {date} года эта редакция не действовала."
revision.restored: вернулась после перезаписи истории git
revision.dropped: этого коммита больше нет в репозитории
revision.corrected: происхождение текста уточнено автором
revision.view: Как показать редакцию
revision.changes: Изменения
revision.sides: Было и стало
revision.clean: Только текст
revision.before: Было
revision.after: Стало

event.issue-opened: Задача открыта
event.issue-closed: Задача закрыта
event.issue-reopened: Задача открыта снова
event.issue-renamed: Задача переименована
event.pull-opened: Пул-реквест открыт
event.pull-closed: Пул-реквест закрыт
event.pull-reopened: Пул-реквест открыт снова
event.pull-renamed: Пул-реквест переименован
event.thread-opened: Обсуждение открыто
event.thread-closed: Обсуждение закрыто
event.thread-reopened: Обсуждение открыто снова
event.thread-renamed: Обсуждение переименовано
event.not-planned: не планируется
event.commented: Новый комментарий
event.merged: Пул-реквест влит
event.moved: Абзац перенесён
event.moved-code: Код перенесён
event.moved-heading: Заголовок перенесён
event.removed: Абзац удалён
event.removed-code: Код удалён
event.removed-heading: Заголовок удалён
event.arrived: "на новом месте — с {date}"
event.left: "прежняя копия удалена {date}"
event.took: "переезд занял {span}"
event.note: От рассказчика
event.files: {one: "{n} файл", few: "{n} файла", many: "{n} файлов"}

history.title: Все редакции
history.choose: Выбор редакции
history.previous: Предыдущая редакция
history.next: Следующая редакция
history.compare: Сравнить
history.with-previous: с предыдущей
history.with: "с редакцией {number} ({year})"
