#include "review/scan.h"

#include "capture/hash.h"
#include "check/meaning.h"
#include "review/sorter.h"
#include "review/stream.h"

typedef struct scanner {
    const rp_scan_input *job;
    rp_playback *playback;
    rp_groups *groups;
    rp_stream stream;
    rp_sorter *sorter;
    rp_group *parted;    /* the state's group, which takes all that follows from it */
    bool shows;          /* some of that was in a frame, or in the sound */
    rp_strings happened; /* as rp_meaning_add has it */
} scanner;

static uint64_t hash_text(const char *text) {
    return rp_hash(text, strlen(text), 0);
}

/* The name of a moment, without its amount. */
static uint64_t hash_names(const rp_moment_change *change) {
    return rp_hash_pair(rp_hash(change->expected.text, strcspn(change->expected.text, " "), 0),
                        rp_hash(change->actual.text, strcspn(change->actual.text, " "), 0));
}

static rp_word without_indices(const char *path) {
    rp_word plain = {{0}};
    while (*path != '\0') {
        const size_t length = strcspn(path, "[");
        RP_APPEND(plain.text, "%.*s%s", (int)length, path, path[length] == '[' ? "[*]" : "");
        path += length + strcspn(path + length, "]");
        path += *path == ']';
    }
    return plain;
}

uint64_t rp_fields_key(const rp_changes *fields, rp_word *what) {
    enum { MOST_NAMED = 3, LONGEST = 100 };
    rp_strings paths = {0};
    uint64_t key = 0;
    size_t named = 0;
    what->text[0] = '\0';
    for (uint32_t i = 0; i < fields->count; i++) {
        const rp_word path = without_indices(fields->items[i].path.text);
        if (rp_strings_have(&paths, path.text)) {
            continue;
        }
        rp_strings_add(&paths, path.text);
        key += hash_text(path.text);
        if (named == 0 ||
            (named < MOST_NAMED && strlen(what->text) + strlen(path.text) < LONGEST)) {
            RP_APPEND(what->text, "%s%s", named++ > 0 ? ", " : "", path.text);
        }
    }
    if (paths.count > named) {
        RP_APPEND(what->text, " and %zu more", paths.count - named);
    }
    rp_strings_free(&paths);
    return key;
}

static rp_group *note(const scanner *scanning, rp_channel kind, uint64_t key, const char *what) {
    rp_group *group =
        rp_groups_note(scanning->groups, kind, key, scanning->playback->session->ticks - 1);
    if (group->what.text[0] == '\0') {
        group->what = rp_word_format("%s", what);
    }
    return group;
}

static void add_state(scanner *scanning) {
    const rp_changes *fields = &scanning->job->verdict.fields;
    if (scanning->parted != NULL) {
        rp_group_count(scanning->parted, scanning->playback->session->ticks - 1);
        return;
    }
    rp_word what;
    const uint64_t key = rp_fields_key(fields, &what);
    scanning->parted =
        note(scanning, RP_CHANNEL_STATE, fields->count > 0 ? key : scanning->groups->salt,
             fields->count > 0 ? what.text : "fields that are not known");
    scanning->parted->likeness = RP_LIKE_AREA;
    scanning->sorter->owner = scanning->parted;
}

static void add_moment(const scanner *scanning, const rp_moment_change *change) {
    rp_group *group = note(scanning, RP_CHANNEL_MOMENT, hash_names(change), "");
    if (group->ticks == 1) {
        group->expected = change->expected;
        group->actual = change->actual;
    }
}

static void add_pixels(scanner *scanning, uint32_t tick) {
    const rp_image *expected = &scanning->stream.frame;
    const rp_image *actual = &scanning->playback->session->frame;
    if (!rp_images_have_one_size(expected, actual)) {
        const rp_word sizes =
            rp_word_format("the frame was %ux%u, and is now %ux%u", expected->width,
                           expected->height, actual->width, actual->height);
        note(scanning, RP_CHANNEL_FRAME, hash_text(sizes.text), sizes.text);
        return;
    }
    rp_regions_find(&scanning->sorter->regions, expected, actual);
    const bool is_palette = expected->indexed && actual->indexed && scanning->parted == NULL &&
                            memcmp(expected->pixels, actual->pixels, rp_image_bytes(actual)) == 0;
    if (scanning->sorter->regions.count == 0) {
        note(scanning, RP_CHANNEL_FRAME, 0,
             "no colour that is shown differs, only what lies behind it");
    } else if (is_palette) {
        uint64_t entries = 1;
        for (uint32_t i = 0; i < RP_PALETTE_SIZE; i++) {
            const bool differs = memcmp(expected->palette[i], actual->palette[i], 3) != 0;
            entries = differs ? rp_hash_pair(entries, i) : entries;
        }
        rp_group *group = note(scanning, RP_CHANNEL_FRAME, entries, "the palette");
        for (size_t i = 0; i < scanning->sorter->regions.count; i++) {
            rp_group_add_region(group, tick, &scanning->sorter->regions.items[i]);
        }
        rp_group_end_frame(group, tick, actual);
    } else {
        rp_sorter_add_frame(scanning->sorter, tick, expected, actual);
    }
}

