#include "review/changes.h"

#include "capture/hash.h"
#include "check/reference.h"
#include "check/telling.h"
#include "review/scan.h"

typedef struct scanned {
    const rp_finding *finding;
    rp_group *groups;
    size_t count;
} scanned;

typedef struct reviewer {
    const rp_batch *batch;
    scanned *demos;
    size_t count;
} reviewer;

static void describe(void *context, size_t job, rp_buffer *input) {
    const reviewer *reviewing = context;
    const rp_finding *finding = reviewing->demos[job].finding;
    const rp_verify_options *options = &reviewing->batch->options;
    const rp_scan_input head = {rp_path_of(finding->path), options->reference, options->state_only,
                                finding->verdict};
    rp_buffer_add(input, &head, sizeof head);
}

/* For what the demo alone does not show: a script's failed check, or a capture that differs. */
static rp_group group_of_verdict(const rp_finding *finding, uint64_t salt, bool is_whole) {
    const rp_verdict *verdict = &finding->verdict;
    rp_group group = {rp_verdict_kind(verdict), .key_count = 1, .ticks = 1,
                      .first_tick = verdict->first_tick, .peak_tick = verdict->first_tick};
    rp_word fields;
    group.keys[0] = rp_hash_pair(rp_fields_key(&verdict->fields, &fields) + is_whole, salt);
    group.what = !is_whole        ? rp_word_format("what follows a crash or a hang")
                 : verdict->unmet ? rp_word_format("a check fails: %s", fields.text)
                                  : rp_word_format("the capture '%s'", verdict->capture.text);
    return group;
}

static void keep(void *context, size_t job, const rp_worker_exit *end, void *outcome) {
    scanned *demo = &((reviewer *)context)->demos[job];
    const rp_scan_result *result = outcome;
    const bool is_whole = end->kind == RP_WORKER_DONE && result->is_whole;
    for (uint32_t i = 0; i < RP_MOST_GROUPS; i++) {
        if (result->groups.items[i].ticks > 0) {
            *RP_PUSH(demo->groups, demo->count) = result->groups.items[i];
        }
    }
    if (demo->count == 0 || !is_whole) {
        *RP_PUSH(demo->groups, demo->count) =
            group_of_verdict(demo->finding, result->groups.salt, is_whole);
    }
}

typedef struct keyed {
    uint64_t key, hits;
    size_t sighting;
} keyed;

static int by_key(const void *a, const void *b) {
    const keyed *left = a;
    const keyed *right = b;
    return left->key != right->key
               ? (left->key > right->key) - (left->key < right->key)
               : (left->sighting > right->sighting) - (left->sighting < right->sighting);
}

static size_t root_of(size_t *parents, size_t at) {
    while (parents[at] != at) {
        at = parents[at] = parents[parents[at]];
    }
    return at;
}

/* Leaves one entry a key, with all its hits, and joins the sightings that share it. */
static size_t join_by_key(keyed *keys, size_t count, size_t *parents) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || keys[kept - 1].key != keys[i].key) {
            keys[kept++] = keys[i];
            continue;
        }
        const size_t a = root_of(parents, keys[kept - 1].sighting);
        const size_t b = root_of(parents, keys[i].sighting);
        parents[a > b ? a : b] = a < b ? a : b;
        keys[kept - 1].hits += keys[i].hits;
    }
    return kept;
}

static rp_word id_of(uint64_t key) {
    return rp_word_format("%08" PRIx32, (uint32_t)(key >> 32));
}

static void add_sighting(rp_review_change *change, const rp_sighting *sighting) {

    change->sightings = rp_grow(change->sightings, change->sighting_count, sizeof(rp_sighting *));
    change->sightings[change->sighting_count++] = sighting;
    change->demos += rp_change_meets_demo(change, change->sighting_count - 1);
    change->ticks += sighting->group.ticks;
    if (change->example == NULL || sighting->group.pixels > change->example->group.pixels) {
        change->example = sighting;
    }
}

/* A change is named by the key that was met most, and else by its lowest, so that a run over other
 * demos mostly names it alike. */
