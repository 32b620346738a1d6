/* Frames as PNG files. */
#pragma once

#include "capture/image.h"
#include "platform/platform.h"

bool rp_picture_decode(const char *name, rp_span file, rp_image *image, rp_error *error);
bool rp_picture_load(const char *path, rp_links links, rp_image *image, rp_error *error);
bool rp_picture_save(const char *path, const rp_image *image, rp_error *error);

/* Whether the file starts as a PNG does. */
bool rp_is_picture(const char *path);

/* Whether they have one size, and the same colour in every pixel. */
bool rp_pictures_match(const rp_image *a, const rp_image *b);

/* Where the golden case in `folder` keeps a capture. */
rp_path rp_capture_path(const char *folder, const char *name);

/* Whether a file in captures/ is one, and not something that a file manager left there. */
bool rp_is_capture(const char *name);
