#include "hall/speeches.h"

static const phrase business[REGULAR_COUNT][TOPIC_TOMORROW + 1] = {
    [REGULAR_VESPER] =
        {[TOPIC_OFFER] = {{"My own luck has gone to bed early, darling. Lend me yours for the "
                           "night, and I shall make it worth your while.",
                           "Моя удача сегодня рано легла спать, голубчик. Одолжите мне свою на эту "
                           "ночь, и я в долгу не останусь."}},
         [TOPIC_PROGRESS] = {{"Back so soon? Fortune likes to be courted. Off you go.",
                              "Уже вернулись? Фортуна любит, чтобы за ней ухаживали. Ступайте."}},
         [TOPIC_REWARD] =
             {{"I knew it from your eyes. Here, and do spend it unwisely.",
               "Я поняла это по вашим глазам. Держите и потратьте как можно безрассуднее."}},
         [TOPIC_TOMORROW] = {{"One favour a night, darling. Find me tomorrow.",
                              "Одна просьба за ночь, голубчик. Найдите меня завтра."}}},
    [REGULAR_BRANDT] =
        {[TOPIC_OFFER] = {{"You there! I have wagered the barman that one person in this house "
                           "still has nerve. Prove me right.",
                           "Эй, вы! Я поспорил с барменом, что хоть у кого-то в этом заведении "
                           "есть выдержка. Докажите, что я прав."}},
         [TOPIC_PROGRESS] =
             {{"A report is made after the battle, not during it. Back to your post.",
               "Докладывают после боя, а не во время. Вернитесь на позицию."}},
         [TOPIC_REWARD] = {{"Ha! The barman is ruined. Your share of the spoils, soldier.",
                            "Ха! Бармен разорён. Вот ваша доля трофеев, боец."}},
         [TOPIC_TOMORROW] = {{"Dismissed. Fresh orders at midnight.",
                              "Вольно. Новый приказ будет в полночь."}}},
    [REGULAR_QUILL] =
        {[TOPIC_OFFER] = {{"Ah, the very person. My treatise lacks one small piece of field work, "
                           "and my knees are not what they were.",
                           "А, вы-то мне и нужны. Моему трактату не хватает небольшого полевого "
                           "опыта, а колени у меня уже не те."}},
         [TOPIC_PROGRESS] =
             {{"Promising, but not yet conclusive. Science can wait; I am less sure that I can.",
               "Любопытно, но выводы делать рано. Наука подождёт, а вот за себя не ручаюсь."}},
         [TOPIC_REWARD] = {{"Splendid! You shall have a footnote. And this, of course.",
                            "Превосходно! Я упомяну вас в сноске. Ну и вот это, разумеется."}},
         [TOPIC_TOMORROW] = {{"I must write up my notes. Do call again tomorrow.",
                              "Мне пора привести записи в порядок. Заходите завтра."}}},
};

/* An offer to someone who saw the last one through. */
static const phrase greetings[REGULAR_COUNT] = {
    {{"My mascot! You did so beautifully last time that I have thought of something else.",
      "Мой талисман! В прошлый раз вышло так мило, что я придумала кое-что ещё."}},
    {{"There is my best soldier. The barman wants his revenge, and I have told him he may try.",
      "А вот и мой лучший боец. Бармен требует реванша, и я разрешил ему попробовать."}},
    {{"My esteemed colleague! Your last results have raised a further question. They always do.",
      "Уважаемый коллега! Ваши результаты породили новый вопрос. Так всегда и бывает."}},
};

