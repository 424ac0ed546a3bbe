faces-title = Ваш портрет за столом
faces-choose = Выбрать портрет
faces-none = Без портрета
