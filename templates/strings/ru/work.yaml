work.file-on: "Файл на {date} года"
work.file-at: "Файл в версии {commit}"
work.commit: сообщение коммита
work.page: веб-страница
work.line: "строка {first}"
work.lines: "строки {first}–{last}"
work.changed-by: "последняя правка файла:"
work.commit-by: "автор коммита:"
work.unmerged: в основную ветку не влито
work.writers-word: имя и дата — со слов автора этой истории
work.checked-on: "цитата сверена {date}"
work.around: Соседний текст
work.whole-message: Сообщение целиком
work.as-now: Это место после правки
work.quoting: Это чужие слова — источник их только цитирует.
work.amended: Позже соседний текст изменился. Процитированные слова остались прежними.
work.page-edited: "Позже страницу изменили (замечено {date} года). Здесь — прежний текст."
work.page-deleted: "Позже страница исчезла (замечено {date} года). Здесь — сохранённые слова."
work.git-edited: "Позже история git изменилась (замечено {date} года). Здесь — прежний текст."
work.git-deleted: "В истории репозитория этого больше нет (замечено {date} года). Здесь — сохранённые слова."
work.lost: Текст источника не сохранился.
work.part: отрывок
work.whole-wording: Редакция целиком
