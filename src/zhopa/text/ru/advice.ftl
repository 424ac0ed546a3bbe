advice-cards = { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}

advice-other-turn = Ходит { $name }
advice-other-drawn = Ходит { $name }
advice-other-order = { $name } заказывает масть
advice-other-debt = Ходит { $name }: долг — { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
advice-other-lead = { $name } выбирает первую карту

advice-play = Ваш ход: нужны { $suit }, { $rank } или дама
advice-on-queen = Ваш ход: нужны { $suit } или дама
advice-again = Снова ваш ход: нужны { $suit }, { $rank } или дама
advice-order = Закажите масть
advice-lead = Ваш ход: начните с любой карты
advice-draw = Ходить нечем — возьмите карту
advice-queen-or-draw = Положите даму или возьмите карту
advice-play-or-pass = Положите карту или спасуйте
advice-pass = Ходить по-прежнему нечем — пасуйте
advice-debt = { CAPITAL($of_kind) } нет — возьмите { advice-cards }
advice-debt-final = Долг не перевести — возьмите { advice-cards }
advice-debt-or-answer = Ответьте { $by_kind } или возьмите { advice-cards }
advice-last = { CAPITAL($by_kind) } выйти нельзя — возьмите карту
advice-last-until = { CAPITAL($by_kind) } выйти нельзя — тяните из колоды
advice-draw-until = Ходить нечем — тяните, пока не подойдёт
advice-found = Карта подошла — кладите её
advice-stuck = Ходить нечем и брать нечего — пасуйте
advice-must-play = Карта подошла — ею нужно покрыть { $a_kind }

advice-not-your-turn = Подождите, сейчас ходит { $name }
advice-order-first = Сначала закажите масть
advice-one-draw = За ход берут только одну карту
advice-no-draw = Брать нельзя: вам есть чем ходить
advice-only-answer = На этот долг отвечают только { $by_kind }
advice-no-answer = Этот долг не перевести: придётся брать
advice-lead-first = Сначала положите на кон любую карту
advice-against-order = Заказаны { $suit }: нужна эта масть или дама
advice-misfit = { $card } не ложится на { $top }: нужны { $suit }, { $rank } или дама
advice-misfit-queen = { $card } не ложится на { $top }: нужны { $suit } или дама
advice-not-now = Сейчас не подходит
advice-barred =
    { $why }.
    { $effect }

advice-owes = { $name } возьмёт { advice-cards } и пропустит ход, если не ответит { $by_kind }.
advice-owes-final = { $name } возьмёт { advice-cards } и пропустит ход.
advice-owes-last = Вы выйдете, а { $name } возьмёт { advice-cards } прямо перед подсчётом.
advice-uncovered = После неё снова ваш ход. Покрыть её нечем, так что придётся { $draw }.
advice-will-draw = взять карту
advice-will-draw-until = тянуть, пока не подойдёт
advice-covered = После неё снова ваш ход. Есть чем покрыть: { $cards }.
advice-uncovered-last = Выйти { $by_kind } нельзя: придётся { $draw }.
advice-queen = Ложится на любую карту, и вы заказываете масть. Выйдете ею — спишете { $points } очков.
advice-queen-last = Вы выйдете дамой и спишете { $points } очков.
advice-skip = { $name } пропустит ход, дальше ходит { $next }.
advice-skip-again = { $name } пропустит ход, и снова ходите вы.
advice-skip-last = Это последняя карта: вы выиграете раунд.
