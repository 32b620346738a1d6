#include "story/nights.h"

#include "contracts/journal.h"
#include "story/wares.h"

#define ONLY(number) (1U << (number))
#define AT(kind) ONLY(FURNITURE_##kind)

enum { ABBEY = ONLY(0), MANOR = ONLY(1), TOWER = ONLY(2), ANYWHERE = UINT16_MAX };
enum { MACHINES = AT(RED_CABINET) | AT(GREEN_CABINET) | AT(PODIUM) };

const night_plan nights[NIGHT_FREE + 1] = {
    [NIGHT_BEFORE] =
        {{{"A letter", "Письмо"}},
         {{"Something with a black border has come by the night post. It lies on the desk at home.",
           "С ночной почтой пришло что-то с чёрной каймой. Оно лежит дома на столе."}}},
    {{{"Overdue", "Срок истёк"}},
     {{"Dear borrower,\n\n"
       "On the night that you fell from the abbey roof I lent you one life, in fair condition. It "
       "is now overdue.\n\n"
       "I collect by instalments. Run the errands opposite, have the sum ready, and go to bed. "
       "Should you die meanwhile, the late fee is a tenth of your money.\n\n"
       "A catalogue is enclosed.\n\nThe Stranger",
       "Уважаемый читатель!\n\n"
       "В ночь, когда вы упали с крыши аббатства, я выдал вам одну жизнь в сносном состоянии. Срок "
       "истёк.\n\n"
       "Я взыскиваю по частям. Сделайте то, что указано справа, приготовьте сумму и ложитесь "
       "спать. Если тем временем умрёте, пеня составит десятую часть ваших денег.\n\n"
       "Каталог прилагается.\n\nНезнакомец"}},
     2000,
     {{0,
       DEED_WANTED_BOOK,
       ABBEY,
       1,
       {{"Steal the abbey's wanted book: a tunnel leads there from the cellar",
         "Украдите заказанную книгу из аббатства: ход в погребе"}}},
      {1,
       DEED_TALK,
       ONLY(REGULAR_VESPER),
       1,
       {{"Ask Madame Vesper in the casino about the letter",
         "Спросите о письме мадам Веспер в казино"}}},
      {2,
       DEED_WIN,
       AT(WHEEL_TABLE),
       2,
       {{"Win {#}{+ more} {spin|spins} while Vesper watches",
         "Выиграйте в рулетку при Веспер {+ещё }{#} {раз|раза|раз}"}}},
      {3,
       DEED_PURCHASE,
       ONLY(WARE_PICKLOCK),
       1,
       {{"Order a picklock at your desk", "Закажите отмычку дома за столом"}}},
      {4,
       DEED_RARE_BOOK,
       ABBEY,
       1,
       {{"Steal the rare book from the abbey's crypt",
         "Украдите редкую книгу из крипты аббатства"}}}}},
    {{{"A name at the door", "Свой человек"}},
     {{"I paid, and he thanked me, and the account is no smaller than it was.\n\n"
       "Vesper says that Colonel Brandt has been paying for thirty years. The Colonel speaks only "
       "to members, and respects only those who can hold a hand of cards.\n\n"
       "The owls are wider awake tonight. I do not think it is chance.",
       "Я заплатил, он поблагодарил, а долг ничуть не уменьшился.\n\n"
       "Веспер говорит, что полковник Брандт платит уже тридцать лет. Полковник беседует только с "
       "членами клуба, а уважает лишь тех, кто умеет держать карты.\n\n"
       "Совы сегодня настороже. Вряд ли это случайность."}},
     4000,
     {{0,
       DEED_WANTED_BOOK,
       MANOR,
       2,
       {{"Steal {#}{+ more} wanted {book|books} from the manor",
         "Украдите из усадьбы {+ещё }{#} {заказанный том|заказанных тома|заказанных томов}"}}},
      {0, DEED_PURCHASE, ONLY(WARE_MEMBER), 1, {{"Buy a member's card", "Купите членскую карту"}}},
      {1,
       DEED_WIN,
       AT(CARD_TABLE),
       3,
       {{"Win {#}{+ more} {game|games} at blackjack or Pyramid",
         "Выиграйте в блэкджек или пирамиду {+ещё }{#} {раз|раза|раз}"}}},
      {2,
       DEED_TALK,
       ONLY(REGULAR_BRANDT),
       1,
       {{"Report to Colonel Brandt at the bar", "Явитесь в бар к полковнику Брандту"}}},
      {3, DEED_PURCHASE, ONLY(WARE_GRAPPLE), 1, {{"Order a grapple", "Закажите крюк с верёвкой"}}},
      {4,
       DEED_RARE_BOOK,
       MANOR,
       1,
       {{"Steal the rare book from the manor's attic",
         "Украдите редкую книгу с чердака усадьбы"}}}}},
    {{{"A footnote", "Сноска"}},
     {{"The book from the attic has a slip in it, in the Stranger's hand: \"See the tower.\"\n\n"
       "If anyone can make sense of that, it is Professor Quill. He will want sources, and he will "
       "want to be sure that I can think.\n\n"
       "Nobody must know what I am after. One job, at least, has to be clean: not a single owl may "
       "cry.",
       "В книге с чердака лежит закладка, почерк Незнакомца: «См. башню».\n\n"
       "Если кто и разберётся, то профессор Квилл. Ему понадобятся источники и доказательство, что "
       "я умею думать.\n\n"
       "Никто не должен знать, что я ищу. Хоть одно дело нужно провернуть чисто: чтобы ни одна "
       "сова не ухнула."}},
     6000,
     {{0,
       DEED_WANTED_BOOK,
       TOWER,
       2,
       {{"Steal {#}{+ more} wanted {book|books} from the tower",
         "Украдите из башни {+ещё }{#} {заказанный том|заказанных тома|заказанных томов}"}}},
      {0,
       DEED_CLEAN_HEIST,
       ANYWHERE,
       1,
       {{"Steal a wanted book without an owl's cry",
         "Украдите заказанную книгу, не потревожив сов"}}},
      {0,
       DEED_WIN,
       PARLOUR_TABLES,
       1,
       {{"Win a game in the parlour", "Выиграйте партию в гостиной"}}},
      {1,
       DEED_TALK,
       ONLY(REGULAR_QUILL),
       1,
       {{"Show Professor Quill the slip", "Покажите закладку профессору Квиллу"}}},
      {2,
       DEED_WIN,
       MACHINES,
       3,
       {{"Win {#}{+ more} {round|rounds} at the slots or the coin",
         "Обыграйте автоматы или монетку {+ещё }{#} {раз|раза|раз}"}}}}},
    {{{"The back room", "Задняя комната"}},
     {{"So the instalments are only interest. An account closes when its page is won out of the "
       "ledger, and in no other way.\n\n"
       "The Stranger plays in the back room, and only against people that he has heard of. I must "
       "be heard of.\n\n"
       "They say that the Colonel once got as far as that table. He may talk to a fellow gambler.",
       "Значит, взносы — это только проценты. Счёт закрыт, когда страница отыграна из гроссбуха, и "
       "никак иначе.\n\n"
       "Незнакомец играет в задней комнате, и лишь с теми, о ком наслышан. Надо, чтобы обо мне "
       "заговорили.\n\n"
       "Говорят, полковник однажды добрался до этого стола. Со своим братом игроком он, может, и "
       "разговорится."}},
     8000,
     {{0,
       DEED_PURCHASE,
       ONLY(WARE_PATRON),
       1,
       {{"Buy a patron's card", "Купите карту почётного гостя"}}},
      {1,
       DEED_WIN,
       BACK_ROOM_TABLES,
       2,
       {{"Win {#}{+ more} {game|games} in the back room",
         "Выиграйте в задней комнате {+ещё }{#} {раз|раза|раз}"}}},
      {2,
       DEED_TALK,
       ONLY(REGULAR_BRANDT),
       1,
       {{"Ask the Colonel how the Stranger plays", "Спросите полковника, как играет Незнакомец"}}},
      {3,
       DEED_PURCHASE,
       ONLY(WARE_LANTERN),
       1,
       {{"Order a dark lantern", "Закажите потайной фонарь"}}},
      {4,
       DEED_RARE_BOOK,
       TOWER,
       1,
       {{"Steal the rare book from the tower's hidden room",
         "Украдите редкую книгу из тайной комнаты башни"}}}}},
    {{{"Closing time", "Перед закрытием"}},
     {{"No instalment tonight. He wants the life itself.\n\n"
       "He will not sit down with small change, so first I must make some noise at the tables. "
       "Then the ledger, and then the round table in the back room.\n\n"
       "It is twenty-one, and he has had a long time to practise. Any regular whose last contract "
       "I saw through will stand behind my chair.",
       "Сегодня взноса не будет. Он хочет саму жизнь.\n\n"
       "С мелочью он за стол не сядет, так что сперва надо пошуметь в казино. Потом гроссбух, "
       "потом круглый стол в задней комнате.\n\n"
       "Играют в двадцать одно, и практика у него долгая. Каждый завсегдатай, чей последний "
       "контракт я выполнил, встанет за моим стулом."}},
     0,
     {{0,
       DEED_WIN,
       ANYWHERE & ~PARLOUR_TABLES,
       3,
       {{"Win {#}{+ more} {round|rounds} with $1,000 or more at stake",
         "Выиграйте {+ещё }{#} {раз|раза|раз} со ставкой от $1 000"}},
       1000},
      {1,
       DEED_TALK,
       ONLY(REGULAR_VESPER),
       1,
       {{"Hear what Madame Vesper has to say", "Выслушайте мадам Веспер"}}},
      {2,
       DEED_LEDGER,
       ANYWHERE,
       1,
       {{"Steal the ledger from beyond the tower's hidden room",
         "Украдите гроссбух: он за тайной комнатой башни"}}},
      {3,
       DEED_LAST_GAME,
       ANYWHERE,
       1,
       {{"Play the Stranger at the back room's round table",
         "Сыграйте с Незнакомцем за круглым столом"}}}}},
    [NIGHT_FREE] =
        {{{"Closed", "Счёт закрыт"}},
         {{"The nights are my own now. The libraries fill their shelves whenever I sleep, the "
           "tables are open, and the catalogue has a few pages that I never could afford.",
           "Теперь ночи принадлежат мне. Библиотеки пополняют полки, пока я сплю, столы открыты, а "
           "в каталоге есть страницы, которые прежде были мне не по карману."}}},
};
