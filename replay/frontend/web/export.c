#include "web/export.h"

#include "capture/hash.h"
#include "format/asset_packs.h"
#include "format/demo.h"
#include "format/zip.h"
#include "web/dense.h"

#include <zlib.h>

#define PAGE_START RP_BYTE_ORDER_MARK "<!doctype html>\n<!-- A Reprise replay"
#define FILES_LINE "<!-- files -->"

enum { LARGEST_MODULE = 256 << 20, LARGEST_PAGE_MIB = 400 /* no browser has longer strings */ };
enum { SHORT_BLOCKS = 6 }; /* zlib's memLevel: a module's parts are unlike each other */

/* page/page.html, with its style and the loader. */
static const char *const page_lines[] = {
#include "page.inc"
};

static const char *const player_lines[] = {
#include "player.inc"
    NULL};

static const char *const worker_lines[] = {
#include "worker.inc"
    NULL};

bool rp_web_is_page_name(const char *path) {
    return rp_text_ends(path, ".html");
}

bool rp_web_is_page(const char *path) {
    rp_buffer start = {0};
    rp_dense_add_text(&start, PAGE_START);
    rp_span found;
    rp_file *file = rp_file_open(path, RP_LINKS_FOLLOWED, RP_UNTOLD);
    const bool is_page = file != NULL && rp_file_read(file, 0, start.size, &found, RP_UNTOLD) &&
                         rp_span_equal(found, rp_span_of(&start));
    rp_file_close(file);
    rp_buffer_free(&start);
    return is_page;
}

/* An installed game has it among its packs, and one in a build folder beside its program. */
static rp_path module_path(const rp_runtime *runtime) {
    const rp_word name = rp_word_format("%s.wasm", runtime->game.id);
    const rp_path beside = rp_path_join(rp_path_parent(rp_path_of_program().text).text, name.text);
    return rp_exists(beside.text) ? beside : rp_installed_path(runtime, name.text);
}

bool rp_web_check_module(const rp_runtime *runtime, rp_error *error) {
    const char *id = runtime->game.id;
    if (runtime->game.driver != NULL) {
        return RP_FAIL(error, RP_ENVIRONMENT,
                       "a page needs the game compiled to WebAssembly, and this one is run by an "
                       "adapter; export a video instead");
    }
    if (!rp_exists(module_path(runtime).text)) {
        return RP_FAIL(error, RP_ENVIRONMENT,
                       "a page needs %s.wasm, which this build lacks. Install " RP_WEB_PACKAGES
                       ", and build the target %s-web that reprise_add_web() makes. In Reprise's "
                       "own folder, tools/web does both",
                       id, id);
    }
    return true;
}

static bool check_demos(const rp_runtime *runtime, const rp_strings *demos, const rp_web_clip *clip,
                        rp_error *error) {
    uint64_t ticks = 0;
    for (size_t i = 0; i < demos->count; i++) {
        rp_demo *demo = rp_demo_open(runtime, demos->items[i], error);
        const bool plays = demo != NULL && rp_demo_has_its_packs(demo, error);
        ticks += plays ? demo->ticks : 0;
        rp_demo_close(demo);
        if (!plays) {
            return false;
        }
    }
    if (ticks == 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "there is no tick to put in a page");
    }
    if (clip != NULL && (clip->from > clip->to || clip->to >= ticks)) {
        return RP_FAIL(error, RP_USAGE, "ticks %u to %u are not within 0 to %" PRIu64, clip->from,
                       clip->to, ticks - 1);
    }
    return true;
}

/* Every attribute is a number or a plain name, so nothing here needs escaping. */
static bool add_file(rp_buffer *page, const char *attributes, rp_span bytes, rp_error *error) {
    if (page->size + (uint64_t)bytes.size > (uint64_t)LARGEST_PAGE_MIB << 20) {
        return RP_FAIL(error, RP_BAD_INPUT, "it would be past the page size limit of %d MiB",
                       LARGEST_PAGE_MIB);
    }
    const rp_path tag =
        rp_path_format("<script type=\"text/plain\" %s data-size=\"%zu\">", attributes, bytes.size);
    rp_dense_add_text(page, tag.text);
    rp_dense_add_bytes(page, bytes);
    rp_dense_add_text(page, "</script>\n");
    return true;
}

static bool add_deflated(rp_buffer *page, const char *attributes, rp_span bytes, rp_error *error) {
    z_stream stream = {.next_in = (Bytef *)bytes.bytes, .avail_in = (uInt)bytes.size};
    const int began = deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS, SHORT_BLOCKS,
                                   Z_DEFAULT_STRATEGY);
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    uint8_t *deflated = stream.next_out = rp_allocate(stream.avail_out, 1);
    if (began != Z_OK || deflate(&stream, Z_FINISH) != Z_STREAM_END) {
        abort(); /* it has room, so memory has run out */
    }
    const bool added = add_file(page, attributes, (rp_span){deflated, stream.total_out}, error);
    deflateEnd(&stream);
    free(deflated);
    return added;
}

