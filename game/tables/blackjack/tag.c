#include "blackjack/picture.h"
#include "ui/widgets.h"

enum { TAG_PADDING = 4, TAG_HEIGHT = 13 };

void blackjack_draw_tag(canvas *screen, point centre, const char *text, uint8_t face, uint8_t ink) {
    const int32_t width = text_width(text, FONT_SMALL) + 2 * TAG_PADDING;
    const rect area = {clamp(centre.x - width / 2, 2, SCREEN_WIDTH - width - 2),
                       centre.y - TAG_HEIGHT / 2, width, TAG_HEIGHT};
    const uint8_t edge = shaded(face, -6);
    canvas_fill(screen, (rect){area.x, area.y - 1, area.width, area.height + 2}, edge);
    canvas_fill(screen, (rect){area.x - 1, area.y, area.width + 2, area.height}, edge);
    canvas_fill(screen, area, face);
    canvas_fill(screen, (rect){area.x, area.y, area.width, 1}, shaded(face, 2));
    text_draw(screen, (rect){area.x, area.y + 1, area.width, SMALL_LINE}, text,
              (pen){ink, .align = ALIGN_CENTRE});
}
