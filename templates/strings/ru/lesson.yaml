lesson.duration: на весь урок
lesson.steps: {one: "{n} шаг", few: "{n} шага", many: "{n} шагов"}
lesson.checked: с проверкой в лаборатории
lesson.unchecked: от начала до конца
lesson.map: Шаги урока
lesson.progress: "Пройдено {done} из {all}"
lesson.finished: Урок пройден
lesson.reset: Начать заново
lesson.step: "Шаг {number} из {all}"
lesson.expect: Главное в выводе
lesson.hint: Подсказка
lesson.result: Что должно получиться
lesson.tick: Сделано
lesson.done: сделано
lesson.recap: Итог
lesson.launch: Пройдите урок по-настоящему
lesson.launch-note: Одна команда откроет эту страницу рядом с терминалом и будет проверять каждый шаг. Всё работает на вашем компьютере. Облако, учётная запись и Docker не нужны.
lesson.launch-unpack: Сначала скачайте и распакуйте лабораторию. Её скрипты запускаются от вашего имени.
lesson.needs: "Понадобится:"
lesson.or: или
lesson.files: Исходные файлы
lesson.whole: Вся лаборатория

lab.name: Лаборатория
lab.terminal: Терминал. Shift+Tab возвращает к уроку
lab.preparing: Готовим лабораторию
lab.preparing-note: А пока прочитайте условие.
lab.outside: Оболочка открыта в вашем терминале
lab.outside-note: Вводите команды там, а шаги будут отмечаться здесь. Чтобы терминал появился на странице, установите ttyd.
lab.ended: Лаборатория закрыта
lab.ended-note: Причина указана в терминале, где вы её запустили. Чтобы начать заново, повторите ту же команду.
lab.no-script: Терминалу и проверкам нужен JavaScript.
lab.check: Проверить
lab.checking: Проверяем…
lab.passed: Проверено
lab.broken: "Сломалась сама проверка:"
