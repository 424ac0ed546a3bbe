# hello: the first deal. took: four cards or more, for a debt. last: one card is left.
# danger: a deal, with the speaker's score near the limit. won, lost: the end of a duel.

banter-fedya-hello = Я тут недавно. Чур, не смеяться!
banter-fedya-took = Ого, сколько карт! Это же хорошо?
banter-fedya-last = Ой, у меня всего одна осталась.
banter-fedya-danger = У меня куча очков! Я выигрываю?
banter-fedya-won = Это что, я выиграл? Маме расскажу!
banter-fedya-lost = Зато я почти запомнил правила.

banter-nyura-hello = Какие карты красивые! Сыграем?
banter-nyura-took = Ой, мамочки, куда мне столько!
banter-nyura-last = Одна осталась. Даже отдавать жалко.
banter-nyura-danger = Ой, сколько у меня очков набежало…
banter-nyura-won = Ой, я выиграла! Я не нарочно.
banter-nyura-lost = Ну и ладно. Зато хорошо посидели!

banter-kuzya-hello = Давайте быстрее, меня во дворе ждут!
banter-kuzya-took = Эй, так нечестно!
banter-kuzya-last = Последняя! Кто не спрятался, я не виноват!
banter-kuzya-danger = Только бы не буква, только бы не буква…
banter-kuzya-won = Ура! Я чемпион!
banter-kuzya-lost = Это не считается! Давайте ещё!

banter-lyova-hello = Ну, давайте. Только без суеты.
banter-lyova-took = И всё это мне теперь держать?
banter-lyova-last = Одна карта. Наконец-то рука отдохнёт.
banter-lyova-danger = Многовато у меня. Пора просыпаться.
banter-lyova-won = Выиграл и даже не устал.
banter-lyova-lost = Проиграл. Пойду прилягу.

banter-zina-hello = Подходим, не стесняемся!
banter-zina-took = Ну вот, завезли товар.
banter-zina-last = Последняя осталась. Больше не завозить!
banter-zina-danger = Что-то у меня касса не сходится.
banter-zina-won = Спасибо, приходите ещё!
banter-zina-lost = Всё, закрываюсь на учёт.

banter-gosha-hello = Все на борт! Отдать швартовы!
banter-gosha-took = Груз принят. Осадка растёт.
banter-gosha-last = Одна карта. Вижу землю!
banter-gosha-danger = Полундра! У меня полный трюм очков.
banter-gosha-won = Вот так ходят на флоте!
banter-gosha-lost = Спускаю флаг. Семь футов вам под килем!

banter-tamara-hello = Тишина в классе. Начинаем.
banter-tamara-took = Это что за безобразие?
banter-tamara-last = У меня одна карта. Все записали?
banter-tamara-danger = Мой счёт мне решительно не нравится.
banter-tamara-won = Придёте на пересдачу.
banter-tamara-lost = Что ж, пять. Давайте дневник.

banter-boris-hello = Приступим.
banter-boris-took = Принято. По описи.
banter-boris-last = Одна.
banter-boris-danger = Запас прочности на исходе.
banter-boris-won = Всё по расчёту.
banter-boris-lost = В расчёт вкралась ошибка.

banter-rita-hello = Обещаю поддаваться. Шучу.
banter-rita-took = Какой букет! И всё мне?
banter-rita-last = Осталась одна. Угадаете какая?
banter-rita-danger = Люблю ходить по краю.
banter-rita-won = Не грустите. Мне просто идёт побеждать.
banter-rita-lost = Красиво. Я это запомню.

banter-mikhalych-hello = Ну-с, поглядим, что у вас под капотом.
banter-mikhalych-took = Ничего, в хозяйстве пригодится.
banter-mikhalych-last = Одна осталась. Последний болтик.
banter-mikhalych-danger = Эх, мотор перегревается.
banter-mikhalych-won = Опыт в магазине не купишь.
banter-mikhalych-lost = Уважаю. Заходите в гараж, если что.

banter-klava-hello = Я уж и не помню, как тут ходят…
banter-klava-took = И не стыдно бабушку нагружать?
banter-klava-last = Батюшки, одна карточка осталась.
banter-klava-danger = Ох, счёт у меня — что давление.
banter-klava-won = Надо же, вспомнила! Пирожок будете?
banter-klava-lost = Вот и смена выросла.

banter-professor-hello = Начнём наш эксперимент, коллега.
banter-professor-took = Любопытно. Выборка расширяется.
banter-professor-last = Одна карта. Перехожу к выводам.
banter-professor-danger = Мой счёт близок к критическому.
banter-professor-won = Что и требовалось доказать.
banter-professor-lost = Блестяще, коллега. Теорию придётся менять.
