#include "base/json.h"
#include "cli/console.h"

static json_t *describe_setting(const rp_setting *setting, int64_t initial) {
    const rp_word word = rp_setting_word(setting, initial);
    if (setting->kind == RP_SETTING_CHOICE) {
        return json_pack("{ss so}", "default", word.text, "values",
                         rp_json_names(setting->choices));
    }
    if (setting->kind == RP_SETTING_DATE) {
        return json_pack("{ss ss}", "default", word.text, "format", "YYYY-MM-DD");
    }
    return json_pack("{sI sI sI}", "default", (json_int_t)initial, "min", (json_int_t)setting->min,
                     "max", (json_int_t)setting->max);
}

static rp_status run(rp_cli *cli, rp_error *error) {
    const rp_runtime *runtime = cli->runtime;
    const rp_game *game = &runtime->game;
    const rp_start_params defaults = rp_start_params_new(runtime, 0);
    json_t *settings = json_object();
    for (uint32_t i = 0; i < runtime->setting_count; i++) {
        json_object_set_new(settings, runtime->setting_names[i],
                            describe_setting(&game->settings[i], defaults.settings[i]));
    }
    json_t *description = json_pack(
        "{ss so si si si so so so so}", "id", game->id, "version", rp_json_text(game->version),
        "width", game->width, "height", game->height, "tick_rate", (int)game->tick_rate, "controls",
        rp_json_names(runtime->control_names), "axes", rp_json_names(runtime->axis_names),
        "settings", settings, "moments", rp_json_names(runtime->moment_names));
    return rp_status_of(rp_deliver_json("-", description, error), error);
}

const rp_command rp_describe_command = {
    .name = "describe",
    .usage = "",
    .operands = RP_NO_OPERAND,
    .summary = "Print the game's name, frame size, controls, settings and moments as JSON",
    .details = "These are the names that scripts and --set may use.",
    .example = "> game.json",
    .packs = RP_NO_PACKS,
    .unsupervised = true,
    .run = run,
};
