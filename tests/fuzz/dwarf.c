/* A program's debug information. The input names a variable, and changes bytes in the DWARF of a
 * small program. What can be watched is then read from a memory that is the input over and over. */
#include "fuzz/harness.h"

#include "schema/table.h"
#include "watch/watch.h"

#include <elf.h>

#define WATCHED_PROGRAM BUILD_FOLDER "/tests/fuzz/watched"

enum { PLACE_SIZE = 2, MOST_READ = 1 << 20 };

static rp_buffer original;
static Elf64_Shdr sections[2];

static void load_original(void) {
    static const char *const names[] = {".debug_info", ".debug_abbrev", NULL};
    original = read_file(WATCHED_PROGRAM);
    const Elf64_Ehdr *head = (const void *)original.bytes;
    const Elf64_Shdr *all = (const void *)(original.bytes + head->e_shoff);
    for (size_t i = 0; i < head->e_shnum; i++) {
        const uint8_t *name = original.bytes + all[head->e_shstrndx].sh_offset + all[i].sh_name;
        const int32_t found = rp_names_find(names, (const char *)name);
        if (found >= 0) {
            sections[found] = all[i];
        }
    }
    require(sections[0].sh_size > 0 && sections[1].sh_size > 0, "the program has no DWARF");
}

void add_seeds(void) {
    static const char *const names[] = {"numbers", "bits",   "modes",  "cube",         "texts",
                                        "mixed",   "player", "secret", "kinds.c:party"};
    for (size_t i = 0; i < RP_COUNT(names); i++) {
        add_seed(NULL, 0, rp_span_of_text(rp_word_format("%s\n\1\1", names[i]).text));
    }
}

static bool read_memory(void *context, uint64_t address, void *bytes, size_t size) {
    const rp_span *memory = context;
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)bytes)[i] = memory->bytes[(address + i) % memory->size];
    }
    return address % 7 != 0;
}

static void read_value(const watch *watched, rp_span memory) {
    const rp_type *type = watch_type(watched);
    void *value = rp_allocate(1, type->size);
    rp_flaw flaw;
    if (type->size <= MOST_READ) {
        watch_read(watched, &(watch_memory){read_memory, &memory}, value);
        require(rp_value_check(type, value, &flaw), flaw.path.text);
    }
    free(value);
}

/* Each change is a place within the two sections, and a byte to add there. */
static void write_changed(const char *path, rp_span changes) {
    rp_buffer changed = {0};
    rp_buffer_add(&changed, original.bytes, original.size);
    while (changes.size > PLACE_SIZE) {
        const uint64_t at =
            rp_span_take_number(&changes, PLACE_SIZE) % (sections[0].sh_size + sections[1].sh_size);
        const bool is_second = at >= sections[0].sh_size;
        changed.bytes[sections[is_second].sh_offset + at - (is_second ? sections[0].sh_size : 0)] +=
            (uint8_t)rp_span_take_number(&changes, 1);
    }
    write_file(path, rp_span_of(&changed));
    rp_buffer_free(&changed);
}

void try_input(rp_span input) {
    if (original.size == 0) {
        load_original();
    }
    const rp_span memory = input;
    const rp_path path = scratch_path("program");
    rp_path name = rp_span_take_line(&input);
    write_changed(path.text, input);
    rp_error error = {RP_OK};
    watch *watched = watch_open(path.text, &(rp_strings){&(char *){name.text}, 1}, &error);
    require(watched != NULL || error.message[0] != '\0', "a refusal has no cause");
    if (watched != NULL) {
        read_value(watched, memory);
    }
    watch_free(watched);
}
