search.title: Поиск
search.field: Поиск по сайту
search.close: Закрыть
search.results: Результаты поиска
search.hint: Слово в любой форме, команда, флаг или часть имени.
search.found: "Найдено страниц: {n}"
search.corrected: "Найдено страниц по запросу «{query}»: {n}"
search.partial: "Страниц со всеми этими словами нет. Найдено похожих: {n}"
search.none: По запросу «{query}» ничего не нашлось.
search.failed: Поиск не загрузился. Проверьте соединение и повторите запрос.
search.more: Показать ещё
search.former: "Прежняя редакция, {years}"
search.removed: страница удалена
search.key-move: выбрать
search.key-open: открыть
search.key-close: закрыть
