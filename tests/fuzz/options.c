/* settings.ini. Whatever it holds, an option that is saved reads back, and no other changes. */
#include "fuzz/harness.h"

#include "sdl/bindings.h"
#include "sdl/wording.h"
#include "viewer/options.h"

static rp_options first, changed, again;

void add_seeds(void) {
    add_text_seed(0, "\xEF\xBB\xBF; mine\r\nvolume = 35 % ; quiet\nfullscreen: on\n[Options]\n"
                     "window_size = \"800 \xC3\x97 600\"\nlanguage\xC2\xA0= 'ru' # yes\n"
                     "replay_cap=20MB\nvolume = 101\n\n[ controls ]\nconfirm = Space, pad:a\n"
                     "up = Mouse 9\n[axes]\nturn = pad:rightx\n[other]\nloose");
    const rp_path path = scratch_path(RP_OPTIONS_FILE);
    rp_error error;
    rp_options_default(&first, night_owl_runtime());
    changed = first;
    changed.fullscreen = true;
    require(rp_options_save(night_owl_runtime(), path.text, &first, &changed, &error),
            error.message);
    add_file_seed(1, path.text);
}

static void load(rp_options *options, const char *path) {
    rp_strings problems = {0};
    rp_options_load(options, night_owl_runtime(), path, rp_bindings_valid, &problems);
    for (size_t i = 0; i < problems.count; i++) {
        require(rp_text_starts(problems.items[i], path), problems.items[i]);
        rp_tr_message(problems.items[i]);
    }
    rp_strings_free(&problems);
}

static void change(rp_options *options, uint64_t choice) {
    if (choice % 3 == 0) {
        options->numbers[RP_VOLUME] = (options->numbers[RP_VOLUME] + 1) % RP_PERCENT;
    } else if (choice % 3 == 1) {
        options->controls[0] = (rp_word){"F5,pad:x"};
    } else {
        options->axes[0] = (rp_word){"pad:lefty"};
    }
}

static bool are_alike(const rp_options *a, const rp_options *b) {
    bool alike = memcmp(a->numbers, b->numbers, sizeof a->numbers) == 0 &&
                 memcmp(a->settings, b->settings, sizeof a->settings) == 0 &&
                 a->fullscreen == b->fullscreen && a->window_size.width == b->window_size.width &&
                 a->window_size.height == b->window_size.height;
    for (size_t i = 0; i < RP_MAX_CONTROLS; i++) {
        alike = alike && strcmp(a->controls[i].text, b->controls[i].text) == 0;
    }
    for (size_t i = 0; i < RP_MAX_AXES; i++) {
        alike = alike && strcmp(a->axes[i].text, b->axes[i].text) == 0;
    }
    return alike;
}

void try_input(rp_span input) {
    const uint64_t choice = rp_span_take_number(&input, 1);
    const rp_path path = scratch_path(RP_OPTIONS_FILE);
    rp_wording_choose("ru");
    write_file(path.text, input);
    load(&first, path.text);
    changed = first;
    change(&changed, choice);
    if (rp_options_save(night_owl_runtime(), path.text, &first, &changed, RP_UNTOLD)) {
        load(&again, path.text);
        require(are_alike(&changed, &again), "the options read back as others");
    }
}
