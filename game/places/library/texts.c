#include "library/texts.h"

#define MOVES_IN_ENGLISH                                                                           \
    "Run\t[left] [right]< or [step_left] [step_right]>\n"                                          \
    "Jump; hold it to go higher\t[jump]\n"                                                         \
    "Climb a ladder or rope\t[up] [down]< or [forward] [back]>\n"                                  \
    "Drop through a shelf\t[down] and [jump]\n"                                                    \
    "Use what is near\t[action]\n"

#define MOVES_IN_RUSSIAN                                                                           \
    "Бежать\t[left] [right]< или [step_left] [step_right]>\n"                             \
    "Прыгать; удерживайте, чтобы выше\t[jump]\n"                        \
    "Лезть по лестнице\t[up] [down]< или [forward] [back]>\n"                    \
    "Спрыгнуть сквозь полку\t[down] и [jump]\n"                               \
    "Использовать то, что рядом\t[action]\n"

const phrase home_help[] = {
    {{"Sleep in the bed to save the game. Hold jump on it to bounce: each bounce is higher, up to "
      "the fifth.\n"
      "The front door opens on the street. Under the hatch is the cellar, where an old tunnel runs "
      "to each of the three libraries. Their books sell well, and going in costs nothing.\n"
      "The desk has the night's list, and a catalogue of tools and furniture. [journal] opens them "
      "from anywhere in the house.\n"
      "Every step kicks up dust, until that patch of floor has none left. The bar grades how well "
      "swept "
      "the room is, from F up to A.\n" MOVES_IN_ENGLISH "Pause menu\t[cancel]",
      "Чтобы сохранить игру, лягте спать. На кровати можно и прыгать: удерживайте прыжок, и каждый "
      "отскок, вплоть до пятого, будет выше прежнего.\n"
      "Дверь ведёт на улицу. Под люком — погреб, откуда в каждую из трёх библиотек идёт старый "
      "подземный ход. За книги хорошо платят, а вход ничего не стоит.\n"
      "На столе — список дел и каталог инструментов и мебели. [journal] открывает их из любого "
      "угла дома.\n"
      "Каждый шаг поднимает пыль, пока она на этом месте не кончится. Наверху — оценка за чистоту "
      "комнаты, от 1 до 5.\n" MOVES_IN_RUSSIAN "Пауза и меню\t[cancel]"}},
};

