/* Zips, with every CRC taken as right. Whatever would be made outside the folder is a fault. */
#include "fuzz/harness.h"

#include "base/memory.h"
#include "format/corpus.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <string.h>

int __real_unzCloseCurrentFile(unzFile zip);
int __wrap_unzCloseCurrentFile(unzFile zip);
rp_file *__real_rp_file_create(const char *path, rp_error *error);
rp_file *__wrap_rp_file_create(const char *path, rp_error *error);
bool __real_rp_folder_make(const char *path, rp_error *error);
bool __wrap_rp_folder_make(const char *path, rp_error *error);

int __wrap_unzCloseCurrentFile(unzFile zip) {
    const int result = __real_unzCloseCurrentFile(zip);
    return result == UNZ_CRCERROR ? UNZ_OK : result;
}

static const char *within(const char *path) {
    require(rp_text_starts(path, scratch_path("unpacked/zip-").text) &&
                strstr(rp_path_format("%s/", path).text, "/../") == NULL,
            path);
    return path;
}

rp_file *__wrap_rp_file_create(const char *path, rp_error *error) {
    return __real_rp_file_create(within(path), error);
}

bool __wrap_rp_folder_make(const char *path, rp_error *error) {
    return __real_rp_folder_make(within(path), error);
}

static void close_and_add(zipFile zip, const char *path) {
    require(zipClose(zip, "a comment") == ZIP_OK, path);
    rp_buffer contents = read_file(path);
    add_seed(NULL, 0, rp_span_of(&contents));
    rp_buffer_free(&contents);
}

static void add_zip(int method, int zip64) {
    static const char *const names[] = {"a/",           "a/0001/demo.json",     "a/script.txt",
                                        "a/notes.txt",  "a/0001/snapshots/key", "a/captures/b.png",
                                        "__MACOSX/._a", "b\\.\\inputs.txt",     "c/.-/hashes.bin"};
    const rp_path path = scratch_path("seed.zip");
    zipFile zip = zipOpen64(path.text, APPEND_STATUS_CREATE);
    static const uint8_t zip64_size[] = {1, 0, 8, 0, 3, 0, 0, 0, 0, 0, 0, 0};
    for (size_t i = 0; i < RP_COUNT(names); i++) {
        zipOpenNewFileInZip64(zip, names[i], NULL, NULL, 0, zip64_size,
                              zip64 ? sizeof zip64_size : 0, NULL, method, Z_BEST_SPEED, zip64);
        zipWriteInFileInZip(zip, names[i], (uint32_t)i);
    }
    close_and_add(zip, path.text);
}

static void add_zip_of_last_zip(void) {
    const rp_path path = scratch_path("seed.zip");
    rp_buffer inner = read_file(path.text);
    zipFile zip = zipOpen64(path.text, APPEND_STATUS_CREATE);
    zipOpenNewFileInZip(zip, "../inner.zip", NULL, NULL, 0, NULL, 0, NULL, 0, 0);
    zipWriteInFileInZip(zip, inner.bytes, (uint32_t)inner.size);
    close_and_add(zip, path.text);
    rp_buffer_free(&inner);
}

void add_seeds(void) {
    add_zip(0, 0);
    add_zip_of_last_zip();
    add_zip(Z_DEFLATED, 0);
    add_zip(Z_DEFLATED, 1);
}

void try_input(rp_span input) {
    const rp_path path = scratch_path("report.zip");
    write_file(path.text, input);
    rp_corpus corpus = {scratch_path("unpacked")};
    rp_corpus_add(&corpus, path.text);
    require(corpus.count > 0, "it was neither read nor refused");
    for (size_t i = 0; i < corpus.count; i++) {
        const rp_error *fault = corpus.cases[i].fault;
        if (fault != NULL) {
            rp_error shown;
            rp_error_set(&shown, fault->status, "%s",
                         rp_corpus_shown(&corpus, fault->message).text);
            require_refusal(&shown, path.text);
        }
    }
    require(rp_remove(corpus.scratch.text), "what was unpacked cannot be removed");
    rp_corpus_free(&corpus);
}
