/* Recipes for waves, drums and noises, made into samples. Integers only, as goldens hash these. */
#include "packer/jobs.h"

#include "format/lines.h"
#include "music/score.h"
#include "packer/reading.h"
#include "scene/fixed.h"

enum { MOST_WORDS = 18, LONGEST_CLIP = 10000, HIGHEST = SAMPLE_RATE / 2 - 1, WAVE_SCALE = 400 };
enum { WAVE_GRADE = 32 };

/* An instrument's clip is made of two drafts. */
enum { FIRST_WAVE = CLIP_COUNT - INSTRUMENT_COUNT, DRAFTS = CLIP_COUNT + INSTRUMENT_COUNT };

#define DRUM_NAME(name, letter) #name,
#define NOISE_NAME(name) #name,
#define WAVE_NAMES(name, lowest, highest) #name "_body", #name "_edge",
static const char *const clip_names[] = {DRUMS(DRUM_NAME) NOISES(NOISE_NAME) INSTRUMENTS(WAVE_NAMES)
                                             NULL};

typedef enum layer_kind { HISS, RING, VOICE } layer_kind;
static const char *const layer_names[] = {"hiss", "ring", "voice", NULL};

typedef struct layer {
    layer_kind kind;
    int32_t level;
    int32_t low, high;            /* in hertz */
    int32_t start, attack, decay; /* in samples; with no decay it holds to the clip's end */
} layer;

typedef struct draft {
    int64_t *samples;
    int32_t length;
    int32_t peak; /* in percent; a wave is left as it is */
} draft;

typedef struct workshop {
    draft drafts[DRAFTS];
    draft *open;
    uint32_t draws;
} workshop;

static int32_t draw(workshop *all, int32_t low, int32_t high) {
    return low + (int32_t)(jumbled(all->draws++) % (uint32_t)(high - low + 1));
}

/* What a layer remembers from one sample to the next. */
typedef struct source {
    int64_t phase;
    int32_t pitch, glide;
    int32_t formants[2];
    int32_t poles[4];
} source;

static int32_t low_pass(int32_t *pole, int32_t input, int32_t hertz) {
    const int32_t angle = hertz * 44 / 7;
    return *pole = between(*pole, input, progress(angle, angle + SAMPLE_RATE / 2));
}

static int32_t resonate(int32_t poles[2], int32_t input, int32_t hertz) {
    const int32_t tuning = 2 * sine(hertz * (TURN / 2) / SAMPLE_RATE);
    poles[0] += scaled(poles[1], tuning);
    poles[1] += scaled(input - poles[0] - poles[1] / 4, tuning);
    return poles[1];
}

static int32_t next_sample(workshop *all, const layer *made, source *from, int32_t through) {
    if (made->kind == HISS) {
        int32_t noise = draw(all, -UNIT, UNIT);
        for (size_t i = 0; i < 2; i++) {
            noise = low_pass(&from->poles[i], noise, made->high);
            noise -= low_pass(&from->poles[2 + i], noise, made->low);
        }
        return noise;
    }
    from->phase += between(from->pitch, from->pitch + from->glide, through);
    const int32_t angle = (int32_t)(from->phase * (TURN / 16) / SAMPLE_RATE % TURN);
    if (made->kind == RING) {
        return sine(angle);
    }
    const int32_t buzz = angle - TURN / 2;
    return resonate(from->poles, buzz, from->formants[0]) +
           resonate(from->poles + 2, buzz, from->formants[1]) / 2;
}

/* Whatever runs past the clip's end comes in at its start. */
static void add_layer(workshop *all, const layer *made) {
    static const int32_t vowels[][2] = {{700, 1150}, {520, 1750}, {320, 2100},
                                        {480, 880},  {340, 800},  {500, 1400}};
    draft *to = all->open;
    source from = {.pitch = 16 * draw(all, made->low, made->high)};
    memcpy(from.formants, vowels[draw(all, 0, COUNT(vowels) - 1)], sizeof from.formants);
    from.glide = made->kind == VOICE ? from.pitch * draw(all, -22, 12) / 100 : 0;
    const int32_t length = made->decay > 0 ? made->attack + made->decay : to->length - made->start;
    for (int32_t at = 0; at < length; at++) {
        int32_t level = at < made->attack ? progress(at, made->attack) : UNIT;
        if (at >= made->attack && made->decay > 0) {
            const int32_t left = UNIT - progress(at - made->attack, made->decay);
            level = scaled(left, ease_in(left));
        }
        to->samples[(made->start + at) % to->length] +=
            (int64_t)scaled(next_sample(all, made, &from, progress(at, length)), level) *
            made->level;
    }
}

static bool read_layer(workshop *all, layer_kind kind, const int32_t *numbers, uint32_t count,
                       rp_error *error) {
    if (all->open == NULL || (count != 6 && count != 8)) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "a layer follows a clip, and is KIND LEVEL LOW HIGH START ATTACK DECAY "
                       "[COPIES SPREAD]");
    }
    if (numbers[1] > numbers[2]) {
        return RP_FAIL(error, RP_BAD_INPUT, "%d Hz is above %d Hz", numbers[1], numbers[2]);
    }
    for (int32_t copy = 0; copy < (count == 8 ? numbers[6] : 1); copy++) {
        layer made = {kind,
                      numbers[0] * 100,
                      numbers[1],
                      numbers[2],
                      numbers[3] * MILLISECOND,
                      numbers[4] * MILLISECOND,
                      numbers[5] * MILLISECOND};
        if (count == 8) {
            made.level = numbers[0] * draw(all, 25, 100);
            made.start += draw(all, 0, numbers[7] * MILLISECOND);
        }
        add_layer(all, &made);
    }
    return true;
}