static void add_frame(scanner *scanning, const rp_mismatch *found, rp_channels given) {
    if (found->in_effects_alone) {
        rp_word fields;
        const uint64_t key = rp_fields_key(&found->fields, &fields);
        if (scanning->parted == NULL) {
            note(scanning, RP_CHANNEL_FRAME, key,
                 rp_word_format("out of sight, %s", fields.text).text);
        }
    } else if (rp_channels_have(given, RP_CHANNEL_FRAME)) {
        add_pixels(scanning, found->tick);
    } else if (scanning->parted != NULL) {
        scanning->shows = true;
    } else {
        note(scanning, RP_CHANNEL_FRAME, scanning->groups->salt,
             scanning->job->reference.text[0] != '\0'
                 ? "frames that the reference does not give as they were recorded"
                 : "frames that only a --reference can group");
    }
}

/* Takes out what both have, since other cues may fall on the same tick. */
static void drop_shared(json_t *expected, json_t *actual) {
    for (size_t i = json_array_size(expected); i-- > 0;) {
        for (size_t at = 0; at < json_array_size(actual); at++) {
            if (json_equal(json_array_get(expected, i), json_array_get(actual, at))) {
                json_array_remove(expected, i);
                json_array_remove(actual, at);
                break;
            }
        }
    }
}

static uint64_t tell_notes(const json_t *notes, rp_word *told) {
    uint64_t key = 0;
    const size_t count = json_array_size(notes);
    *told = rp_word_format("%s%s", count > 0 ? json_string_value(json_array_get(notes, 0)) : "",
                           count > 1 ? rp_word_format(" and %zu more", count - 1).text : "");
    for (size_t i = 0; i < count; i++) {
        key += hash_text(json_string_value(json_array_get(notes, i)));
    }
    return key;
}

static void compare_sounds(const scanner *scanning, rp_span expected, rp_span actual) {
    json_t *sides[] = {rp_sound_print(expected), rp_sound_print(actual)};
    json_t *notes[] = {json_object_get(sides[0], "notes"), json_object_get(sides[1], "notes")};
    drop_shared(notes[0], notes[1]);
    rp_word told[2];
    const uint64_t before = tell_notes(notes[0], &told[0]);
    const uint64_t after = tell_notes(notes[1], &told[1]);
    const bool in_notes = json_array_size(notes[0]) + json_array_size(notes[1]) > 0;
    const bool in_samples =
        !json_equal(json_object_get(sides[0], "samples"), json_object_get(sides[1], "samples"));
    if (in_notes || !in_samples) {
        rp_group *group = note(scanning, RP_CHANNEL_SOUND, rp_hash_pair(before, after),
                               in_notes ? "" : "the order of its notes");
        group->expected = told[0];
        group->actual = told[1];
    }
    /* Only their hash is known, which cannot tell one cause from another. */
    if (in_samples) {
        note(scanning, RP_CHANNEL_SOUND, scanning->groups->salt, "the game's own samples");
    }
    json_decref(sides[0]);
    json_decref(sides[1]);
}

static void add_sound(scanner *scanning, uint32_t tick, rp_channels given) {
    const rp_span actual = rp_span_of(&scanning->playback->session->sound.encoded);
    rp_buffer traced = {0};
    if (scanning->parted != NULL) {
        scanning->shows = true;
    } else if (rp_channels_have(given, RP_CHANNEL_SOUND)) {
        compare_sounds(scanning, scanning->stream.sound, actual);
    } else if (rp_demo_sound(scanning->playback->demo, tick, &traced)) {
        compare_sounds(scanning, rp_span_of(&traced), actual);
    } else {
        note(scanning, RP_CHANNEL_SOUND, scanning->groups->salt + 1,
             "sound that only a --reference can group");
    }
    rp_buffer_free(&traced);
}

