site.title: Летопись
site.description: Истории о том, как документация стала такой, какая она есть.
site.promise: Галочкой отмечены цитаты, сверенные с источником, и редакции, взятые из git.
site.locale: ru_RU
site.skip: К тексту
site.to-top: Наверх
site.menu: Разделы
site.theme: Тёмная тема
site.feed: Лента Atom
site.made-with: Сделано в Letopis

language.name: Русский
language.only-ru: на русском
language.only-en: на английском
language.only: "на другом языке: {name}"
language.untranslated: Эта страница ещё не переведена

kind.story: История
kind.manual: Руководство
kind.cheatsheet: Шпаргалка
kind.explainer: Разбор
kind.lesson: Урок
kind.article: Статья
kind.page: Страница
kinds.story: Истории
kinds.manual: Руководства
kinds.cheatsheet: Шпаргалки
kinds.explainer: Разборы
kinds.lesson: Уроки
kinds.article: Статьи
kicker.story: История одного абзаца

home.more: Что ещё почитать
home.latest: Новое на сайте
home.empty: Здесь пока ничего нет.

list.count: {one: "{n} материал", few: "{n} материала", many: "{n} материалов"}
list.page: "Страница {page} из {pages}"
list.pages: Страницы списка
list.newer: Новее
list.older: Старее
list.tags: Темы

page.minutes: {one: "{n} минута", few: "{n} минуты", many: "{n} минут"}
page.reading: {one: "{n} минута чтения", few: "{n} минуты чтения", many: "{n} минут чтения"}
page.draft: черновик
page.fictional: вымышленный пример
page.fictional-note: Проект, участники и их слова придуманы для примера, а ссылки на источники никуда не ведут.
page.updated: "обновлено {date}"
page.contents: Содержание
page.heading-link: "Ссылка на раздел «{title}»"
page.footnotes: Примечания
page.edit: Предложить правку
page.series: "{name}: часть {part} из {parts}"
page.previous: Предыдущая часть
page.next: Следующая часть
page.related: По той же теме

alert.note: Примечание
alert.tip: Совет
alert.important: Важно
alert.warning: Внимание
alert.caution: Осторожно

code.copy: Копировать
code.copied: Скопировано
code.copy-failed: Выделено, нажмите Ctrl+C

missing.title: Такой страницы нет
missing.text: Возможно, она переехала или в адресе опечатка. Попробуйте поиск или начните с главной.
missing.home: На главную
moved.text: Страница переехала