static bool add_script(rp_buffer *page, const char *attributes, const char *const *lines,
                       rp_buffer *file, rp_error *error) {
    file->size = 0;
    for (; *lines != NULL; lines++) {
        rp_buffer_add_text(file, "%s\n", *lines);
    }
    return add_deflated(page, attributes, rp_span_of(file), error);
}

static bool add_module(rp_buffer *page, const rp_runtime *runtime, rp_buffer *file,
                       rp_error *error) {
    const rp_path path = module_path(runtime);
    if (!rp_file_load(path.text, RP_LINKS_FOLLOWED, LARGEST_MODULE, "module size", file, error)) {
        error->status = RP_ENVIRONMENT;
        return false;
    }
    if (file->size < sizeof "asm" || memcmp(file->bytes, "\0asm", sizeof "asm") != 0) {
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: it is not WebAssembly; build it again",
                       path.text);
    }
    return add_deflated(page, "id=\"module\"", rp_span_of(file), error);
}

/* Demos know a pack by the hash of its own file. */
static bool add_pack(rp_buffer *page, const rp_runtime *runtime, uint32_t pack, rp_span file,
                     rp_error *error) {
    const rp_path attributes =
        rp_path_format("data-pack=\"%s\" data-hash=\"%s\"", runtime->pack_names[pack],
                       rp_word_hex(rp_hash(file.bytes, file.size, 0)).text);
    uint8_t *smaller = rp_allocate(file.size, 1);
    size_t size = 0;
    if (runtime->game.shrink_pack != NULL) {
        rp_runtime_beat(runtime);
        size = runtime->game.shrink_pack(file.bytes, file.size, smaller);
        rp_runtime_beat(runtime);
        assert(size <= file.size);
    }
    const bool added =
        add_file(page, attributes.text, size > 0 ? (rp_span){smaller, size} : file, error);
    free(smaller);
    return added;
}

static bool add_packs(rp_buffer *page, const rp_runtime *runtime, rp_buffer *file,
                      rp_error *error) {
    for (uint32_t pack = 0; pack < runtime->pack_count; pack++) {
        if ((runtime->missing_packs >> pack & 1U) == 0 &&
            !(rp_pack_file_load(runtime, pack, file, error) &&
              add_pack(page, runtime, pack, rp_span_of(file), error))) {
            return false;
        }
    }
    return true;
}

static bool add_demos(rp_buffer *page, const rp_strings *demos, const rp_web_clip *clip,
                      rp_buffer *file, rp_error *error) {
    rp_word attributes = {"id=\"demos\""};
    if (clip != NULL) {
        RP_APPEND(attributes.text, " data-from=\"%u\" data-to=\"%u\"", clip->from, clip->to);
    }
    const rp_path scratch = rp_folder_temporary_name();
    const rp_path zip = rp_path_join(scratch.text, "demos.zip");
    const bool added = rp_folder_make_private(scratch.text, error) &&
                       rp_zip_write(zip.text, demos, (rp_zip_plan){.for_page = true}, error) &&
                       rp_file_load(zip.text, RP_LINKS_REFUSED, (size_t)LARGEST_PAGE_MIB << 20,
                                    "page size", file, error) &&
                       add_file(page, attributes.text, rp_span_of(file), error);
    rp_remove(scratch.text);
    return added;
}

bool rp_web_export(const rp_runtime *runtime, const rp_strings *demos, const rp_web_clip *clip,
                   const char *path, rp_error *error) {
    rp_buffer page = {0};
    rp_buffer file = {0};
    bool going = rp_web_check_module(runtime, error) && check_demos(runtime, demos, clip, error);
    rp_dense_add_text(&page, RP_BYTE_ORDER_MARK);
    for (size_t i = 0; going && i < RP_COUNT(page_lines); i++) {
        if (strcmp(page_lines[i], FILES_LINE) != 0) {
            rp_dense_add_text(&page, page_lines[i]);
            rp_dense_add_text(&page, "\n");
            continue;
        }
        going = add_script(&page, "id=\"player\"", player_lines, &file, error) &&
                add_script(&page, "id=\"worker\"", worker_lines, &file, error) &&
                add_module(&page, runtime, &file, error) &&
                add_packs(&page, runtime, &file, error) &&
                add_demos(&page, demos, clip, &file, error);
    }
    going = going && rp_file_replace(path, rp_span_of(&page), RP_CACHED, error);
    rp_buffer_free(&file);
    rp_buffer_free(&page);
    return going;
}
