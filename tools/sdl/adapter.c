#include "sdl/adapter.h"

#include "sdl/controls.h"
#include "sdl/driver.h"

#include <elf.h>
#include <unistd.h>

enum { MOST_PROGRAM_SIZE = 2000 << 20 };

static const rp_field window_fields[] = {RP_FIELD(window_state, width),
                                         RP_FIELD(window_state, height)};
static const rp_type window_type = RP_TYPE(window_state, window_fields);

/* Debian keeps games in a folder that is not on every PATH. */
static rp_path find_program(const char *name) {
    const char *search = getenv("PATH");
    const rp_path folders =
        rp_path_format("%.1900s:/usr/local/games:/usr/games", search != NULL ? search : "");
    for (const char *at = folders.text; strchr(name, '/') == NULL && *at != '\0';) {
        const int length = (int)strcspn(at, ":");
        const rp_path path = rp_path_format("%.*s/%s", length, at, name);
        if (length > 0 && rp_entry_kind_of(path.text, RP_LINKS_FOLLOWED) == RP_ENTRY_FILE &&
            access(path.text, X_OK) == 0) {
            return path;
        }
        at += length + (at[length] == ':');
    }
    return rp_path_of(name);
}

static const char *mistake_in(rp_span file) {
    if (rp_span_starts(file, "#!")) {
        return NULL;
    }
    Elf64_Ehdr head = {0};
    if (file.size < sizeof head || !rp_span_starts(file, ELFMAG)) {
        return "it is not a Linux program";
    }
    memcpy(&head, file.bytes, sizeof head);
    if (head.e_ident[EI_CLASS] != ELFCLASS64) {
        return "it is a 32-bit program, so Reprise's library cannot load into it";
    }
    rp_span_take(&file, head.e_phoff);
    for (size_t i = 0; i < head.e_phnum && file.size >= sizeof(Elf64_Phdr); i++) {
        Elf64_Phdr segment;
        RP_TAKE_INTO(&file, segment);
        if (segment.p_type == PT_INTERP) {
            return NULL;
        }
    }
    return "it is linked statically, so Reprise's library cannot load into it";
}

static bool open_program(adapter *made, char **arguments, rp_error *error) {
    const rp_path path = find_program(arguments[0]);
    if (strchr(path.text, '/') == NULL) {
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: there is no such program on the PATH%s",
                       path.text,
                       rp_exists(path.text) ? "; for the one here, put ./ before it" : "");
    }
    if (!rp_file_load(path.text, RP_LINKS_FOLLOWED, MOST_PROGRAM_SIZE, "program size", &made->file,
                      error)) {
        error->status = RP_ENVIRONMENT;
        return false;
    }
    const char *mistake =
        access(path.text, X_OK) != 0 ? "it is not executable" : mistake_in(rp_span_of(&made->file));
    if (mistake != NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s cannot be replayed: %s", path.text, mistake);
    }
    made->ran = (program){path, arguments, places_find(path.text),
                          rp_span_starts(rp_span_of(&made->file), "#!")};
    return true;
}

/* Replaying on another build is how a change is tested, so either may differ. A folder is left out
 * of each argument, as it may hold the player's name, and its file is named by hash anyway. */
static void name_sources(adapter *made) {
    for (char **word = made->ran.arguments + 1; *word != NULL; word++) {
        rp_buffer_add_text(&made->arguments, "%s%s", made->arguments.size > 0 ? " " : "",
                           rp_path_name(*word));
    }
    rp_buffer_add(&made->arguments, "", 1);
    const char *name = rp_path_name(made->ran.path.text);
    made->sources[0] = (rp_source){"program", name, made->file.bytes, made->file.size, true};
    made->sources[1] = (rp_source){"arguments", (const char *)made->arguments.bytes,
                                   made->arguments.bytes, made->arguments.size, true};
    made->game.sources = made->sources;
    made->game.title = name;
}

static void describe_state(adapter *made) {
    const rp_type *variables = watch_type(made->watched);
    const size_t own = _Alignof(window_state);
    const size_t alignment = variables->alignment > own ? variables->alignment : own;
    made->window_offset = (variables->size + own - 1) / own * own;
    const size_t end = made->window_offset + sizeof(window_state);
    rp_field *fields = rp_allocate(variables->field_count + 1, sizeof *fields);
    for (size_t i = 0; i < variables->field_count; i++) {
        fields[i] = variables->fields[i];
    }
    fields[variables->field_count] = (rp_field){"sdl", RP_KIND_STRUCT, made->window_offset,
                                                sizeof(window_state), .type = &window_type};
    made->state = (rp_type){"watched", (end + alignment - 1) / alignment * alignment, alignment,
                            fields, variables->field_count + 1};
    made->game.state = &made->state;
}

bool adapter_open(adapter *made, char **arguments, rp_error *error) {
    made->game = driver_outline;
    controls_describe(&made->game);
    if (arguments[0] != NULL && !open_program(made, arguments, error)) {
        return false;
    }
    made->watched = watch_open(made->ran.path.text,
                               arguments[0] != NULL ? made->variables : &(rp_strings){0}, error);
    if (made->watched == NULL) {
        return false;
    }
    if (arguments[0] != NULL) {
        name_sources(made);
    } else {
        made->game.version = REPRISE_VERSION; /* no demo has it, so none warns after an update */
    }
    describe_state(made);
    return true;
}

void adapter_free(adapter *made) {
    checkpoints_free(&made->kept);
    if (made->watched != NULL) {
        watch_free(made->watched);
    }
    free((void *)made->state.fields);
    rp_buffer_free(&made->file);
    rp_buffer_free(&made->arguments);
}