static const phrase rumours[REGULAR_COUNT][GOSSIP_COUNT] = {
    [REGULAR_VESPER] =
        {[GOSSIP_DEATH] =
             {{"I heard that you died, darling. It does not suit you. Try not to make a habit of "
               "it.",
               "Говорят, вы умерли, голубчик. Вам не идёт. Постарайтесь не привыкать."}},
         [GOSSIP_CLEAN_HEIST] = {{"A book has vanished, and not one owl noticed. I do admire a man "
                                  "who can leave a party.",
                                  "Пропала книга, и ни одна сова не заметила. Люблю людей, которые "
                                  "умеют уходить незаметно."}},
         [GOSSIP_BIG_WIN] =
             {{"The whole room heard that win. Stand closer; some of it may rub off.",
               "О вашем выигрыше слышал весь зал. Встаньте поближе: вдруг это заразно."}},
         [GOSSIP_BROKE] = {{"Down to the lining? It happens to the best people. The abbey is open "
                            "all night, you know.",
                            "Проигрались до подкладки? Бывает и в лучших домах. Аббатство, между "
                            "прочим, открыто всю ночь."}},
         [GOSSIP_FURNITURE] =
             {{"They say that a van stopped at your door, and carried something in. How original.",
               "Говорят, у вашей двери стоял фургон и что-то внесли, а не вынесли. Как "
               "оригинально."}},
         [GOSSIP_LET_DOWN] =
             {{"Oh, it is you. I have been jilted by better, but seldom so promptly.",
               "Ах, это вы. Меня бросали люди и получше, но редко так быстро."}},
         [GOSSIP_ENDING] =
             {{"You played him and you are still here. I shall dine out on it for years.",
               "Вы сыграли с ним и всё ещё здесь. Мне этой истории хватит на годы званых "
               "ужинов."}}},
    [REGULAR_BRANDT] =
        {[GOSSIP_DEATH] = {{"Killed in action, I hear. No excuse for an unpressed collar.",
                            "Слыхал, пали в бою. Это не повод являться в мятом воротничке."}},
         [GOSSIP_CLEAN_HEIST] =
             {{"In and out, and no sentry the wiser. I could have used you at the river.",
               "Вошёл, вышел, часовые не пикнули. Мне бы вас тогда, на переправе."}},
         [GOSSIP_BIG_WIN] =
             {{"A famous victory! Now dig in, before the counter-attack.",
               "Славная победа! А теперь окапывайтесь, пока не началась контратака."}},
         [GOSSIP_BROKE] =
             {{"Out of ammunition? Then forage, soldier. That is what libraries are for.",
               "Патроны кончились? Тогда на фуражировку, боец. На то и библиотеки."}},
         [GOSSIP_FURNITURE] =
             {{"Furnishing your quarters, eh? A man who buys a chair means to survive.",
               "Обставляете квартиру? Кто покупает мебель, тот намерен выжить."}},
         [GOSSIP_LET_DOWN] =
             {{"You left your post. I had to pay the barman, and he gave me a receipt.",
               "Вы оставили пост. Пришлось платить бармену, и он выдал мне квитанцию."}},
         [GOSSIP_ENDING] =
             {{"Thirty years I wanted to see that bird lose a hand. I salute you.",
               "Тридцать лет я мечтал увидеть, как эта птица проиграет. Отдаю честь."}}},
    [REGULAR_QUILL] =
        {[GOSSIP_DEATH] = {{"You were dead? How interesting. Did you happen to note the time?",
                            "Вы были мертвы? Как интересно. Время, случайно, не засекли?"}},
         [GOSSIP_CLEAN_HEIST] =
             {{"An experiment that leaves no trace on its subject. Very sound method.",
               "Опыт, не оставивший следа на предмете исследования. Безупречная методика."}},
         [GOSSIP_BIG_WIN] =
             {{"Congratulations. I must warn you that it was not statistically significant.",
               "Поздравляю. Должен предупредить, что статистически это незначимо."}},
         [GOSSIP_BROKE] =
             {{"Nothing left? The theory does predict that. The parlour games are free, at least.",
               "Ничего не осталось? Теория это предсказывает. Зато в гостиной играют бесплатно."}},
         [GOSSIP_FURNITURE] =
             {{"You have been buying things. With money! I had not thought it your field.",
               "Вы что-то купили. За деньги! Не думал, что это ваша область."}},
         [GOSSIP_LET_DOWN] =
             {{"I had left a gap in the treatise for your results. It is still there.",
               "Я оставил в трактате место для ваших результатов. Оно так и пустует."}},
         [GOSSIP_ENDING] = {{"It can be done, then. Forget the footnote: you shall have a chapter.",
                             "Значит, это возможно. Забудьте о сноске: я посвящу вам главу."}}},
};