const phrase library_help[] = {
    {{"The bar names the wanted book by its colour and emblem. Books worth taking stand on "
      "lecterns. You "
      "can see a colour in the dark, but an emblem only near a burning candle.\n"
      "Your bag holds one book. Carry it out by the door or the tunnel, and it is sold at once. "
      "Any book but the wanted one fetches a tenth of the price.\n"
      "The abbey pays\t$300\nThe manor pays\t$500\nThe tower pays\t$800\n\n" MOVES_IN_ENGLISH
      "Throw an inkwell\t[throw]",
      "Наверху указаны цвет и знак заказанной книги. Ценные книги стоят на пюпитрах. Цвет виден и "
      "в темноте, а знак — только возле горящей свечи.\n"
      "В сумке помещается одна книга. Вынесите её через дверь или подземный ход, и её сразу купят. "
      "За любую книгу, кроме заказанной, дадут десятую часть цены.\n"
      "Книга из аббатства\t$300\nКнига из усадьбы\t$500\nКнига из башни\t$800\n\n" MOVES_IN_RUSSIAN
      "Бросить чернильницу\t[throw]"}},
    {{"An owl that sees you cries, then gives chase. It sees farther when you stand in "
      "candlelight. Outrun it, leave the room, or throw an inkwell: every owl in the room flies "
      "after that for a while.\n"
      "If you are caught, the book goes back to its lectern and you wake at home.\n"
      "Carry a ladder to reach a high gallery. Ladders, inkwells and candles stay as you leave "
      "them. If something is out of reach, ring the bell by the door, and the porter puts every "
      "ladder and inkwell back.",
      "Заметив вас, сова ухает и бросается в погоню. При свечах она видит дальше. Убегайте, "
      "уходите в другой зал или бросьте чернильницу: все совы в зале на время отвлекутся.\n"
      "Если вас поймают, книга вернётся на место, а вы очнётесь дома.\n"
      "На высокие галереи можно забраться по приставной лестнице. Лестницы, чернильницы и свечи "
      "остаются такими, какими вы их оставили. Если до чего-то не достать, позвоните в колокольчик "
      "у входа, и сторож вернёт лестницы и чернильницы на место."}},
    {{"Once the Stranger has written, each library has a vault with one rare book, worth three "
      "wanted ones. His catalogue sells the way in. New books come each night.\n"
      "The picklock opens iron doors, and the crypt under the abbey's chapel. The owls do not wait "
      "while you work.\n"
      "The grapple catches on iron rings. One hangs under the attic hatch, in the manor's study.\n"
      "The dark lantern shows emblems, hidden ledges, and a door in the tower's clock room. No owl "
      "sees its light.\n"
      "Grapple the ring that you face\t[action]\nLeap from a ring\t[jump]\nLet go\t[down]",
      "После письма Незнакомца в каждой библиотеке есть тайник с редкой книгой, втрое дороже "
      "заказанной. Инструменты — в его каталоге. Новые книги привозят каждую ночь.\n"
      "Отмычка открывает железные двери и крипту под капеллой аббатства. Пока вы возитесь, совы не "
      "ждут.\n"
      "Крюк цепляется за железные кольца. Одно висит под люком на чердак, в кабинете усадьбы.\n"
      "Потайной фонарь показывает знаки, скрытые уступы и дверь в зале часов башни. Совы его света "
      "не видят.\n"
      "Зацепить кольцо перед собой\t[action]\nПрыгнуть с кольца\t[jump]\nОтпустить\t[down]"}},
    {{"The alert rises each night: there are more owls, and they are keener and quicker. Dots show "
      "how far one sees. Some doze and wake by turns, and some patrol, looking only ahead. A step "
      "on bones, loose boards, glass or paper wakes the whole room.\n"
      "A heist is clean if no owl has cried since you came in. A wanted or rare book then pays "
      "half as much again.\n"
      "The clock runs from the bell and back to the bell, whichever way you came in. Every lectern "
      "has its own best time, and a ghost of that run sets off beside you.",
      "С каждой ночью тревога растёт: сов больше, они зорче и быстрее. Точки показывают, как "
      "далеко видит сова. Одни то дремлют, то просыпаются, другие летают дозором и смотрят только "
      "вперёд. Шаг по костям, шатким доскам, стеклу или бумаге будит весь зал.\n"
      "Дело чистое, если с вашего прихода не ухнула ни одна сова. Тогда за заказанную или редкую "
      "книгу платят в полтора раза больше.\n"
      "Время идёт от колокольчика до колокольчика, каким бы путём вы ни вошли. У каждого пюпитра "
      "свой рекорд, и призрак того забега стартует вместе с вами."}},
};

