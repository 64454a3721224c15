ladder.name: "Источники значения {name}, от слабого к сильному"
ladder.play: Запустить
ladder.pause: Пауза
ladder.again: Сначала
ladder.back: Предыдущая ступень
ladder.forward: Следующая ступень
ladder.count: "{step} из {steps}"
ladder.keys: Можно листать стрелками на клавиатуре
ladder.source: "Побеждает:"
ladder.overridden: "Перекрыто:"

sandbox.name: "Включайте и выключайте источники значения {name}"
sandbox.swap: Поменять местами
sandbox.unset: Значение не задано.