/* Each night has one regular with something to tell. */
static const phrase confidences[NIGHT_FREE + 1][CONFIDENCE_PAGES] = {
    [1] = {{{"A black border? Put it away, darling, people will see. I had mine after a motor "
             "accident in which I was not hurt at all. Half this room has had one. The Colonel has "
             "been paying for thirty years.",
             "С чёрной каймой? Спрячьте, голубчик, увидят. Я своё получила после аварии, в которой "
             "совершенно не пострадала. Такие письма есть у половины зала. Полковник платит уже "
             "тридцать лет."}},
           {{"Let me see whether you have any luck left: win twice at my wheel. Red or black will "
             "do. Then get a picklock. The monks keep their best book in the crypt.",
             "Посмотрим, осталась ли у вас удача: выиграйте дважды за моим столом. Хватит красного "
             "или чёрного. Потом добудьте отмычку: лучшую книгу монахи держат в крипте."}}},
    [2] = {{{"You hold your cards like a soldier, so I will tell you. A shell landed on me thirty "
             "years ago. I have paid him every month since, and I owe exactly what I did.",
             "Карты вы держите по-солдатски, поэтому скажу. Тридцать лет назад в меня попал "
             "снаряд. С тех пор я плачу каждый месяц и должен ровно столько же."}},
           {{"The old squire at the manor got out of it somehow. Lived to be a hundred, and died "
             "when he chose. His diary is in the attic, and they have taken away the stairs.",
             "Старый хозяин усадьбы как-то выкрутился. Дожил до ста и умер, когда сам захотел. Его "
             "дневник на чердаке, а лестницу туда разобрали."}}},
    [3] = {{{"Yes, it all agrees. What we pay is merely interest! The principal is a page in his "
             "ledger, and the squire won his page back. At cards, of all things.",
             "Да, всё сходится. Мы платим лишь проценты! Сам долг — это страница в его гроссбухе, "
             "и хозяин усадьбы свою отыграл. В карты, представьте себе."}},
           {{"He will be watching you now. Go and play the machines like any other fool, and let "
             "him see you enjoy it. Then pay him as though you knew nothing.",
             "Теперь он будет за вами следить. Идите к автоматам, как всякий простак, и пусть он "
             "видит, что вам весело. А потом заплатите, будто ничего не знаете."}}},
    [4] = {{{"I sat down with him once. Twenty-one, first to three hands. He draws to sixteen and "
             "stands on seventeen, like any clerk. I had two hands won, and my nerve went.",
             "Я однажды сел с ним играть. Двадцать одно, до трёх побед. На шестнадцати берёт, на "
             "семнадцати стоит, как любой писарь. Две партии я взял, а потом дрогнул."}},
           {{"Mind, he let me play only because I had the ledger under my arm. It is back in the "
             "tower, beyond a hidden room, and the book in that room tells the way. You will not "
             "see the door without a dark lantern.",
             "Учтите: он сел за стол лишь потому, что гроссбух был у меня под мышкой. Теперь "
             "гроссбух снова в башне, за тайной комнатой, а путь к нему описан в тамошней книге. "
             "Без потайного фонаря двери не увидеть."}}},
    [5] = {{{"He asked after you, darling. He has never asked after anyone. The round table is "
             "being polished.",
             "Он о вас спрашивал, голубчик. Он никогда ни о ком не спрашивал. Круглый стол уже "
             "натирают."}},
           {{"Do each of us a good turn first. I can glimpse a card, the Colonel can lose one, and "
             "the Professor reads upside down. And our pages are in that book too.",
             "Сперва окажите каждому из нас услугу. Я умею подсмотреть карту, полковник — "
             "потерять, а профессор читает вверх ногами. И наши страницы тоже в этой книге."}}},
};

const phrase *speech_of(const talk *word, const story *tale) {
    if (word->topic == TOPIC_CONFIDENCE) {
        return &confidences[clamp(tale->night, 1, LAST_NIGHT)][word->page];
    }
    if (word->topic == TOPIC_GOSSIP) {
        return &rumours[word->regular][word->gossip];
    }
    return word->topic == TOPIC_OFFER && tale->friends[word->regular]
               ? &greetings[word->regular]
               : &business[word->regular][word->topic];
}
