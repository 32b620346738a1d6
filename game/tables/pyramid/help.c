#include "pyramid/scene.h"

const phrase pyramid_help[PYRAMID_HELP_PAGES] = {
    {{"Take the pyramid apart. Remove two uncovered cards that add up to 13, or a king by itself. "
      "An ace is 1, a jack 11 and a queen 12.\n"
      "The top cards of the stock and the waste both play, with the pyramid or with each other. "
      "Turning moves the top of the stock to the waste. You may go through the stock three times.\n"
      "The game ends when the pyramid is gone, when no turn could bring another move, or when you "
      "collect. It then pays this many times the stake:\n"
      "1 row cleared\t×0.1\n2 rows\t×0.2\n3 rows\t×0.3\n4 rows\t×0.4\n5 rows\t×0.6\n6 rows\t×1\n"
      "The whole pyramid\t×2",
      "Разберите пирамиду. Снимайте по две открытые карты, которые в сумме дают 13, а королей — по "
      "одному. Туз — это 1, валет — 11, дама — 12.\n"
      "Верхние карты колоды и сброса играют и с пирамидой, и друг с другом. Верхнюю карту колоды "
      "можно переложить в сброс. Колоду разрешается пройти три раза.\n"
      "Игра кончается, когда пирамида разобрана, когда ходов больше не будет или когда вы "
      "забираете выплату. Ставка умножается так:\n"
      "Снят 1 ряд\t×0,1\n2 ряда\t×0,2\n3 ряда\t×0,3\n4 ряда\t×0,4\n5 рядов\t×0,6\n6 рядов\t×1\n"
      "Вся пирамида\t×2"}},
    {{"Every card and button can be clicked. A controller's buttons are in brackets.\n"
      "Raise or lower the stake\tW, S (RB, LB)\n"
      "Deal\tSpace (A)\n"
      "Move among the open cards\t← →\n"
      "Pick a card, or put it back\tSpace (A)\n"
      "Turn the stock\t↓ or right click (Y)\n"
      "Show a sensible move\tH (right stick)\n"
      "Stop, and collect for the rows cleared\tBackspace (Back)\n"
      "Leave; during a game this loses the stake\tEscape (B)",
      "Любую карту и кнопку можно нажать мышью. В скобках — кнопки геймпада.\n"
      "Повысить или понизить ставку\tW, S (RB, LB)\n"
      "Разложить карты\tПробел (A)\n"
      "Выбрать открытую карту\t← →\n"
      "Взять карту или вернуть её\tПробел (A)\n"
      "Переложить карту в сброс\t↓ или правая кнопка мыши (Y)\n"
      "Показать разумный ход\tH (правый стик)\n"
      "Закончить и забрать выплату за снятые ряды\tBackspace (Back)\n"
      "Уйти; посреди игры ставка пропадёт\tEscape (B)"}},
};
