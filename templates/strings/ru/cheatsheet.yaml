sheet.tool: Инструмент
sheet.filter: Фильтр
sheet.words: Команда или слово
sheet.recipes: {one: "{n} рецепт", few: "{n} рецепта", many: "{n} рецептов"}
sheet.shown: "Найдено: {shown} из {all}"
sheet.reset: Сбросить
sheet.nothing: Таких рецептов нет. Попробуйте другое слово или сбросьте фильтр.
sheet.values: Ваши значения

recipe.since: "с версии {version}"
recipe.missing: "нет в {tool}"
recipe.only: "Только {tool}"
recipe.differs: зависит от инструмента

risk.read-only: только чтение
risk.files: меняет файлы
risk.state: меняет стейт
risk.infra: меняет инфраструктуру
risk.dangerous: опасно
risk.read-only.means: Ничего не меняет.
risk.files.means: Меняет только файлы на вашем компьютере.
risk.state.means: Меняет записи об объектах, но не сами объекты.
risk.infra.means: Создаёт, изменяет, пересоздаёт или удаляет настоящие объекты.
risk.dangerous.means: Ошибка может оказаться непоправимой.