static void merge(rp_review *review) {
    keyed *keys = rp_allocate(review->sighting_count * RP_MOST_KEYS, sizeof *keys);
    size_t *parents = rp_allocate(review->sighting_count, sizeof *parents);
    size_t count = 0;
    for (size_t i = 0; i < review->sighting_count; i++) {
        const rp_group *group = &review->sightings[i].group;
        parents[i] = i;
        for (uint32_t key = 0; key < group->key_count; key++) {
            keys[count++] = (keyed){group->keys[key], group->hits[key], i};
        }
    }
    qsort(keys, count, sizeof *keys, by_key);
    count = join_by_key(keys, count, parents);

    size_t *places = rp_allocate(review->sighting_count, sizeof *places);
    review->changes = rp_allocate(review->sighting_count, sizeof *review->changes);
    for (size_t i = 0; i < review->sighting_count; i++) {
        const size_t root = root_of(parents, i);
        places[i] = root == i ? review->count++ : places[root];
        add_sighting(&review->changes[places[i]], &review->sightings[i]);
    }
    uint64_t *most_hits = rp_allocate(review->count, sizeof *most_hits);
    for (const keyed *key = keys; key < keys + count; key++) {
        const size_t place = places[key->sighting];
        if (review->changes[place].id.text[0] == '\0' || key->hits > most_hits[place]) {
            review->changes[place].id = id_of(key->key);
            most_hits[place] = key->hits;
        }
    }
    free(most_hits);
    free(places);
    free(parents);
    free(keys);
}

static int rarest_first(const void *a, const void *b) {
    const rp_review_change *left = a;
    const rp_review_change *right = b;
    if (left->demos != right->demos) {
        return left->demos < right->demos ? -1 : 1;
    }
    if (left->ticks != right->ticks) {
        return left->ticks < right->ticks ? -1 : 1;
    }
    return strcmp(left->id.text, right->id.text);
}

bool rp_review_make(const rp_batch *batch, rp_review *review, rp_error *error) {
    reviewer reviewing = {batch, rp_allocate(batch->count, sizeof(scanned))};
    for (size_t i = 0; i < batch->count; i++) {
        if (batch->findings[i].verdict.result == RP_RESULT_DIVERGED) {
            reviewing.demos[reviewing.count++].finding = &batch->findings[i];
        }
    }
    const rp_pool pool = {&batch->workers, &rp_scan_job, reviewing.count,
                          &reviewing,      describe,     keep};
    const bool ran = rp_pool_run(&pool, error);
    *review = (rp_review){batch};
    for (const scanned *demo = reviewing.demos; demo < reviewing.demos + reviewing.count; demo++) {
        for (size_t i = 0; i < demo->count; i++) {
            *RP_PUSH(review->sightings, review->sighting_count) =
                (rp_sighting){demo->finding, demo->groups[i]};
        }
        free(demo->groups);
    }
    free(reviewing.demos);
    merge(review);
    qsort(review->changes, review->count, sizeof *review->changes, rarest_first);
    return ran;
}

void rp_review_free(rp_review *review) {
    for (size_t i = 0; i < review->count; i++) {
        free(review->changes[i].sightings);
    }
    free(review->changes);
    free(review->sightings);
}

static const char *or_nothing(const rp_word *word) {
    return word->text[0] != '\0' ? word->text : "nothing";
}

rp_path rp_change_tell(const rp_review_change *change) {
    const rp_group *group = &change->example->group;
    const rp_bounds *box = &group->box;
    rp_path told = rp_path_format("%s", group->what.text);
    if (group->expected.text[0] != '\0' || group->actual.text[0] != '\0') {
        RP_APPEND(told.text, "%s%s became %s", told.text[0] != '\0' ? "; then " : "",
                  or_nothing(&group->expected), or_nothing(&group->actual));
    }
    if (group->pixels == 0) {
        return told;
    }
    const bool is_repeated = group->likeness != RP_LIKE_AREA && group->places > 1;
    RP_APPEND(told.text, "%s%u pixel%s", told.text[0] != '\0' ? "; " : "", group->pixels,
              rp_plural(group->pixels));
    if (is_repeated) {
        RP_APPEND(told.text, " in %u places, such as", group->places);
    }
    RP_APPEND(told.text, " %s%dx%d at %d,%d", is_repeated ? "" : "within ",
              box->right - box->left + 1, box->bottom - box->top + 1, box->left, box->top);
    return told;
}

