#include "check/reseed.h"

#include "record/perform.h"

static bool skip_capture(void *context, const char *name, const rp_run *run, rp_error *error) {
    (void)context, (void)name, (void)run, (void)error;
    return true;
}

static bool holds_under(rp_script script, const rp_saves *start, uint64_t seed, uint64_t *ticks,
                        rp_error *error) {
    rp_run_plan plan = {script.params, start, .unhashed = true};
    rp_start_params_reseed(&plan.params, seed);
    rp_run *run = rp_run_new(script.runtime, &plan);
    const bool holds = rp_perform_script(run, &script, &(rp_performance){skip_capture}, error);
    *ticks += run->ticks;
    rp_run_free(run);
    return holds;
}

bool rp_reseed_search(const rp_script *script, const rp_saves *start, uint64_t *seed,
                      rp_error *error) {
    uint64_t ticks = 0;
    for (*seed = 1; *seed <= RP_MOST_SEEDS_TRIED && ticks < RP_MOST_TICKS_TRIED; ++*seed) {
        rp_error failure;
        if (holds_under(*script, start, *seed, &ticks, &failure)) {
            return true;
        }
        if (failure.status != RP_DIVERGED) {
            *error = failure;
            return false;
        }
    }
    RP_APPEND(error->message, "; its checks hold under no seed from 1 to %" PRIu64, *seed - 1);
    return false;
}

static bool copy_bytes(rp_file *file, uint64_t from, uint64_t to, rp_buffer *text,
                       rp_error *error) {
    rp_span bytes;
    if (!rp_file_read(file, from, (size_t)(to - from), &bytes, error)) {
        return false;
    }
    rp_buffer_add(text, bytes.bytes, bytes.size);
    return true;
}

/* Where the line that was just read has its text, after any byte-order mark. */
static uint64_t start_of_line(const rp_lines *lines, uint64_t before) {
    rp_span bytes = {0};
    rp_file_read(lines->file, before, 3, &bytes, RP_UNTOLD);
    return before + (rp_span_starts(bytes, "\xEF\xBB\xBF") ? 3 : 0);
}

bool rp_reseed_text(const rp_script *script, uint64_t seed, rp_buffer *text, rp_error *error) {
    rp_lines lines = {script->lines.file};
    uint64_t copied = 0;
    uint64_t first_line = UINT64_MAX; /* that is no comment */
    const char *ending = "\n";
    for (uint64_t before = 0; rp_lines_next(&lines, error) == RP_GOT; before = lines.offset) {
        const uint64_t start = start_of_line(&lines, before);
        ending = lines.offset - start == strlen(lines.text) + 2 ? "\r\n" : ending;
        lines.text[strcspn(lines.text, "#")] = '\0';
        char *words[2];
        const uint32_t count = rp_split_words(lines.text, words, 2);
        first_line = count > 0 && first_line == UINT64_MAX ? start : first_line;
        if (count == 2 && rp_text_alike(words[0], "seed")) {
            const uint64_t number = start + (uint64_t)(words[1] - lines.text);
            if (!copy_bytes(lines.file, copied, number, text, error)) {
                return false;
            }
            rp_buffer_add_text(text, "%" PRIu64, seed);
            copied = number + strlen(words[1]);
        }
    }
    if (copied == 0) {
        copied = first_line;
        if (!copy_bytes(lines.file, 0, copied, text, error)) {
            return false;
        }
        rp_buffer_add_text(text, "seed %" PRIu64 "%s", seed, ending);
    }
    return copy_bytes(lines.file, copied, rp_file_size(lines.file), text, error);
}
