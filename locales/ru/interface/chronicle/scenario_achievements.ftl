# The achievements of the scenarios, the ways out, the wishes and the workshop.
# In .about, $n is the count needed, and $first the name of the first scenario.

achievement-stoker = Истопник
    .about = в сценарии «{ $first }» { $n } { N($n, "раз", "раза", "раз") } затопить обогреватель и выжить
achievement-common_well = Вода общая
    .about = летом открыть колодец для всех и выжить
achievement-full_bucket = Про запас
    .about = летом встретить перемирие с { $n } { N($n, "литром", "литрами", "литрами") } воды
achievement-stesha = Детские галоши
    .about = за кордоном уберечь Стешу и выжить
achievement-clean_bill = Жалоб нет
    .about = выйти из-за кордона без жертв болезни и тяжёлых больных
achievement-own_street = Наша улица
    .about = отстоять улицу у шаек и выжить
achievement-all_seasons = Круглый год
    .about = выжить в { $n } разных сценариях
achievement-reckoning = Долг платежом
    .about = взять помощь в долг и пережить день расплаты
achievement-written_off = Война спишет
    .about = дожить до перемирия с долгом
achievement-go_on_without_me = Идите, я догоню
    .about = остаться, чтобы другие вышли из кольца
achievement-as_asked = По секрету
    .about = исполнить чужое желание
achievement-small_thing = Много ли надо
    .about = дождаться своего желания и выжить
achievement-hot_meal = Первое и второе
    .about = дожить до перемирия с кухонной плитой
achievement-chemist = Без рецепта
    .about = дожить до перемирия с аптекарским столом
achievement-hard_currency = Твёрдая валюта
    .about = дожить до перемирия с ректификатором
achievement-armourer = Смазано и убрано
    .about = дожить до перемирия с оружейным верстаком
achievement-listener = Говорит Ведрин
    .about = узнать по радио, что будет, и выжить