/* Takes the next of a list of ids, which people may also part with spaces. */
static bool take_id(const char **ids, rp_word *id) {
    *ids += strspn(*ids, ", ");
    const size_t length = strcspn(*ids, ", ");
    *id = rp_word_format("%.*s", (int)length, *ids);
    *ids += length;
    return length > 0;
}

bool rp_change_ids_check(const char *ids, rp_error *error) {
    const size_t length = strlen(id_of(0).text);
    for (rp_word id; take_id(&ids, &id);) {
        if (strlen(id.text) != length || strspn(id.text, "0123456789abcdefABCDEF") != length) {
            return RP_FAIL(error, RP_USAGE,
                           "--only takes ids of %zu hex digits, as verify lists them, not '%s'",
                           length, id.text);
        }
    }
    return true;
}

/* Any of its keys will do, as verify may have named it by another when it saw more demos. */
static bool answers_to(const rp_review_change *change, const char *id) {
    for (size_t i = 0; i < change->sighting_count; i++) {
        const rp_group *group = &change->sightings[i]->group;
        for (uint32_t key = 0; key < group->key_count; key++) {
            if (rp_text_alike(id_of(group->keys[key]).text, id)) {
                return true;
            }
        }
    }
    return false;
}

void rp_review_accept(rp_review *review, const char *ids, rp_strings *unknown) {
    for (rp_word id; take_id(&ids, &id);) {
        bool known = false;
        for (rp_review_change *change = review->changes; change < review->changes + review->count;
             change++) {
            if (answers_to(change, id.text)) {
                known = change->accepted = true;
            }
        }
        if (!known) {
            rp_strings_add(unknown, id.text);
        }
    }
}

/* A divergence takes precedence in a verdict, and may hide what no change stands for. */
static rp_result result_behind(const rp_verdict *verdict) {
    const bool lacks_state = verdict->result == RP_RESULT_DIVERGED &&
                             !rp_channels_have(verdict->compared, RP_CHANNEL_STATE);
    return lacks_state ? RP_RESULT_INCOMPARABLE : verdict->result;
}

/* Under other rules any script may go astray, so only the reference can tell if it was edited. */
static bool has_its_script(const rp_batch *batch, const rp_case *golden, rp_error *error) {
    if (rp_reference_passes(batch->options.reference.text, batch->workers.runtime, golden->path)) {
        return true;
    }
    return RP_FAIL(error, RP_DIVERGED,
                   "%s: the reference does not pass it either, as when a script was edited, "
                   "which is no change that --only can name",
                   golden->path);
}

bool rp_review_allows(const rp_review *review, const rp_finding *worst, rp_error *error) {
    const rp_case *golden = worst->owner;
    const rp_finding *end = review->batch->findings + review->batch->count;
    const rp_finding *first = worst;
    while (first > review->batch->findings && first[-1].owner == golden) {
        first--;
    }
    for (const rp_finding *finding = first; finding < end && finding->owner == golden; finding++) {
        const rp_result result = result_behind(&finding->verdict);
        if (result != RP_RESULT_OK && result != RP_RESULT_DIVERGED) {
            return RP_FAIL(error, RP_DIVERGED,
                           "%s: it is %s, which is no change that --only can name", finding->path,
                           rp_result_names[result]);
        }
    }
    rp_error_set(error, RP_OK, "%s: it has changes that --only does not name:", golden->path);
    for (const rp_review_change *change = review->changes; change < review->changes + review->count;
         change++) {
        bool has = false;
        for (size_t i = 0; !change->accepted && i < change->sighting_count; i++) {
            has = has || change->sightings[i]->finding->owner == golden;
        }
        if (has) {
            RP_APPEND(error->message, "%s %s", error->status == RP_OK ? "" : ",", change->id.text);
            error->status = RP_DIVERGED;
        }
    }
    return error->status == RP_OK &&
           (!golden->scripted || has_its_script(review->batch, golden, error));
}
