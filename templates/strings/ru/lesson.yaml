lesson.duration: на весь урок
lesson.steps: {one: "{n} шаг", few: "{n} шага", many: "{n} шагов"}
lesson.checked: с проверкой на стенде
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
lesson.launch-note: Одна команда поднимет учебный стенд — эту страницу, терминал и проверку каждого шага. Всё работает на вашем компьютере, без облака, аккаунта и Docker.
lesson.launch-unpack: Сначала скачайте и распакуйте стенд. Его скрипты запускаются от вашего имени.
lesson.only: Команды урока — только для стенда.
lesson.only-note: "Ситуацию из условия создаёт стенд: одних исходных файлов для этого мало."
lesson.only-aws: В любом другом терминале команды aws обратятся к вашему настоящему аккаунту AWS.
lesson.get-letopis: "Запускает стенд. Возьмите программу из архива с релизом или соберите из исходников (нужен Go):"
lesson.get-ttyd: "Встраивает терминал в страницу; без него стенд откроется в вашем терминале. Установка:"
lesson.needs: "Ещё понадобится:"
lesson.or: или
lesson.files: Исходные файлы
lesson.whole: Стенд целиком

lab.name: Учебный стенд
lab.terminal: Терминал. Shift+Tab возвращает к уроку
lab.preparing: Готовим стенд
lab.preparing-note: А пока прочитайте условие.
lab.outside: Оболочка открыта в вашем терминале
lab.outside-note: Вводите команды там, а шаги будут отмечаться здесь. Чтобы терминал появился на странице, установите ttyd.
lab.ended: Стенд остановлен
lab.ended-note: Причина указана в терминале, где вы его запустили. Чтобы начать заново, повторите ту же команду.
lab.no-script: Терминалу и проверкам нужен JavaScript.
lab.check: Проверить
lab.checking: Проверяем…
lab.passed: Проверено
lab.broken: "Сломалась сама проверка:"
