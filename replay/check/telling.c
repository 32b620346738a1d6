#include "check/telling.h"

enum { STRETCHES_TOLD = 8 };

rp_word rp_tell_value(const rp_literal *value) {
    if (strcmp(value->text, "null") == 0) {
        return (rp_word){"nothing"};
    }
    const int quoted = value->text[0] == '"';
    return rp_word_format("%.*s", (int)strlen(value->text) - 2 * quoted, value->text + quoted);
}

static rp_path tell_stretches(const rp_stretches *stretches) {
    rp_path text = {{0}};
    for (uint32_t i = 0; i < stretches->count && i < STRETCHES_TOLD; i++) {
        const rp_stretch *stretch = &stretches->items[i];
        RP_APPEND(text.text, "%s%u%s", i > 0 ? ", " : "", stretch->first,
                  stretch->last > stretch->first ? rp_word_format("-%u", stretch->last).text : "");
    }
    if (stretches->count > STRETCHES_TOLD) {
        RP_APPEND(text.text, " and more, up to %u", stretches->items[stretches->count - 1].last);
    }
    return text;
}

static void tell_fields(const rp_game *game, const rp_verdict *verdict, rp_strings *lines) {
    const rp_changes *fields = &verdict->fields;
    for (const rp_change *change = fields->items; change < fields->items + fields->count;
         change++) {
        rp_strings_add(lines,
                       rp_path_format("%s: %s expected %s, got %s",
                                      rp_word_tick(verdict->fields_tick, game->tick_rate).text,
                                      change->path.text, rp_tell_value(&change->expected).text,
                                      rp_tell_value(&change->actual).text)
                           .text);
    }
    if (fields->total > fields->count) {
        rp_strings_add(lines,
                       rp_word_format("and %u more fields", fields->total - fields->count).text);
    }
}

static void tell_source_of_fields(const rp_verdict *verdict, rp_strings *lines) {
    if (verdict->fields_tick != verdict->first_tick) {
        rp_strings_add(lines, rp_path_format("the demo has no trace, so %s the next keyframe, at "
                                             "tick %u; verify --reference gives the exact tick's",
                                             verdict->fields.total > 0
                                                 ? "the fields are those of"
                                                 : "no field is known: all agree again by",
                                             verdict->fields_tick)
                                  .text);
    } else if (verdict->unexplained) {
        rp_strings_add(lines, "the demo has no trace, and no keyframe was reached, so no field is "
                              "known; verify --reference names them");
    }
}

rp_path rp_tell_headline(const rp_game *game, const rp_verdict *verdict) {
    const rp_word when = rp_word_tick(verdict->first_tick, game->tick_rate);
    const rp_stretches *frames = &verdict->frames;
    const rp_stretches *sounds = &verdict->sounds;
    const bool alone = rp_channels_have(verdict->compared, RP_CHANNEL_STATE) &&
                       (frames->count == 0 || sounds->count == 0);
    if (verdict->state_differs) {
        return rp_path_format(verdict->unmet ? "a check fails on %s" : "the state differs from %s",
                              when.text);
    }
    if (verdict->moment_differs) {
        return rp_path_format("the moments differ from %s", when.text);
    }
    if (frames->count == 0) {
        return rp_path_format("%sthe sound differs, from %s, on %u tick%s: %s",
                              alone ? "only " : "", when.text, sounds->ticks,
                              rp_plural(sounds->ticks), tell_stretches(sounds).text);
    }
    if (verdict->old_frame.text[0] != '\0') {
        return rp_path_format("the frame was %s, and is now %s", verdict->old_frame.text,
                              rp_frame_shape(game).text);
    }
    return rp_path_format("%spixels differ, from %s, in %u frame%s: %s", alone ? "only " : "",
                          when.text, frames->ticks, rp_plural(frames->ticks),
                          tell_stretches(frames).text);
}

static void tell_other_channel(const rp_verdict *verdict, const char *what,
                               const rp_stretches *stretches, rp_strings *lines) {
    const bool is_sooner = stretches->count > 0 && stretches->items[0].first < verdict->first_tick;
    if (verdict->state_differs ? is_sooner : stretches->count > 0) {
        rp_strings_add(lines, rp_path_format("%s %s, on ticks %s", what,
                                             verdict->state_differs ? "sooner" : "too",
                                             tell_stretches(stretches).text)
                                  .text);
    }
}

static void tell_other_channels(const rp_verdict *verdict, rp_strings *lines) {
    if (rp_verdict_kind(verdict) < RP_CHANNEL_FRAME) {
        tell_other_channel(verdict, "pixels differ", &verdict->frames, lines);
    }
    if (rp_verdict_kind(verdict) < RP_CHANNEL_SOUND) {
        tell_other_channel(verdict, "the sound differs", &verdict->sounds, lines);
    }
}

static void tell_divergence(const rp_game *game, const rp_verdict *verdict, bool with_fields,
                            rp_strings *lines) {
    rp_strings_add(lines, rp_tell_headline(game, verdict).text);
    if (verdict->message[0] != '\0') {
        rp_strings_add(lines, verdict->message);
    }
    if (with_fields) {
        tell_fields(game, verdict, lines);
    }
    if (verdict->state_differs) {
        tell_source_of_fields(verdict, lines);
    }
    tell_other_channels(verdict, lines);
    rp_path inputs = rp_path_of("input just before:");
    for (uint32_t i = 0; i < verdict->input_count; i++) {
        RP_APPEND(inputs.text, "%s %s", i > 0 ? ";" : "", verdict->inputs[i].text);
    }
    if (verdict->input_count > 0) {
        rp_strings_add(lines, inputs.text);
    }
}

void rp_tell(const rp_game *game, const rp_verdict *verdict, bool with_fields, rp_strings *lines) {
    if (verdict->result == RP_RESULT_DIVERGED) {
        tell_divergence(game, verdict, with_fields, lines);
    } else if (verdict->message[0] != '\0') {
        rp_strings_add(lines, verdict->message);
        rp_stack_tell(&verdict->stack, "    ", lines);
    }
}

rp_path rp_tell_unchecked(const rp_verdict *verdict) {
    rp_path names = {{0}};
    for (const char *at = verdict->unchecked; *at != '\0'; at += strcspn(at, " ") + 1) {
        RP_APPEND(names.text, ", %.*s", (int)strcspn(at, " "), at);
    }
    if (verdict->unchecked_left_out > 0) {
        RP_APPEND(names.text, " and %u more", verdict->unchecked_left_out);
    }
    if (verdict->moments_unchecked > 0) {
        RP_APPEND(names.text, ", %u kind%s of moment", verdict->moments_unchecked,
                  rp_plural(verdict->moments_unchecked));
    }
    if (verdict->sound_unchecked) {
        RP_APPEND(names.text, ", its sound");
    }
    return names.text[0] == '\0'
               ? names
               : rp_path_format("newer than the recording, so unchecked until it is blessed: %s",
                                names.text + strlen(", "));
}

void rp_tell_as_error(const rp_game *game, const char *path, const rp_verdict *verdict,
                      rp_error *error) {
    rp_strings lines = {0};
    rp_tell(game, verdict, true, &lines);
    rp_error_set(error, rp_result_status(verdict->result), "%s: %s", path,
                 rp_result_names[verdict->result]);
    for (size_t i = 0; i < lines.count; i++) {
        RP_APPEND(error->message, "%s %s", i > 0 ? ";" : ":", lines.items[i]);
    }
    rp_strings_free(&lines);
}