const phrase remarks[] = {
    [REMARK_SAVED] = {{"The game is saved.", "Игра сохранена."}},
    [REMARK_WOKE] = {{"You wake at home, with a sore head and an empty bag.",
                      "Вы очнулись дома: голова болит, сумка пуста."}},
    [REMARK_TIDIED] = {{"The porter puts the ladders and inkwells back, half asleep.",
                        "Сонный сторож расставляет лестницы и чернильницы по местам."}},
    [REMARK_NO_ROOM] = {{"The ladder does not fit here.", "Здесь лестница не встанет."}},
    [REMARK_NOTHING_TO_THROW] = {{"Nothing to throw. Look for an inkwell.",
                                  "Бросить нечего. Поищите чернильницу."}},
    [REMARK_RIGHT_BOOK] = {{"That is the one. Now get out!", "Это она. Пора уносить ноги!"}},
    [REMARK_WRONG_BOOK] = {{"Not the wanted book. It will fetch little.",
                            "Книга не та. Много за неё не дадут."}},
    [REMARK_UNREAD_BOOK] = {{"Is it the right one? A candle would have told you.",
                             "Та ли это книга? При свече было бы видно."}},
    [REMARK_WELCOME] =
        {{"Steal books, stake the money at the casino. [help] explains any place.",
          "Крадите книги, а деньги ставьте в казино. [help] — справка в любом месте."}},
    [REMARK_RESTOCKED] = {{"A new edition has come in, and the shelves are full.",
                           "Привезли новое издание: полки снова полны."}},
    [REMARK_RARE_BOOK] = {{"There is no other copy. Gently, now.",
                           "Второй такой нет. Теперь осторожно."}},
    [REMARK_LEDGER] = {{"Every owl in the stacks is awake. Down the shaft, and run!",
                        "Проснулись все совы архива. В шахту — и бегом!"}},
    [REMARK_NOISE] = {{"That was loud.", "Вышло громко."}},
    [REMARK_CRYPT] = {{"Jump over the bones, and move while the owls nod.",
                       "Через кости прыгайте, а идите, пока совы дремлют."}},
    [REMARK_ATTIC] = {{"Those loose boards will creak. Go from ring to ring.",
                       "Эти доски скрипят. Лучше с кольца на кольцо."}},
    [REMARK_HIDDEN_ROOM] = {{"The lantern shows ledges where there were none.",
                             "Фонарь высвечивает уступы там, где их не было."}},
    [REMARK_STACKS] = {{"Every life that he ever lent is shelved here.",
                        "Здесь хранятся все жизни, что он выдал."}},
};

const phrase room_names[][MOST_ROOMS] = {
    [PLACE_ABBEY] = {{{"Abbey: porch", "Аббатство: притвор"}},
                     {{"Abbey: scriptorium", "Аббатство: скрипторий"}},
                     {{"Abbey: chapel", "Аббатство: капелла"}},
                     {{"Abbey: archive", "Аббатство: архив"}}},
    [PLACE_MANOR] = {{{"Manor: study", "Усадьба: кабинет"}},
                     {{"Manor: gallery", "Усадьба: галерея"}},
                     {{"Manor: hall", "Усадьба: передняя"}},
                     {{"Manor: reading room", "Усадьба: читальня"}}},
    [PLACE_TOWER] = {{{"Tower: observatory", "Башня: обсерватория"}},
                     {{"Tower: map room", "Башня: зал карт"}},
                     {{"Tower: clock room", "Башня: зал часов"}},
                     {{"Tower: gatehouse", "Башня: сторожка"}}},
    [PLACE_HOME] = {{{"Home", "Дом"}}},
    [PLACE_CRYPT] = {{{"Crypt: ossuary", "Крипта: костница"}},
                     {{"Crypt: founder's tomb", "Крипта: усыпальница"}}},
    [PLACE_ATTIC] = {{{"Attic: rafters", "Чердак: стропила"}},
                     {{"Attic: lumber room", "Чердак: кладовая"}}},
    [PLACE_HIDDEN_ROOM] = {{{"The hidden room", "Тайная комната"}},
                           {{"The hidden stair", "Тайная лестница"}}},
    [PLACE_STACKS] = {{{"Stacks: loans", "Архив: выдача"}},
                      {{"Stacks: accounts", "Архив: счета"}},
                      {{"Stacks: returns", "Архив: возврат"}},
                      {{"Stacks: overdue", "Архив: должники"}}},
};

const phrase colour_words[] = {
    {{"red", "красный"}}, {{"green", "зелёный"}}, {{"blue", "синий"}}, {{"white", "белый"}}};

const phrase emblem_words[] = {
    {{"a moon", "с месяцем"}}, {{"a key", "с ключом"}}, {{"a star", "со звездой"}}};

