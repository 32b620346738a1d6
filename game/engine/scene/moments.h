/* What the rules say happened. Each scene and table has its own as well: see game/scenes.h.
 *
 * An entry is MOMENT(ID, name, rank, English, Russian). In the words "{}" is the amount as money,
 * and "{#}" the amount as a number. */
#pragma once

/* How much a player wants to see it again. */
enum { RANK_ROUTINE = -1, RANK_MINOR, RANK_GOOD, RANK_RARE };

// clang-format off
#define COMMON_MOMENTS(MOMENT) \
    MOMENT(BET, "round.bet", RANK_ROUTINE, "Staked {}", "Ставка {}") \
    MOMENT(EVEN, "round.even", RANK_MINOR, "The stake of {} came back", "Ставка {} вернулась") \
    MOMENT(FORFEIT, "round.forfeit", RANK_MINOR, "Walked away from {}", "Брошена ставка {}") \
    MOMENT(BOOK_STOLEN, "book.stolen", RANK_GOOD, "Stole a book worth {}", "Украдена книга за {}") \
    MOMENT(BOOK_RETURNED, "book.returned", RANK_MINOR, "Put a book back", "Книга возвращена") \
    MOMENT(BOOK_SOLD, "book.sold", RANK_GOOD, "Sold a book for {}", "Книга продана за {}") \
    MOMENT(HEIST, "library.win", RANK_GOOD, "Got away with the wanted book", "Заказанная книга добыта") \
    MOMENT(CAUGHT, "thief.caught", RANK_MINOR, "Caught in the act", "Пойман с поличным") \
    MOMENT(DIED, "thief.died", RANK_MINOR, "The night ended badly", "Ночь кончилась плохо") \
    MOMENT(SLEPT, "thief.slept", RANK_ROUTINE, "Went to bed", "Лёг спать") \
    MOMENT(CONTRACT_TAKEN, "contract.taken", RANK_MINOR, "Took a contract for {}", "Взят заказ на {}") \
    MOMENT(CONTRACT_PAID, "contract.paid", RANK_GOOD, "A contract paid {}", "За заказ получено {}") \
    MOMENT(CONTRACT_DROPPED, "contract.dropped", RANK_MINOR, "Gave up a contract", "Отказ от заказа") \
    MOMENT(BOUGHT, "ware.bought", RANK_GOOD, "Spent {} at the desk", "Покупка за {}") \
    MOMENT(AIM, "story.aim", RANK_MINOR, "Did the night's errand {#}", "Выполнено дело ночи № {#}") \
    MOMENT(INSTALMENT, "story.instalment", RANK_GOOD, "Paid the Stranger {}", "Незнакомцу уплачено {}") \
    MOMENT(NIGHT, "story.night", RANK_RARE, "Night {#} began", "Началась ночь № {#}") \
    MOMENT(ENDING, "story.ending", RANK_RARE, "The account was closed", "Счёт закрыт") \
    MOMENT(FINED, "thief.fined", RANK_MINOR, "A late fee of {}", "Пеня {}") \
    MOMENT(SAVED, "bank.saved", RANK_ROUTINE, "Saved with {}", "Сохранено: {}")
// clang-format on

#define MOMENT_ID(id, ...) MOMENT_##id,
typedef enum common_moment { COMMON_MOMENTS(MOMENT_ID) COMMON_MOMENT_COUNT } common_moment;
