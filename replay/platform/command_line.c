#include "platform/os.h"

/* Where the words start, or 0. An adapter's "-- PROGRAM" may follow them. */
static size_t place_in(const rp_strings *line, const rp_strings *words) {
    for (size_t end = line->count; words->items != NULL && end > words->count; end--) {
        bool fits = end == line->count || strcmp(line->items[end], "--") == 0;
        for (size_t i = 0; fits && i < words->count; i++) {
            fits = strcmp(line->items[end - words->count + i], words->items[i]) == 0;
        }
        if (fits) {
            return end - words->count;
        }
    }
    return 0;
}

bool rp_process_add_own_start(const rp_strings *ending, rp_strings *words) {
    rp_strings line = rp_os_command_line();
    const size_t place = place_in(&line, ending);
    for (size_t i = 0; i < place; i++) {
        rp_strings_add(words, line.items[i]);
    }
    rp_strings_free(&line);
    return place > 0;
}

bool rp_process_can_spawn(const rp_strings *words) {
    rp_strings start = {0};
    const bool fits = rp_process_add_own_start(words, &start);
    rp_strings_free(&start);
    return fits;
}

void rp_complain(const char *format, ...) {
    rp_path line;
    RP_PRINT_ARGUMENTS(line.text, sizeof line.text - 1, format);
    RP_APPEND(line.text, "\n");
    fputs(line.text, stderr);
}
