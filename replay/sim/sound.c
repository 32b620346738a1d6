#include "sim/sound.h"

#include "capture/hash.h"

enum { COUNT_SIZE = 4, HASH_SIZE = 8, CHUNK_SAMPLES = 256 };

void rp_tick_sound_free(rp_tick_sound *sound) {
    rp_buffer_free(&sound->notes);
    rp_buffer_free(&sound->encoded);
    free(sound->samples.items);
}

static uint64_t hash_samples(const rp_samples *samples) {
    uint8_t chunk[CHUNK_SAMPLES][2][sizeof(int16_t)];
    uint64_t hash = 0;
    for (uint32_t done = 0; done < samples->count;) {
        const uint32_t left = samples->count - done;
        const size_t filled = left < CHUNK_SAMPLES ? left : CHUNK_SAMPLES;
        const int16_t *restrict next = (const void *)&samples->items[done];
        uint8_t *bytes = (void *)chunk;
        for (size_t i = 0; i < 2 * filled; i++) {
            rp_put_number(&bytes[i * sizeof *next], (uint16_t)next[i], sizeof *next);
        }
        done += (uint32_t)filled;
        hash = rp_hash(chunk, filled * sizeof chunk[0], hash);
    }
    return hash;
}

void rp_tick_sound_encode(rp_tick_sound *sound) {
    const rp_sound started = rp_tick_sound_notes(sound);
    rp_buffer *out = &sound->encoded;
    out->size = 0;
    if (started.note_count == 0 && sound->samples.count == 0) {
        return;
    }
    rp_buffer_add_number(out, sound->samples.count, COUNT_SIZE);
    rp_buffer_add_number(out, hash_samples(&sound->samples), HASH_SIZE);
    for (size_t i = 0; i < started.note_count; i++) {
        const rp_note *note = &started.notes[i];
        const uint32_t numbers[] = {note->wave,   note->start, note->length,
                                    note->volume, note->pitch, note->end_pitch};
        for (size_t at = 0; at < RP_COUNT(numbers); at++) {
            rp_buffer_add_number(out, numbers[at], sizeof(uint16_t));
        }
    }
}

static rp_note take_note(rp_span *encoded) {
    uint16_t numbers[6];
    for (size_t i = 0; i < RP_COUNT(numbers); i++) {
        numbers[i] = (uint16_t)rp_span_take_number(encoded, sizeof(uint16_t));
    }
    return (rp_note){(rp_wave)numbers[0], numbers[1], numbers[2],
                     (uint8_t)numbers[3], numbers[4], numbers[5]};
}

bool rp_tick_sound_decode(rp_tick_sound *sound) {
    rp_span encoded = rp_span_of(&sound->encoded);
    const uint64_t samples = rp_span_take_number(&encoded, COUNT_SIZE);
    rp_span_take(&encoded, HASH_SIZE);
    sound->notes.size = 0;
    sound->samples.count = 0;
    while (encoded.size > 0) {
        const rp_note note = take_note(&encoded);
        rp_buffer_add(&sound->notes, &note, sizeof note);
    }
    return samples == 0;
}

bool rp_tick_sound_take_samples(rp_tick_sound *sound, const rp_tick_sound *other) {
    enum { HEAD_SIZE = COUNT_SIZE + HASH_SIZE };
    if (sound->encoded.size < HEAD_SIZE || other->encoded.size < HEAD_SIZE ||
        memcmp(sound->encoded.bytes, other->encoded.bytes, HEAD_SIZE) != 0) {
        return false;
    }
    const size_t size = other->samples.count * sizeof *other->samples.items;
    sound->samples.items = rp_resize(sound->samples.items, size);
    sound->samples.count = other->samples.count;
    memcpy(sound->samples.items, other->samples.items, size);
    return true;
}

uint64_t rp_sound_hash(rp_span encoded) {
    return encoded.size > 0 ? rp_hash(encoded.bytes, encoded.size, 0) : 0;
}

/* "square 880-440 Hz 60 ms at 40% +35 ms", which fits a change's literal. */
static json_t *print_note(rp_note note) {
    static const char *const waves[] = {"sine", "triangle", "square", "noise"};
    return json_sprintf(
        "%s %u%s Hz %u ms at %u%%%s",
        (size_t)note.wave < RP_COUNT(waves) ? waves[note.wave] : "silent", note.pitch,
        note.end_pitch != 0 ? rp_word_format("-%u", note.end_pitch).text : "", note.length,
        note.volume, note.start != 0 ? rp_word_format(" +%u ms", note.start).text : "");
}

json_t *rp_sound_print(rp_span encoded) {
    const json_int_t count = (json_int_t)rp_span_take_number(&encoded, COUNT_SIZE);
    const rp_word hash = rp_word_hex(rp_span_take_number(&encoded, HASH_SIZE));
    json_t *notes = json_array();
    while (encoded.size > 0) {
        json_array_append_new(notes, print_note(take_note(&encoded)));
    }
    return json_pack("{so s{sI ss}}", "notes", notes, "samples", "length", count, "hash",
                     hash.text);
}