const phrase *use_label(const visit *here, use offered) {
    static const phrase fires[2][2] = {
        {{{"Light the candle", "Зажечь свечу"}}, {{"Snuff the candle", "Погасить свечу"}}},
        {{{"Light the fire", "Растопить камин"}}, {{"Put the fire out", "Погасить камин"}}}};
    static const phrase tunnels[LIBRARY_COUNT] = {{{"Tunnel to the abbey", "Ход в аббатство"}},
                                                  {{"Tunnel to the manor", "Ход в усадьбу"}},
                                                  {{"Tunnel to the tower", "Ход в башню"}}};
    static const phrase labels[] = {
        [USE_NOTHING] = {{"", ""}},
        [USE_STREET_DOOR] = {{"Out to the street", "Выйти на улицу"}},
        [USE_TUNNEL] = {{"Tunnel home", "Ход домой"}},
        [USE_BED] = {{"Sleep and save", "Поспать и сохранить игру"}},
        [USE_DESK] = {{"Sit at the desk", "Сесть за стол"}},
        [USE_BELL] = {{"Ring to have the ladders put back", "Позвонить: лестницы вернут на место"}},
        [USE_BOOK] = {{"Put the book back", "Вернуть книгу"}},
        [USE_INKWELL] = {{"Take the inkwell ([throw] throws)",
                          "Взять чернильницу ([throw] — бросок)"}},
        [USE_LADDER] = {{"Carry the ladder", "Взять лестницу"}},
        [USE_SET_DOWN] = {{"Set it down", "Поставить"}},
    };
    if (offered.kind == USE_FIRE) {
        return &fires[offered.which == HEARTH][here->traces.lit[offered.which]];
    }
    const bool outward = offered.kind == USE_TUNNEL && here->place == PLACE_HOME;
    return outward ? &tunnels[offered.which] : &labels[offered.kind];
}

static const phrase *vault_label(place where, passage way) {
    static const phrase back = {{"Back to the library", "Назад в библиотеку"}};
    static const phrase crypt[] = {
        [PASSAGE_BARRED] = {{"The crypt is locked: it needs a picklock",
                             "Крипта заперта: нужна отмычка"}},
        [PASSAGE_LOCKED] = {{"Pick the crypt's lock", "Вскрыть замок крипты"}},
        [PASSAGE_OPEN] = {{"Down to the crypt", "Спуститься в крипту"}}};
    static const phrase hidden[] = {{{"A draught from a bare wall: a dark lantern would show why",
                                      "Из глухой стены дует: нужен потайной фонарь"}},
                                    {{"Into the hidden room", "Войти в тайную комнату"}}};
    return is_vault(where)        ? &back
           : where == PLACE_ABBEY ? &crypt[way]
                                  : &hidden[way == PASSAGE_OPEN];
}

const phrase *route_label(place where, use route, passage way) {
    static const phrase grapple = {{"Throw the grapple", "Бросить крюк"}};
    static const phrase rings[] = {
        {{"An iron ring: it needs a grapple", "Железное кольцо: нужен крюк"}},
        {{"The attic hatch: it needs a grapple", "Люк на чердак: нужен крюк"}}};
    static const phrase attic = {{"Climb into the attic", "Забраться на чердак"}};
    static const phrase stacks[] = {{{"The Stranger's door opens only on the last night's errand",
                                      "Дверь Незнакомца откроется лишь для последнего дела"}},
                                    {{"Into the Stranger's stacks", "Войти в архив Незнакомца"}}};
    static const phrase doors[] = {[PASSAGE_BARRED] = {{"A short cut, locked: it needs a picklock",
                                                        "Короткий путь заперт: нужна отмычка"}},
                                   [PASSAGE_LOCKED] = {{"Pick the lock", "Вскрыть замок"}},
                                   [PASSAGE_OPEN] = {{"Go through", "Пройти"}}};
    if (route.kind == USE_RING) {
        return way == PASSAGE_OPEN ? &grapple : &rings[route.which == MARK_ATTIC_RING];
    }
    if (route.which == MARK_STACKS_DOOR && where != PLACE_STACKS) {
        return &stacks[way == PASSAGE_OPEN];
    }
    return route.which == MARK_ATTIC_RING   ? &attic
           : route.which == MARK_VAULT_DOOR ? vault_label(where, way)
                                            : &doors[way];
}
