#include "story/wares.h"

#include "story/nights.h"

const char *const ware_names[] = {"picklock",  "grapple",  "lantern",    "member", "patron",
                                  "gold_card", "rug",      "armchair",   "cat",    "gramophone",
                                  "safe",      "painting", "chandelier", "piano",  NULL};

const listing listings[WARE_COUNT] = {
    [WARE_PICKLOCK] =
        {800,
         1,
         {{"Picklock", "Отмычка"}},
         {{"For the gentleman who has mislaid his keys, and other people's. Opens the crypt under "
           "the abbey.",
           "Для господина, потерявшего ключи, свои и чужие. Открывает крипту под аббатством."}}},
    [WARE_GRAPPLE] = {2500,
                      2,
                      {{"Grapple", "Крюк с верёвкой"}},
                      {{"Forged in one piece, with ten yards of silk rope. Catches on iron rings, "
                        "and reaches the manor's attic.",
                        "Цельнокованый, с шёлковой верёвкой. Цепляется за железные кольца и ведёт "
                        "на чердак усадьбы."}}},
    [WARE_LANTERN] = {5000,
                      4,
                      {{"Dark lantern", "Потайной фонарь"}},
                      {{"Lights the page and not the reader. Shows emblems with no candle, and a "
                        "door in the tower that nobody has seen.",
                        "Светит на страницу, а не на читателя. Показывает знаки без свечи и дверь "
                        "в башне, которой никто не видел."}}},
    [WARE_MEMBER] = {2000,
                     2,
                     {{"Member's card", "Членская карта"}},
                     {{"The doorman learns your name. Raises the table limit from $250 to $1,000.",
                       "Швейцар запомнит ваше имя. Предел ставки вырастет с $250 до $1 000."}}},
    [WARE_PATRON] =
        {7000,
         4,
         {{"Patron's card", "Карта почётного гостя"}},
         {{"Comes with a small key. Opens the back room, and raises the table limit to $5,000.",
           "К ней прилагается ключик. Открывает заднюю комнату и поднимает предел ставки до $5 "
           "000."}}},
    [WARE_GOLD_CARD] = {50000,
                        NIGHT_FREE,
                        {{"Gold card", "Золотая карта"}},
                        {{"Only three were ever struck. No table has a limit for its holder.",
                          "Их отчеканили всего три. Её владелец играет без ограничений."}}},
    [WARE_RUG] =
        {300,
         1,
         {{"Rug", "Ковёр"}},
         {{"Hand-knotted, and too good to walk on. Hides a whole wall, and comes with curtains.",
           "Ручной работы, ходить по такому жалко. Закрывает целую стену. Шторы в придачу."}}},
    [WARE_ARMCHAIR] = {600,
                       1,
                       {{"Armchair", "Кресло"}},
                       {{"Some people sit in one and read the books.",
                         "Некоторые в таком сидят и даже читают книги."}}},
    [WARE_CAT] = {900,
                  1,
                  {{"Cat, with basket", "Кот с корзиной"}},
                  {{"Sleeps all day, goes out at night and takes what it likes. You will get on.",
                    "Днём спит, ночью гуляет и берёт что хочет. Вы поладите."}}},
    [WARE_GRAMOPHONE] = {1500,
                         2,
                         {{"Gramophone", "Граммофон"}},
                         {{"With one record. Fortunately it is a good one.",
                           "С одной пластинкой. К счастью, хорошей."}}},
    [WARE_SAFE] =
        {3000,
         2,
         {{"Safe", "Сейф"}},
         {{"Recommended by people in your line of work. Halves the late fee that a death costs.",
           "Рекомендован вашими коллегами. Вдвое снижает пеню за смерть."}}},
    [WARE_PAINTING] =
        {5000,
         3,
         {{"Oil painting", "Картина маслом"}},
         {{"By an old master, and with a receipt. Think how that will surprise the police.",
           "Старый мастер, и притом с чеком. Представьте, как удивится полиция."}}},
    [WARE_CHANDELIER] = {12000,
                         4,
                         {{"Chandelier", "Люстра"}},
                         {{"Two hundred drops of crystal. Not to be swung on.",
                           "Двести хрустальных подвесок. Не раскачиваться."}}},
    [WARE_PIANO] = {25000,
                    NIGHT_FREE,
                    {{"Piano", "Пианино"}},
                    {{"It takes a lifetime to learn, and you have one now.",
                      "Учиться на нём надо всю жизнь, а она у вас теперь есть."}}},
};
