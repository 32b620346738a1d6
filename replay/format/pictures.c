#include "format/pictures.h"

#include "capture/difference.h"
#include "capture/png.h"
#include "format/layout.h"

bool rp_picture_decode(const char *name, rp_span file, rp_image *image, rp_error *error) {
    rp_png_fault fault;
    if (!rp_png_decode(file.bytes, file.size, image, &fault)) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: %s", name, fault.cause);
    }
    return true;
}

bool rp_picture_load(const char *path, rp_links links, rp_image *image, rp_error *error) {
    rp_buffer file = {0};
    const bool loaded =
        rp_file_load(path, links, RP_LIMIT_PICTURE_SIZE, "picture size", &file, error) &&
        rp_picture_decode(path, rp_span_of(&file), image, error);
    rp_buffer_free(&file);
    return loaded;
}

bool rp_picture_save(const char *path, const rp_image *image, rp_error *error) {
    size_t size = 0;
    uint8_t *png = rp_png_encode(image, &size);
    const bool saved = rp_file_replace(path, (rp_span){png, size}, RP_CACHED, error);
    free(png);
    return saved;
}

bool rp_pictures_match(const rp_image *a, const rp_image *b) {
    return rp_images_have_one_size(a, b) && rp_difference_measure(a, b).pixels == 0;
}

rp_path rp_capture_path(const char *folder, const char *name) {
    return rp_path_format("%s/%s.png", rp_path_join(folder, RP_CAPTURES_FOLDER).text, name);
}

bool rp_is_capture(const char *name) {
    return name[0] != '.' && rp_text_ends(name, ".png");
}

bool rp_is_picture(const char *path) {
    return rp_file_has_at(path, 0, "\x89PNG");
}
