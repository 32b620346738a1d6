/* Starting the game, opening demos, and giving answers. */
#include "module/module.h"

#include "drivers/drivers.h"
#include "format/asset_packs.h"
#include "viewer/translation.h"
#include "web/dense.h"

#include <reprise/main.h>

rp_module rp_the_module = {.corpus = {.scratch = {"/tmp/unpacked"}}};

static rp_error start_failure = {RP_BAD_INPUT, "the game's main did not call rp_main"};
static uint64_t pack_hashes[RP_MAX_PACKS];

int main(int argc, char **argv);

const char *rp_module_answer(json_t *answer) {
    static rp_buffer text;
    text.size = 0;
    rp_json_add_canonical(&text, answer);
    rp_buffer_add(&text, "", 1);
    json_decref(answer);
    return (const char *)text.bytes;
}

json_t *rp_module_text(const char *text) {
    return rp_json_text(rp_corpus_shown(&rp_the_module.corpus, text).text);
}

const char *rp_module_refuse(const rp_error *error) {
    return rp_module_answer(json_pack("{so}", "error", rp_module_text(error->message)));
}

json_t *rp_module_bytes(const rp_buffer *buffer) {
    return json_pack("[II]", (json_int_t)(uintptr_t)buffer->bytes, (json_int_t)buffer->size);
}

static void pass_on_beat(const rp_heartbeat *heartbeat) {
    rp_host_beat(heartbeat->tick, heartbeat->calls % 2 == 1, heartbeat->pack != 0);
}

/* It never returns, as the descriptor may point to whatever `main` holds. */
int rp_main(const rp_game *game, int argc, char **argv) {
    (void)argc, (void)argv;
    rp_the_module.guard.runtime = rp_runtime_new(game, &start_failure);
    rp_host_suspend();
}

static void run_main(void *context) {
    (void)context;
    main(1, (char *[]){"game", NULL});
}

static json_t *describe_controls(const rp_control *controls) {
    json_t *all = json_array();
    for (const rp_control *at = controls; at != NULL && at->name != NULL; at++) {
        json_t *labels = json_array();
        for (uint32_t i = 0; i < rp_names_count(at->labels); i++) {
            json_array_append_new(labels, rp_json_text(at->labels[i]));
        }
        json_array_append_new(all, json_pack("{ss so so}", "name", at->name, "bindings",
                                             rp_json_text(at->bindings != NULL ? at->bindings : ""),
                                             "labels", labels));
    }
    return all;
}

static json_t *describe_languages(const rp_runtime *runtime) {
    const int32_t found = rp_names_find(runtime->setting_names, "language");
    const char *const *choices = found >= 0 ? runtime->game.settings[found].choices : NULL;
    return choices != NULL ? rp_json_names(choices) : json_array();
}

const char *rp_module_start(uint32_t timeout) {
    static rp_heartbeat heartbeat;
    rp_word fault = {""};
    rp_host_attempt(run_main, NULL, fault.text, sizeof fault.text);
    rp_runtime *runtime = rp_the_module.guard.runtime;
    if (runtime == NULL) {
        RP_APPEND(start_failure.message, "%s%s", fault.text[0] != '\0' ? ": " : "", fault.text);
        return rp_module_refuse(&start_failure);
    }
    const rp_game *game = &runtime->game;
    runtime->heartbeat = &heartbeat;
    runtime->on_beat = pass_on_beat;
    rp_the_module.guard.timeout = timeout;
    rp_the_module.mixer = rp_mixer_new(game);
    return rp_module_answer(
        json_pack("{ss so so si sf si si so so so sb sb}", "id", game->id, "title",
                  rp_json_text(game->title), "version", rp_json_text(game->version), "tickRate",
                  (int)game->tick_rate, "exactRate", rp_exact_rate(game) / (double)RP_RATE_UNIT,
                  "sampleRate", (int)rp_the_module.mixer.rate, "channels",
                  (int)rp_the_module.mixer.channels, "controls", describe_controls(game->controls),
                  "axes", describe_controls(game->axes), "languages", describe_languages(runtime),
                  "takesWheel", game->takes_wheel, "spectates", game->spectate != NULL));
}

static bool store(const char *path, rp_span contents, rp_error *error) {
    return rp_folder_make(rp_path_parent(path).text, error) &&
           rp_file_replace(path, contents, RP_CACHED, error);
}

const char *rp_module_add_pack(const char *name, const char *hash, const void *bytes, size_t size) {
    rp_error error;
    const int32_t pack = rp_names_find(rp_the_module.guard.runtime->pack_names, name);
    if (pack < 0 || !rp_text_to_hash(hash, &pack_hashes[pack])) {
        rp_error_set(&error, RP_BAD_INPUT, "the asset pack '%s' is not this game's", name);
        return rp_module_refuse(&error);
    }
    const rp_path path = rp_installed_path(rp_the_module.guard.runtime, name);
    return store(path.text, (rp_span){bytes, size}, &error) ? rp_module_answer(json_object())
                                                            : rp_module_refuse(&error);
}

static bool load_packs(void *context, rp_error *error) {
    (void)error;
    rp_runtime *runtime = context;
    rp_packs_load_installed(runtime, RP_LOAD_WHEN_SHOWN, NULL);
    memcpy(runtime->pack_hashes, pack_hashes, sizeof pack_hashes);
    return true;
}

static bool find_demos(rp_module *module, const char *zip, rp_error *error) {
    rp_corpus_add(&module->corpus, zip);
    for (size_t i = 0; i < module->corpus.count; i++) {
        const rp_strings *demos = &module->corpus.cases[i].demos;
        for (size_t demo = 0; demo < demos->count; demo++) {
            rp_strings_add(&module->demos, demos->items[demo]);
        }
    }
    return module->demos.count > 0 || rp_case_has_demos(&module->corpus.cases[0], error);
}

const char *rp_module_open(const char *name, const void *zip, size_t size) {
    rp_module *module = &rp_the_module;
    rp_error error;
    if (!rp_guard_run(module->guard, load_packs, module->guard.runtime, &error) ||
        !store(name, (rp_span){zip, size}, &error) || !find_demos(module, name, &error)) {
        return rp_module_refuse(&error);
    }
    rp_remove(name);
    module->timeline = rp_timeline_new(module->guard, &module->demos);
    json_t *parts = json_array();
    for (size_t i = 0; i < module->timeline->part_count; i++) {
        const rp_part *part = &module->timeline->parts[i];
        json_array_append_new(parts,
                              json_pack("{so sI sI}", "path", rp_module_text(part->path), "start",
                                        (json_int_t)part->start, "ticks", (json_int_t)part->ticks));
    }
    return rp_module_answer(parts);
}

const char *rp_module_in_russian(const char *message) {
    const rp_path words = rp_translate((rp_dictionary){rp_russian_messages}, message);
    return rp_module_answer(json_pack("{so}", "text", rp_json_text(words.text)));
}

const char *rp_module_encode(const void *bytes, size_t size) {
    static rp_buffer text;
    text.size = 0;
    rp_dense_add_bytes(&text, (rp_span){bytes, size});
    return rp_module_answer(rp_module_bytes(&text));
}
