#include "format/trace.h"

enum { WORD = 4, WORTHWHILE_GAP = 2 * WORD, BLOCK = 64, LARGE_BATCH = 1 << 20 };

static bool same_at(const rp_buffer *last, rp_span snapshot, size_t at) {
    return at < last->size && last->bytes[at] == snapshot.bytes[at];
}

static size_t next_change(const rp_buffer *last, rp_span snapshot, size_t at) {
    const size_t shared = last->size < snapshot.size ? last->size : snapshot.size;
    while (at + BLOCK <= shared && memcmp(last->bytes + at, snapshot.bytes + at, BLOCK) == 0) {
        at += BLOCK;
    }
    while (at < snapshot.size && same_at(last, snapshot, at)) {
        at++;
    }
    return at;
}

/* A tick is its size, then pairs of a count of bytes to keep and a piece to put after them. */
static void add_changes(rp_trace_batch *batch, rp_span snapshot) {
    rp_buffer_add_number(&batch->changes, snapshot.size, WORD);
    for (size_t done = 0; done < snapshot.size;) {
        const size_t start = next_change(&batch->last, snapshot, done);
        size_t end = start;
        for (size_t at = start; at < snapshot.size && at - end < WORTHWHILE_GAP; at++) {
            end = same_at(&batch->last, snapshot, at) ? end : at + 1;
        }
        rp_buffer_add_number(&batch->changes, start - done, WORD);
        rp_buffer_add_piece(&batch->changes, (rp_span){snapshot.bytes + start, end - start});
        done = end;
    }
}

bool rp_trace_add(rp_trace_batch *batch, uint32_t tick, rp_span snapshot, rp_span sound) {
    const size_t before = batch->changes.size;
    if (before == 0) {
        batch->first_tick = tick;
        batch->last.size = 0;
    }
    add_changes(batch, snapshot);
    /* Its first tick is a whole state, so only what comes on top of one counts as large. */
    const size_t size = batch->changes.size + batch->sounds.size;
    if (before > 0 && (size > snapshot.size + LARGE_BATCH || size > RP_LIMIT_STATE_SIZE)) {
        batch->changes.size = before;
        return false;
    }
    if (sound.size > 0) {
        rp_buffer_add_number(&batch->sounds, tick, WORD);
        rp_buffer_add_piece(&batch->sounds, sound);
    }
    rp_buffer_assign(&batch->last, snapshot.bytes, snapshot.size);
    return true;
}

void rp_trace_batch_free(rp_trace_batch *batch) {
    rp_buffer_free(&batch->changes);
    rp_buffer_free(&batch->last);
    rp_buffer_free(&batch->sounds);
}

static bool apply_tick(rp_span *changes, rp_buffer *snapshot) {
    const uint64_t size = rp_span_take_number(changes, WORD);
    const size_t before = snapshot->size;
    if (size > before + changes->size || size > RP_LIMIT_STATE_SIZE) {
        return false;
    }
    snapshot->size = 0;
    rp_buffer_extend(snapshot, (size_t)size);
    for (uint64_t done = 0; done < size && !changes->overrun;) {
        const uint64_t kept = rp_span_take_number(changes, WORD);
        const rp_span piece = rp_span_take_piece(changes);
        if ((kept > 0 && done + kept > before) || done + kept + piece.size > size) {
            return false;
        }
        if (piece.size > 0) {
            memcpy(snapshot->bytes + done + kept, piece.bytes, piece.size);
        }
        done += kept + piece.size;
    }
    return !changes->overrun;
}

/* Reads the last record of that kind that starts at or before `tick`. */
static bool read_batch(rp_file *file, rp_record_kind kind, uint32_t tick, rp_record *record,
                       rp_buffer *batch) {
    uint64_t batch_at = 0;
    for (uint64_t at = RP_HEADER_SIZE, next = at;
         rp_records_next(file, &next, record, NULL, RP_UNTOLD) == RP_GOT && record->tick <= tick;
         at = next) {
        batch_at = record->kind == kind ? at : batch_at;
    }
    return batch_at > 0 && rp_records_next(file, &batch_at, record, batch, RP_UNTOLD) == RP_GOT;
}

void rp_trace_find_sound(rp_file *file, uint32_t tick, rp_buffer *sound) {
    rp_record record;
    rp_buffer batch = {0};
    const bool found = read_batch(file, RP_RECORD_SOUNDS, tick, &record, &batch);
    sound->size = 0;
    for (rp_span sounds = rp_span_of(&batch); found && sounds.size > 0;) {
        const uint64_t at = rp_span_take_number(&sounds, WORD);
        const rp_span piece = rp_span_take_piece(&sounds);
        if (at == tick) {
            rp_buffer_assign(sound, piece.bytes, piece.size);
        }
    }
    rp_buffer_free(&batch);
}

bool rp_trace_find(rp_file *file, uint32_t tick, rp_buffer *snapshot) {
    rp_record record;
    rp_buffer batch = {0};
    bool found = read_batch(file, RP_RECORD_CHANGES, tick, &record, &batch);
    rp_span changes = rp_span_of(&batch);
    snapshot->size = 0;
    for (uint32_t at = found ? record.tick : 0; found && at <= tick; at++) {
        found = apply_tick(&changes, snapshot);
    }
    rp_buffer_free(&batch);
    return found;
}