static bool read_wave(draft *wave, const int32_t *harmonics, uint32_t count, rp_error *error) {
    *wave = (draft){rp_allocate(WAVE_LENGTH, sizeof(int64_t)), WAVE_LENGTH};
    for (int32_t at = 0; at < WAVE_LENGTH; at++) {
        int64_t sum = 0;
        for (int32_t i = 0; i < (int32_t)count; i++) {
            /* Staggered, or they would all peak at once. */
            sum += (int64_t)harmonics[i] * sine((i + 1) * at * (TURN / WAVE_LENGTH) + i * i * 3000);
        }
        wave->samples[at] = sum / (2 * WAVE_SCALE);
        if (llabs(wave->samples[at]) > INT16_MAX) {
            return RP_FAIL(error, RP_BAD_INPUT, "these harmonics are too loud together");
        }
    }
    return true;
}

static bool open_clip(workshop *all, int32_t id, const int32_t *numbers, uint32_t count,
                      rp_error *error) {
    const int32_t shortest = id >= CLIP_rain ? GRAIN_LENGTH / MILLISECOND + 1 : 1;
    const int32_t longest = id >= CLIP_rain         ? LONGEST_CLIP
                            : id >= CLIP_stone_left ? LONGEST_STEP / MILLISECOND
                                                    : LONGEST_RING / MILLISECOND;
    if (count != 2 || numbers[0] < shortest || numbers[0] > longest || numbers[1] < 1 ||
        numbers[1] > 100) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s takes a length of %d to %d ms, and a peak of 1 to 100", clip_names[id],
                       shortest, longest);
    }
    const int32_t length = numbers[0] * MILLISECOND;
    all->open = &all->drafts[id];
    *all->open = (draft){rp_allocate((size_t)length, sizeof(int64_t)), length, numbers[1]};
    return true;
}

static bool read_line(char *line, uint32_t number, void *context, rp_error *error) {
    (void)number;
    workshop *all = context;
    char *words[MOST_WORDS];
    int32_t numbers[MOST_WORDS] = {0};
    const uint32_t count = rp_split_words(line, words, MOST_WORDS);
    if (count == 0) {
        return true;
    }
    if (count > MOST_WORDS) {
        return RP_FAIL(error, RP_BAD_INPUT, "a line has up to %d numbers", MOST_WORDS - 1);
    }
    for (uint32_t i = 1; i < count; i++) {
        if (!read_number(words[i], 0, HIGHEST, &numbers[i - 1], error)) {
            return false;
        }
    }
    const int32_t kind = rp_names_find(layer_names, words[0]);
    if (kind >= 0) {
        return read_layer(all, (layer_kind)kind, numbers, count - 1, error);
    }
    const int32_t id = rp_names_find(clip_names, words[0]);
    if (id < 0 || all->drafts[id].samples != NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "'%s' is %s", words[0],
                       id < 0 ? "no clip, wave or layer" : "here twice");
    }
    all->open = NULL;
    return id >= FIRST_WAVE ? read_wave(&all->drafts[id], numbers, count - 1, error)
                            : open_clip(all, id, numbers, count - 1, error);
}

static void write_clip(const draft *made, rp_buffer *out) {
    /* Beds are long, noisy and played softly. With coarse steps they take less room in a web page.
     */
    const int64_t grade = made->length > GRAIN_LENGTH ? 6 : 1;
    int64_t loudest = 1;
    for (int32_t at = 0; at < made->length; at++) {
        loudest = llabs(made->samples[at]) > loudest ? llabs(made->samples[at]) : loudest;
    }
    rp_buffer_add_text(out, "{.samples = (const int8_t[]){");
    for (int32_t at = 0; at < made->length; at++) {
        const int64_t sample = made->samples[at];
        const int64_t halves =
            2 * sample * ((INT8_MAX - grade) * made->peak) / (100 * loudest * grade);
        const int64_t rounded = (halves + (halves < 0 ? -1 : 1)) / 2 * grade;
        rp_buffer_add_text(out, "%d,%s", (int)rounded, at % 16 == 15 ? "\n" : "");
    }
    rp_buffer_add_text(out, "}, .length = %d},\n", made->length);
}

static void write_waves(const draft *body, const draft *edge, rp_buffer *out) {
    rp_buffer_add_text(out, "{.cycle = (const uint32_t[]){");
    for (int32_t at = 0; at < WAVE_LENGTH; at++) {
        rp_buffer_add_text(
            out, "0x%04x%04x,%s", (uint16_t)(edge->samples[at] / WAVE_GRADE * WAVE_GRADE),
            (uint16_t)(body->samples[at] / WAVE_GRADE * WAVE_GRADE), at % 8 == 7 ? "\n" : "");
    }
    rp_buffer_add_text(out, "}, .length = %d},\n", WAVE_LENGTH);
}

bool job_clips(const job *asked, rp_buffer *out, rp_error *error) {
    workshop all = {0};
    bool read = read_lines(asked->input, read_line, &all, error);
    for (size_t id = 0; read && id < DRAFTS; id++) {
        if (all.drafts[id].samples == NULL) {
            read = RP_FAIL(error, RP_BAD_INPUT, "%s: it lacks %s", asked->input, clip_names[id]);
        }
    }
    for (size_t id = 0; read && id < FIRST_WAVE; id++) {
        write_clip(&all.drafts[id], out);
    }
    for (size_t id = FIRST_WAVE; read && id < DRAFTS; id += 2) {
        write_waves(&all.drafts[id], &all.drafts[id + 1], out);
    }
    for (size_t id = 0; id < DRAFTS; id++) {
        free(all.drafts[id].samples);
    }
    return read;
}