static void add_tick(scanner *scanning, const rp_mismatch *found) {
    const rp_channels differing = found->differing;
    if (rp_channels_have(differing, RP_CHANNEL_STATE)) {
        add_state(scanning);
    }
    if (rp_channels_have(differing, RP_CHANNEL_MOMENT) && scanning->parted == NULL) {
        add_moment(scanning, &found->moment);
    }
    if ((differing & ~(rp_channels)RP_RULE_CHANNELS) == 0) {
        return;
    }
    const rp_channels given =
        rp_stream_seek(&scanning->stream, scanning->playback->demo, found->tick);
    if (rp_channels_have(differing, RP_CHANNEL_FRAME)) {
        add_frame(scanning, found, given);
    }
    if (rp_channels_have(differing, RP_CHANNEL_SOUND)) {
        add_sound(scanning, found->tick, given);
    }
}

static void add_happenings(scanner *scanning, bool of_finish) {
    const rp_playback *playback = scanning->playback;
    rp_meaning_add(&scanning->happened,
                   (rp_named_moments){rp_session_moments(playback->session, of_finish),
                                      playback->demo->runtime->moment_names},
                   playback->demo);
}

/* The same fields may part with another outcome, with other pixels or sound, or with neither. Those
 * are not one change. */
static void key_by_consequences(scanner *scanning) {
    rp_group *group = scanning->parted;
    rp_session *session = scanning->playback->session;
    if (rp_session_finish(session, RP_UNTOLD)) {
        add_happenings(scanning, true);
        rp_meaning_add_ending(&scanning->happened, session->outcome);
    }
    rp_moment_change change;
    const bool means = rp_meaning_parts(scanning->playback->demo, &scanning->happened, &change);
    const bool shows = scanning->shows || group->pixels > 0;
    if (means) {
        group->expected = change.expected;
        group->actual = change.actual;
    }
    group->keys[0] = rp_hash_pair(group->keys[0], means ? 2 : shows);
}

static rp_stretch ticks_to_ask_for(const rp_verdict *verdict, const rp_demo *demo) {
    const rp_stretches *outputs[] = {&verdict->frames, &verdict->sounds};
    rp_stretch ticks = {verdict->first_tick, verdict->state_differs ? demo->hashed - 1 : 0};
    for (size_t i = 0; i < RP_COUNT(outputs); i++) {
        if (outputs[i]->count > 0) {
            const uint32_t first = outputs[i]->items[0].first;
            const uint32_t last = outputs[i]->items[outputs[i]->count - 1].last;
            ticks = (rp_stretch){first < ticks.first ? first : ticks.first,
                                 last > ticks.last ? last : ticks.last};
        }
    }
    return ticks;
}

static bool scan(scanner *scanning) {
    rp_playback *playback = scanning->playback;
    const rp_channels channels = scanning->job->state_only ? RP_RULE_CHANNELS : RP_ALL_CHANNELS;
    bool going = true;
    while (going && rp_playback_has_more(playback) &&
           playback->session->ticks < playback->demo->hashed) {
        rp_mismatch found;
        going = rp_playback_step(playback, RP_UNTOLD) &&
                rp_compare_tick(playback, channels, RP_CHECK_KEYFRAMES, &found, RP_UNTOLD);
        if (going) {
            add_happenings(scanning, false);
            add_tick(scanning, &found);
        }
    }
    rp_groups_finish(scanning->groups);
    if (scanning->parted != NULL) {
        key_by_consequences(scanning);
    }
    /* A game that has strayed may well ask for a snapshot that it never needed. */
    return going || scanning->parted != NULL;
}

static void run_job(const rp_workers *workers, rp_span input, void *outcome) {
    rp_scan_result *result = outcome;
    scanner scanning = {RP_JOB_TAKE(&input, rp_scan_input), .groups = &result->groups};
    scanning.sorter = rp_allocate(1, sizeof *scanning.sorter);
    scanning.sorter->groups = scanning.groups;
    rp_demo *demo = rp_demo_open(workers->runtime, scanning.job->demo.text, RP_UNTOLD);
    scanning.playback = demo != NULL ? rp_playback_new(demo, NULL, RP_UNTOLD) : NULL;
    if (scanning.playback != NULL) {
        const rp_stretch ticks = ticks_to_ask_for(&scanning.job->verdict, demo);
        const bool asks = !scanning.job->state_only && ticks.first <= ticks.last;
        result->groups.salt = demo->manifest.digest;
        scanning.stream =
            rp_stream_open(asks ? scanning.job->reference.text : "", demo, ticks.first, ticks.last);
        result->is_whole = scan(&scanning);
        rp_stream_close(&scanning.stream);
    }
    rp_strings_free(&scanning.happened);
    rp_regions_free(&scanning.sorter->regions);
    free(scanning.sorter);
    rp_playback_free(scanning.playback);
    rp_demo_close(demo);
}

const rp_job_type rp_scan_job = {"scan", sizeof(rp_scan_result), run_job};
