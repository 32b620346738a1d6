/* Scores, and recipes for clips, as the packer reads them. */
#include "fuzz/harness.h"

#include "packer/jobs.h"

#define MUSIC SOURCE_FOLDER "/game/assets/music/"

enum { SCORE, CLIPS };

void add_seeds(void) {
    rp_strings scores;
    rp_error error;
    require(rp_folder_list(MUSIC "scores", &scores, &error), error.message);
    for (size_t i = 0; i < scores.count; i++) {
        add_file_seed(SCORE, rp_path_join(MUSIC "scores", scores.items[i]).text);
    }
    rp_strings_free(&scores);
    add_text_seed(SCORE, "tempo 90\nswing 60\nbeats 2\nchords a | C6 G7\nnotes b | C4,- 1,w | x .\n"
                         "beat c | s,K rh\nplay a tune=vibes:b:-12 bass=upright:b drums=c\n");
    /* The game's own recipes take seconds to make. */
    add_text_seed(CLIPS, "vibes_body 100 20\nkick 20 90\nring 100 50 60 0 1 9\n"
                         "hiss 30 900 4000 0 2 0\nvoice 40 90 200 1 1 2 2 5\n");
}

/* A few bytes can ask for thousands of copies of a long layer, which is slow and no fault. */
static bool asks_for_much(rp_span text) {
    enum { COPIES_WORD = 7, MOST_COPIES = 20 };
    for (uint64_t copies = 0; text.size > 0;) {
        rp_path line = rp_span_take_line(&text);
        char *words[COPIES_WORD + 1];
        if (strchr(line.text, '\r') != NULL ||
            (rp_split_words(line.text, words, RP_COUNT(words)) > COPIES_WORD &&
             rp_text_to_unsigned(words[COPIES_WORD], &copies) && copies > MOST_COPIES)) {
            return true;
        }
    }
    return false;
}

void try_input(rp_span input) {
    const bool is_score = rp_span_take_number(&input, 1) % 2 == SCORE;
    if (!is_score && asks_for_much(input)) {
        return;
    }
    const rp_path path = scratch_path("music.txt");
    write_file(path.text, input);
    rp_buffer made = {0};
    rp_error error;
    if (!(is_score ? job_score : job_clips)(&(job){path.text}, &made, &error)) {
        require_refusal(&error, path.text);
    }
    rp_buffer_free(&made);
}
