moments.picture: "Жизнь страницы: столбики — правки, точки — обсуждения."
moments.no-scripts: Для прежних версий нужен JavaScript, поэтому показана последняя.
moments.now: сейчас
moments.at: Версия
moments.from: Было
moments.to: стало
moments.earlier: Предыдущая правка
moments.later: Следующая правка
moments.text: Текст
moments.changes: Правки
moments.only: Только правки
moments.changed: Страница менялась
moments.others: Остальные выпуски

moments.invite: Выберите момент, чтобы увидеть страницу, какой она была
moments.loading: Загружаем…
moments.failed: Не удалось загрузить прежние версии, показана последняя.
moments.unknown: "Версии «{name}» в руководстве нет, показана последняя."
moments.then: Так страница выглядела тогда
moments.then-at: "Тогда страница лежала в {path}"
moments.absent: Тогда такой страницы не было.
moments.nothing: Текст страницы в обеих версиях одинаков.
moments.caveat: Сравнивается только текст. У абзацев, которые с тех пор не менялись, ссылки и оформление взяты из последней версии.

moments.same: текст не менялся
moments.reworded: {one: "{n} абзац переписан", few: "{n} абзаца переписаны", many: "{n} абзацев переписано"}
moments.added: {one: "{n} абзац добавлен", few: "{n} абзаца добавлены", many: "{n} абзацев добавлено"}
moments.added-too: {one: "{n} добавлен", few: "{n} добавлены", many: "{n} добавлено"}
moments.removed: {one: "{n} абзац удалён", few: "{n} абзаца удалены", many: "{n} абзацев удалено"}
moments.removed-too: {one: "{n} удалён", few: "{n} удалены", many: "{n} удалено"}
moments.moved: {one: "{n} абзац перенесён", few: "{n} абзаца перенесены", many: "{n} абзацев перенесено"}
moments.moved-too: {one: "{n} перенесён", few: "{n} перенесены", many: "{n} перенесено"}

moments.born: добавлен
moments.born-in: "добавлен в {moment}"
moments.born-on: "добавлен {moment}"
moments.gone: удалён
moments.gone-in: "удалён в {moment}"
moments.gone-on: "удалён {moment}"
moments.came: "перенесён из {path}"
moments.went: "перенесён в {path}"

changes.open: Открыть это сравнение в руководстве
