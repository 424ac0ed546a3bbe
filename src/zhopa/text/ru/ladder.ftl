ladder-title = Лестница
ladder-rung = Ступень { $number }
ladder-beaten = Пройдено { $count } из { $all }
ladder-own-rating = Ваш рейтинг { $rating }
ladder-rival = { $level } · рейтинг { $rating }
ladder-rules = Дуэль до одной буквы: обычные правила, без подсказок. Победа открывает ступень.
ladder-top = Вы на вершине: все двенадцать обыграны! С любым можно сразиться снова.
ladder-play = Играть
ladder-again = Сыграть ещё раз
ladder-continue = Продолжить дуэль
ladder-retry = Отыграться
ladder-next = Дальше: { $name }
ladder-done = На вершину!

ladder-about-fedya = Правила выучил вчера, и то не все.
ladder-about-nyura = Ходит той картой, которая приглянулась.
ladder-about-kuzya = Торопится, но иногда успевает подумать.
ladder-about-lyova = Знает, как надо, только часто ленится.
ladder-about-zina = Считает очки, как сдачу. Бывает, обсчитывается.
ladder-about-gosha = Дорогие карты — за борт первыми, по уставу.
ladder-about-tamara = Тридцать лет завучем. Спуску не даст.
ladder-about-boris = Взвешивает каждый ход и не любит болтовни.
ladder-about-rita = Улыбается, а сама поглядывает, когда вы берёте карту.
ladder-about-mikhalych = Чемпион двора и всех окрестных гаражей.
ladder-about-klava = Жалуется на память. Не верьте.
ladder-about-professor = Замечает каждый ваш пас и делает выводы.

ladder-hint-unrates = Вы взяли подсказку, так что на рейтинг эта партия не повлияет.
ladder-climbed = Пройдено { $count } из { $all }!
ladder-meet = Знакомьтесь: { $name }
ladder-summit = Вы — чемпион!
ladder-summit-text = Профессор снимает очки и жмёт вам руку, а посмотреть на это собрался весь двор. Обыгрывать больше некого, но от реванша никто не откажется.

ladder-meet-text =
    { $character }
    { $strength }
