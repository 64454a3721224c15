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

moments.invite: Можно открыть любую прежнюю версию
moments.loading: Загружаем…
moments.failed: Не удалось загрузить прежние версии, показана последняя.
moments.unknown: "Версии «{name}» в руководстве нет, показана последняя."
moments.then: Так страница выглядела тогда
moments.then-at: "Тогда страница находилась в {path}"
moments.absent: Тогда такой страницы не было.
moments.blank: Тогда на странице не было текста.
moments.nothing: Текст страницы в обеих версиях одинаков.
moments.key: Рядом с абзацем — выпуск, в котором появилась эта редакция.
moments.unreleased: не выпущен
moments.caveat: Сравнивается только текст. У абзацев, которые с тех пор не менялись, ссылки и оформление взяты из последней версии.

moments.same: текст не менялся
moments.reworded: {one: "{n}\u00a0абзац переписан", few: "{n}\u00a0абзаца переписаны", many: "{n}\u00a0абзацев переписаны"}
moments.added: {one: "{n}\u00a0абзац добавлен", few: "{n}\u00a0абзаца добавлены", many: "{n}\u00a0абзацев добавлены"}
moments.added-too: {one: "{n}\u00a0добавлен", few: "{n}\u00a0добавлены", many: "{n}\u00a0добавлены"}
moments.removed: {one: "{n}\u00a0абзац удалён", few: "{n}\u00a0абзаца удалены", many: "{n}\u00a0абзацев удалены"}
moments.removed-too: {one: "{n}\u00a0удалён", few: "{n}\u00a0удалены", many: "{n}\u00a0удалены"}
moments.moved: {one: "{n}\u00a0абзац перенесён", few: "{n}\u00a0абзаца перенесены", many: "{n}\u00a0абзацев перенесены"}
moments.moved-too: {one: "{n}\u00a0перенесён", few: "{n}\u00a0перенесены", many: "{n}\u00a0перенесены"}

moments.born: добавлен
moments.born-in: "добавлен в {moment}"
moments.born-on: "добавлен {moment}"
moments.gone: удалён
moments.gone-in: "удалён в {moment}"
moments.gone-on: "удалён {moment}"
moments.came: "перенесён из {path}"
moments.went: "перенесён в {path}"

changes.open: Открыть это сравнение в руководстве
