#include "story/endings.h"

const epilogue epilogues[ENDING_COUNT] = {
    [ENDING_PAID] =
        {{{"Paid in full", "Оплачено сполна"}},
         {{{"He finds your page, stamps it, and tears it out along the fold. It weighs nothing at "
            "all.",
            "Он находит вашу страницу, ставит штамп и отрывает её по сгибу. Она ничего не весит."}},
          {{"Three other pages stay in the book. You know whose they are.",
            "Ещё три страницы остаются в книге. Вы знаете, чьи они."}},
          {{"You climb out on your own roof, for no reason, and watch the sun come up. It is the "
            "first morning in years that nobody has lent you.",
            "Вы просто так выбираетесь на собственную крышу и смотрите, как встаёт солнце. Это "
            "первое за много лет утро, которое вам никто не одалживал."}}}},
    [ENDING_COMPANY] =
        {{{"Good company", "Хорошая компания"}},
         {{{"\"Four at the table,\" says the Stranger, \"and four pages, I suppose.\" He does not "
            "look as sorry as he should.",
            "«За столом четверо, — говорит Незнакомец, — стало быть, и страниц четыре». Огорчённым "
            "он почему-то не выглядит."}},
          {{"The Colonel supplies the match. The Professor wants a copy first, and is overruled.",
            "Спичку даёт полковник. Профессор хочет сперва снять копию, но остаётся в "
            "меньшинстве."}},
          {{"The bar is shut, and Madame Vesper has it opened. Nobody at this table knows any "
            "longer how much time they have. They drink to that.",
            "Бар закрыт, и мадам Веспер велит его открыть. Никто за этим столом больше не знает, "
            "сколько ему осталось. За это и пьют."}}}},
    [ENDING_HOUSE] =
        {{{"The house", "Хозяин заведения"}},
         {{{"He stamps your page. \"You have won more at the tables than ever you did on a ladder. "
            "We need not go into what you lost.\"",
            "Он ставит штамп. «За столами вы выиграли больше, чем добыли на стремянках. О "
            "проигрышах не будем»."}},
          {{"With a life of your own to stake, you stop losing. By spring the croupiers stand up "
            "when you come in, and by summer it "
            "is your name on their wages.",
            "Теперь, когда жизнь своя, вы перестаёте проигрывать. К весне крупье встают, когда вы "
            "входите, а к лету жалованье "
            "им платите вы."}},
          {{"From the balcony you can see the whole street, and everyone in it owes you something. "
            "Some nights an owl sits on the rail, as one colleague with another.",
            "С балкона видна вся улица, и каждый на ней вам что-то должен. Иногда на перила "
            "садится сова — по-свойски, как коллега."}}}},
    [ENDING_LIBRARIAN] = {{{"The new librarian", "Новый библиотекарь"}},
                          {{{"You keep your hand on the ledger. The Stranger looks at it for a "
                             "long time, and then takes off his hat.",
                             "Вы не снимаете руки с гроссбуха. Незнакомец долго смотрит на неё, а "
                             "потом снимает шляпу."}},
                           {{"\"I stole it too,\" he says. \"The watch loses a minute a century.\" "
                             "Something pale goes out through the window, very fast.",
                             "«Я его тоже украл, — говорит он. — Часы отстают на минуту в "
                             "столетие». Что-то светлое очень быстро вылетает в окно."}},
                           {{"The hat fits. You will never be overdue again. Somewhere a tile "
                             "slips on the abbey roof, and you reach for a fresh page.",
                             "Шляпа впору. Ваш срок больше не истечёт. Где-то на крыше аббатства "
                             "соскальзывает черепица, и вы открываете чистую страницу."}}}},
};
