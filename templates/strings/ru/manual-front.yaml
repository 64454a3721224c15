front.ended: "{date} года документацию убрали из репозитория, и на этом её летопись заканчивается."
front.stops: "Летопись доведена до {at} ({date} года). Более поздних правок в ней нет."
front.pages: {one: "{n} страница", few: "{n} страницы", many: "{n} страниц"}
front.rewordings: {one: "{n} правка", few: "{n} правки", many: "{n} правок"}
front.commits: {one: "{n} коммит менял текст", few: "{n} коммита меняли текст", many: "{n} коммитов меняли текст"}
front.comments-on-text: {one: "{n} реплика о нём", few: "{n} реплики о нём", many: "{n} реплик о нём"}
front.busiest: Страницы, которые правили чаще всего
front.to-pages: К списку страниц
front.feed: Лента правок (Atom)
front.no-threads: Обсуждения не загружались.

front.argued: О чём спорили больше всего
front.comments: {one: "{n} реплика", few: "{n} реплики", many: "{n} реплик"}
front.gone: абзац удалён
front.has-story: есть история
front.automatic: Упоминания найдены автоматически.
front.rewritten: Что переписывали чаще всего
front.rewrites: {one: "{n} правка по существу", few: "{n} правки по существу", many: "{n} правок по существу"}
front.reverts: {one: "{n} откат", few: "{n} отката", many: "{n} откатов"}
front.no-typos: Опечатки и массовые правки не в счёт.
front.stale: Задача открыта, а абзац уже другой
front.quotes: "цитирует редакцию {year} года"
front.stale-reworded: "абзац переписан {date}"
front.stale-reworded-in: "абзац переписан в {release}"
front.stale-removed: "абзац удалён {date}"
front.stale-removed-in: "абзац удалён в {release}"
front.more-issues: {one: "Ещё {n} задача", few: "Ещё {n} задачи", many: "Ещё {n} задач"}
front.open-on: "Данные на {date} года."
front.latest: Последние правки

front.pages-title: Страницы
front.column-commits: коммиты
front.column-comments: реплики
front.unit-commits: {one: коммит, few: коммита, many: коммитов}
front.unit-comments: {one: реплика, few: реплики, many: реплик}
front.removed-pages: {one: "{n} удалённая страница", few: "{n} удалённые страницы", many: "{n} удалённых страниц"}
front.removed-in: "удалена в {year}"

front.changes-by-release: Что менялось от выпуска к выпуску
front.changes-by-month: Что менялось по месяцам
front.unreleased: Ещё не выпущено
front.all-changed: {one: "Весь список: {n} страница", few: "Весь список: {n} страницы", many: "Весь список: {n} страниц"}
front.all-releases: Все выпуски
front.all-months: Все месяцы
front.key-reworded: переписано
front.key-added: добавлено
front.key-removed: удалено
front.key-moved: перенесено

news.added: Добавлено
news.reworded: Изменено
news.removed: Удалено
news.more: {one: "И ещё {n} абзац.", few: "И ещё {n} абзаца.", many: "И ещё {n} абзацев."}

told.story: "У этого абзаца есть история:"
told.paragraph: Этот абзац в руководстве
told.paragraphs: Эти абзацы в руководстве
