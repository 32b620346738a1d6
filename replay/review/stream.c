#include "review/stream.h"

#include "check/reference.h"

enum { WORD = 4, SIDES_SIZE = 2 * WORD, SHAPE_SIZE = SIDES_SIZE + WORD, HEAD_ROOM = 1 << 20 };

static size_t row_size(const rp_image *image) {
    return rp_image_bytes(image) / image->height;
}

static void add_rows(rp_image *last, const rp_image *frame, rp_buffer *out) {
    assert(last->pixels != NULL);
    const size_t size = row_size(frame);
    for (uint32_t y = 0; y < frame->height; y++) {
        uint8_t *old = (uint8_t *)last->pixels + y * size;
        const uint8_t *row = (const uint8_t *)frame->pixels + y * size;
        if (memcmp(old, row, size) != 0) {
            rp_buffer_add_number(out, y, WORD);
            rp_buffer_add(out, memcpy(old, row, size), size);
        }
    }
}

void rp_stream_add(rp_image *last, const rp_session *session, uint64_t frame_hash, rp_buffer *out) {
    const rp_image *frame = &session->frame;
    if (last->pixels == NULL) {
        *last = rp_image_new(frame->width, frame->height, frame->indexed);
        rp_header_add(out, RP_FILE_FRAMES);
        rp_buffer_add_number(out, frame->width, WORD);
        rp_buffer_add_number(out, frame->height, WORD);
        rp_buffer_add_number(out, frame->indexed, WORD);
    }
    if (!rp_images_have_one_size(last, frame)) { /* an empty piece, which no tick is, says so */
        rp_image_resize(last, frame->width, frame->height);
        rp_buffer_add_number(out, 0, WORD);
        rp_buffer_add_number(out, frame->width, WORD);
        rp_buffer_add_number(out, frame->height, WORD);
    }
    const size_t start = out->size;
    const bool repainted = memcmp(last->palette, frame->palette, sizeof last->palette) != 0;
    memcpy(last->palette, frame->palette, sizeof last->palette);
    rp_buffer_add_number(out, 0, WORD);
    rp_buffer_add_number(out, frame_hash, RP_HASH_SIZE);
    rp_buffer_add_piece(out, rp_span_of(&session->sound.encoded));
    rp_buffer_add_piece(out, (rp_span){frame->palette[0], repainted ? sizeof frame->palette : 0});
    add_rows(last, frame, out);
    rp_put_number(out->bytes + start, out->size - start - WORD, WORD);
}

static void hang_up(rp_stream *stream) {
    if (stream->program != NULL) {
        rp_program_close(stream->program, RP_UNTOLD);
    }
    stream->program = NULL;
}

static bool read_head(rp_stream *stream) {
    if (!rp_program_read(stream->program, RP_HEADER_SIZE + SHAPE_SIZE, &stream->bytes)) {
        return false;
    }
    rp_span head = rp_span_of(&stream->bytes);
    const uint32_t format =
        rp_header_check(rp_span_take(&head, RP_HEADER_SIZE), RP_FILE_FRAMES, RP_UNTOLD);
    const uint32_t width = (uint32_t)rp_span_take_number(&head, WORD);
    const uint32_t height = (uint32_t)rp_span_take_number(&head, WORD);
    if (format == 0 || !rp_image_size_is_possible(width, height)) {
        return false;
    }
    stream->frame = rp_image_new(width, height, rp_span_take_number(&head, WORD) != 0);
    return true;
}

rp_stream rp_stream_open(const char *reference, const rp_demo *demo, uint32_t first,
                         uint32_t last) {
    const rp_path path = rp_path_absolute(demo->path.text);
    const rp_word ticks[] = {rp_word_format("%u", first), rp_word_format("%u", last)};
    const char *const command[] = {"frames", path.text,     "--from", ticks[0].text,
                                   "--to",   ticks[1].text, NULL};
    rp_stream stream = {reference[0] != '\0'
                            ? rp_reference_open(reference, demo->runtime, command, RP_UNTOLD)
                            : NULL,
                        first};
    if (stream.program != NULL && !read_head(&stream)) {
        hang_up(&stream);
    }
    stream.bytes.size = 0; /* it holds no tick yet */
    return stream;
}

void rp_stream_close(rp_stream *stream) {
    hang_up(stream);
    rp_image_free(&stream->frame);
    rp_buffer_free(&stream->bytes);
}

static bool take_tick(rp_stream *stream, rp_span body) {
    rp_image *frame = &stream->frame;
    stream->frame_hash = rp_span_take_number(&body, RP_HASH_SIZE);
    stream->sound = rp_span_take_piece(&body);
    const rp_span palette = rp_span_take_piece(&body);
    if (palette.size == sizeof frame->palette) {
        memcpy(frame->palette, palette.bytes, palette.size);
    }
    const size_t size = row_size(frame);
    while (body.size >= WORD + size) {
        const uint64_t y = rp_span_take_number(&body, WORD);
        if (y >= frame->height) {
            return false;
        }
        memcpy((uint8_t *)frame->pixels + y * size, rp_span_take(&body, size).bytes, size);
    }
    return rp_span_spent(&body);
}

static bool read_new_size(rp_stream *stream) {
    if (!rp_program_read(stream->program, SIDES_SIZE, &stream->bytes)) {
        return false;
    }
    const uint32_t width = (uint32_t)rp_get_number(stream->bytes.bytes, WORD);
    const uint32_t height = (uint32_t)rp_get_number(stream->bytes.bytes + WORD, WORD);
    if (!rp_image_size_is_possible(width, height)) {
        return false;
    }
    rp_image_resize(&stream->frame, width, height);
    return true;
}

static bool read_tick(rp_stream *stream) {
    if (!rp_program_read(stream->program, WORD, &stream->bytes)) {
        return false;
    }
    if (rp_get_number(stream->bytes.bytes, WORD) == 0 &&
        !(read_new_size(stream) && rp_program_read(stream->program, WORD, &stream->bytes))) {
        return false;
    }
    const size_t size = (size_t)rp_get_number(stream->bytes.bytes, WORD);
    return size <= rp_image_bytes(&stream->frame) + HEAD_ROOM &&
           rp_program_read(stream->program, size, &stream->bytes) &&
           take_tick(stream, rp_span_of(&stream->bytes));
}

rp_channels rp_stream_seek(rp_stream *stream, const rp_demo *demo, uint32_t tick) {
    for (; stream->program != NULL && stream->next_tick <= tick; stream->next_tick++) {
        if (!read_tick(stream)) {
            hang_up(stream);
        }
    }
    rp_hashes recorded;
    if (stream->program == NULL || stream->next_tick != tick + 1 || stream->bytes.size == 0 ||
        !rp_hashes_read(&demo->hashes, tick, &recorded, RP_UNTOLD)) {
        return 0;
    }
    const rp_hashes given = {{[RP_CHANNEL_FRAME] = stream->frame_hash,
                              [RP_CHANNEL_SOUND] = rp_sound_hash(stream->sound)},
                             RP_FRAME_BIT | RP_SOUND_BIT};
    return given.known & recorded.known & ~rp_hashes_differ(&recorded, &given);
}
