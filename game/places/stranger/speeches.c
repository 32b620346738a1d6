#include "stranger/speeches.h"

#include <stddef.h>

const char *const speech_names[] = {"plain",       "deaths",       "clean",       "gambler",
                                    "first_night", "second_night", "third_night", "fourth_night",
                                    "challenge",   "lost",         "won",         NULL};

const phrase stranger_speeches[SPEECH_COUNT][MOST_SENTENCES] = {
    [SPEECH_PLAIN] = {{{"Don't wake. I can count it just as well while you sleep.",
                        "Не просыпайтесь. Я прекрасно пересчитаю и так."}}},
    [SPEECH_DEATHS] = {{{"We meet so often. The life that I lent you is getting quite dog-eared.",
                         "Как часто мы видимся. Жизнь, которую я вам выдал, совсем истрепалась."}}},
    [SPEECH_CLEAN] =
        {{{"My owls tell me that they have seen nothing of you. I find that I am impressed.",
           "Мои совы докладывают, что не видели вас. Признаться, впечатляет."}}},
    [SPEECH_GAMBLER] = {{{"This money smells of green cloth. No matter; so does most of it.",
                          "Эти деньги пахнут зелёным сукном. Ничего, они почти все так пахнут."}}},
    [SPEECH_FIRST_NIGHT] =
        {{{"Two thousand. Thank you. That leaves, let me see: one life.",
           "Две тысячи. Благодарю. Итого за вами, позвольте: одна жизнь."}},
         {{"You look as though you expected a smaller figure. They all do.",
           "Вы словно ждали цифру поменьше. Все ждут."}},
         {{"Tomorrow it will be four. I have asked the owls to take more of an interest.",
           "Завтра будет четыре. Я попросил сов быть повнимательнее."}}},
    {{{"Four thousand, and a diary that is not yours under the pillow.",
       "Четыре тысячи, а под подушкой чужой дневник."}},
     {{"The squire was a tiresome man. I would not take him as a model.",
       "Хозяин усадьбы был утомительный человек. Не советую брать с него пример."}},
     {{"Six, tomorrow. And do keep away from the tower. The stairs are bad.",
       "Завтра шесть. И держитесь подальше от башни: там скверная лестница."}}},
    {{{"Six thousand. I watched you at the machines. It was a lovely performance.",
       "Шесть тысяч. Я видел вас у автоматов. Сыграно прелестно."}},
     {{"The Professor has explained it all to eleven people before you. I keep their pages "
       "together.",
       "До вас профессор объяснял всё это одиннадцати читателям. Их страницы я храню отдельно."}},
     {{"Eight, tomorrow. You could simply go on paying, you know. It is a kind of living.",
       "Завтра восемь. Знаете, можно ведь просто платить. Тоже своего рода жизнь."}}},
    {{{"Eight thousand, and soot from my own doorway on your sleeve.",
       "Восемь тысяч, а на рукаве сажа с моего собственного порога."}},
     {{"Very well. There will be no more instalments. I am recalling the item.",
       "Что ж. Взносов больше не будет. Я отзываю экземпляр."}},
     {{"Unless, of course, someone were to put my ledger on the round table. But nobody could get "
       "it out.",
       "Разве что кто-нибудь положит мой гроссбух на круглый стол. Но его никому не вынести."}}},
    [SPEECH_CHALLENGE] =
        {{{"My ledger. And hardly a feather on you. Do sit down.",
           "Мой гроссбух. И на вас почти ни пёрышка. Садитесь, прошу."}},
         {{"Twenty-one, and the first to take three hands. I draw to sixteen and stand on "
           "seventeen.",
           "Двадцать одно, до трёх побед. На шестнадцати я беру, на семнадцати стою."}},
         {{"If you have friends, they may each cheat for you once. I shall be winding my watch.",
           "Если у вас есть друзья, каждый может разок смошенничать. Я буду заводить часы."}}},
    [SPEECH_LOST] = {{{"Three hands to me. By rights I should close the account.",
                       "Три партии мои. По правилам я должен закрыть счёт."}},
                     {{"But I have not enjoyed myself so much in a century. The usual fee, and "
                       "come again. Keep the ledger warm.",
                       "Но я лет сто так не развлекался. Обычная пеня — и приходите снова. "
                       "Гроссбух пусть побудет у вас."}}},
    [SPEECH_WON] = {{{"Three. Well. I had forgotten what that feels like.",
                      "Три. Надо же. Я и забыл, каково это."}},
                    {{"Your page is yours. You have only to hand me back the book.",
                      "Страница ваша. Осталось только вернуть мне книгу."}}},
};

const phrase stranger_help = {
    {"The last game is twenty-one. Draw cards to come nearer 21 than the Stranger, without going "
     "over. A face card counts 10, and an ace 1 or 11. He draws to 16 and stands on 17. Equal "
     "totals "
     "are dealt again.\n"
     "The first to take three hands wins. To lose, or to walk out, is a death: you pay the late "
     "fee, and may come back.\n"
     "Each regular whose last contract you saw through helps once in a game.\n"
     "Madame Vesper\tshows the top card\n"
     "Colonel Brandt\ttakes back your last card\n"
     "Professor Quill\tshows the Stranger's second card\n"
     "Choose\t[up] [down]\n"
     "Press, or go on\t[confirm]< or [action]>",
     "Последняя игра — двадцать одно. Берите карты, чтобы подойти к 21 ближе Незнакомца и не "
     "перебрать. Картинка стоит 10, туз — 1 или 11. На 16 он берёт, на 17 стоит. При равенстве "
     "пересдают.\n"
     "Побеждает тот, кто первым возьмёт три партии. Проигрыш или уход — это смерть: вы платите "
     "пеню и можете вернуться.\n"
     "Каждый завсегдатай, чей последний контракт вы выполнили, помогает раз за игру.\n"
     "Мадам Веспер\tпокажет верхнюю карту\n"
     "Полковник Брандт\tзаберёт вашу последнюю карту\n"
     "Профессор Квилл\tоткроет вторую карту Незнакомца\n"
     "Выбрать\t[up] [down]\n"
     "Нажать, продолжить\t[confirm]< или [action]>"}};
