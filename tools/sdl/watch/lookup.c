#include "watch/lookup.h"

#include "watch/location.h"
#include "watch/spelling.h"

typedef struct request {
    rp_path file;  /* or empty */
    uint64_t line; /* or 0 */
    rp_path full;  /* its scopes and name, joined by "::" */
    rp_path name;
    bool is_qualified;
} request;

/* Of the entries that match a request, only those of the best standing count. */
typedef enum standing { DECLARED, LOCAL, DEFINED, DEFINED_AS_WRITTEN } standing;

typedef struct candidate {
    Dwarf_Die die;
    standing standing;
    storage storage;
    uint64_t address;
} candidate;

typedef struct candidates {
    candidate *items;
    size_t count;
} candidates;

static request parse_request(const char *written) {
    request asked = {.is_qualified = strchr(written, ':') != NULL};
    for (const char *at = written; *at != '\0'; at += strspn(at, ":")) {
        const rp_path part = rp_path_format("%.*s", (int)strcspn(at, ":"), at);
        const bool is_first = at == written;
        at += strcspn(at, ":");
        uint64_t line = 0;
        if (is_first && *at != '\0' && strpbrk(part.text, "./") != NULL) {
            asked.file = part;
        } else if (*at != '\0' && rp_text_to_unsigned(part.text, &line)) {
            asked.line = line;
        } else {
            RP_APPEND(asked.full.text, "%s%s", asked.full.text[0] != '\0' ? "::" : "", part.text);
            asked.name = part;
        }
    }
    return asked;
}

static bool ends_with_part(const char *whole, const char *end, char separator) {
    if (strlen(whole) < strlen(end)) {
        return false;
    }
    const char *tail = whole + strlen(whole) - strlen(end);
    return strcmp(tail, end) == 0 && (tail == whole || tail[-1] == separator);
}

/* The file that was compiled. After -flto only the origin's unit has its name. */
static rp_path file_of(Dwarf_Die variable) {
    Dwarf_Die origin = debug_origin(variable);
    Dwarf_Die unit;
    if (dwarf_diecu(&origin, &unit, NULL, NULL) == NULL || dwarf_diename(&unit) == NULL) {
        dwarf_diecu(&variable, &unit, NULL, NULL);
    }
    const char *name = dwarf_diename(&unit);
    Dwarf_Attribute attribute;
    const char *folder = dwarf_formstring(dwarf_attr_integrate(&unit, DW_AT_comp_dir, &attribute));
    if (name == NULL) {
        return (rp_path){""};
    }
    return name[0] == '/' || folder == NULL ? rp_path_of(name) : rp_path_join(folder, name);
}

static bool is_from(Dwarf_Die variable, const char *file) {
    const char *declared_in = debug_declaring_file(variable);
    file += rp_text_starts(file, "./") ? 2 : 0;
    return ends_with_part(file_of(variable).text, file, '/') ||
           (declared_in != NULL && ends_with_part(declared_in, file, '/'));
}

static const char *variable_name(Dwarf_Die die) {
    const int tag = dwarf_tag(&die);
    return tag == DW_TAG_variable || tag == DW_TAG_member ? dwarf_diename(&die) : NULL;
}

static candidate consider(const debug_info *info, Dwarf_Die die) {
    const location place = location_of(info, die);
    candidate made = {die, DEFINED, place.storage, place.count > 0 ? place.pieces[0].address : 0};
    free(place.pieces);
    if (made.storage == STORAGE_STATIC || made.storage == STORAGE_THREAD) {
        return made;
    }
    if (dwarf_hasattr(&die, DW_AT_declaration)) {
        made.standing = DECLARED;
    } else if (debug_is_in_function(info, die)) {
        made.standing = LOCAL;
    }
    return made;
}

static bool is_external(Dwarf_Die die) {
    return dwarf_hasattr_integrate(&die, DW_AT_external);
}

static bool are_one(const debug_info *info, const candidate *a, const candidate *b) {
    if (a->storage == STORAGE_STATIC && b->storage == STORAGE_STATIC) {
        return a->address == b->address;
    }
    return debug_origin(a->die).addr == debug_origin(b->die).addr ||
           (is_external(a->die) && is_external(b->die) &&
            strcmp(debug_full_name(info, a->die).text, debug_full_name(info, b->die).text) == 0);
}

static void add_candidate(const debug_info *info, candidates *found, candidate added) {
    if (found->count > 0 && added.standing < found->items[0].standing) {
        return;
    }
    if (found->count > 0 && added.standing > found->items[0].standing) {
        found->count = 0;
    }
    for (size_t i = 0; i < found->count; i++) {
        candidate *other = &found->items[i];
        if (added.standing < DEFINED || are_one(info, other, &added)) {
            *other = added.storage < other->storage ? added : *other;
            return;
        }
    }
    *RP_PUSH(found->items, found->count) = added;
}

static candidates find_candidates(const debug_info *info, const char *written) {
    const request asked = parse_request(written);
    candidates found = {0};
    for (size_t i = 0; i < info->entry_count; i++) {
        const Dwarf_Die die = info->entries[i].die;
        const char *name = variable_name(die);
        if (name == NULL || strcmp(name, asked.name.text) != 0) {
            continue;
        }
        const rp_path full = debug_full_name(info, die);
        if (!ends_with_part(full.text, asked.full.text, ':') ||
            (asked.file.text[0] != '\0' && !is_from(die, asked.file.text)) ||
            (asked.line != 0 && debug_number(die, DW_AT_decl_line, 0) != asked.line)) {
            continue;
        }
        candidate one = consider(info, die);
        if (one.standing == DEFINED && asked.is_qualified &&
            strcmp(full.text, asked.full.text) == 0) {
            one.standing = DEFINED_AS_WRITTEN;
        }
        add_candidate(info, &found, one);
    }
    return found;
}

/* The plainest way of writing it that means no other. */
static rp_path spell(const debug_info *info, Dwarf_Die variable) {
    enum { PLAIN, WITH_FILE, WITH_LINE, WITH_FOLDER, WAYS };
    const rp_path full = debug_full_name(info, variable);
    const rp_path file = file_of(variable);
    const uint64_t line = debug_number(variable, DW_AT_decl_line, 0);
    rp_path written = full;
    for (uint32_t way = PLAIN; way < WAYS; way++) {
        const char *place = way == WITH_FOLDER ? file.text : rp_path_name(file.text);
        if (way == WITH_LINE) {
            written = rp_path_format("%s:%" PRIu64 ":%s", place, line, full.text);
        } else if (way != PLAIN) {
            written = rp_path_format("%s:%s", place, full.text);
        }
        const candidates meant = find_candidates(info, written.text);
        free(meant.items);
        if (meant.count == 1) {
            break;
        }
    }
    return written;
}

static bool tell_ambiguous(const debug_info *info, const candidates *found, rp_error *error) {
    enum { MOST_TOLD = 8 };
    rp_error_set(error, RP_USAGE, "%zu variables have that name; write one of", found->count);
    for (size_t i = 0; i < found->count && i < MOST_TOLD; i++) {
        RP_APPEND(error->message, "%s %s", i > 0 ? "," : "", spell(info, found->items[i].die).text);
    }
    RP_APPEND(error->message, "%s", found->count > MOST_TOLD ? ", and so on" : "");
    return false;
}

static bool has_symbol(const debug_info *info, const char *name) {
    for (int i = dwfl_module_getsymtab(info->module) - 1; i > 0; i--) {
        GElf_Sym symbol;
        GElf_Addr address = 0;
        const char *other =
            dwfl_module_getsym_info(info->module, i, &symbol, &address, NULL, NULL, NULL);
        if (other != NULL && GELF_ST_TYPE(symbol.st_info) == STT_OBJECT &&
            strcmp(other, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool tell_missing(const debug_info *info, const char *written, rp_error *error) {
    const request asked = parse_request(written);
    const char *name = asked.name.text;
    const int whole = (int)strcspn(name, ".[-");
    if (whole > 0 && name[whole] != '\0') {
        return RP_FAIL(error, RP_USAGE, "only a whole variable can be watched; write %.*s", whole,
                       name);
    }
    if (!asked.is_qualified && has_symbol(info, name)) {
        return RP_FAIL(error, RP_USAGE, "the file that defines it was built without -g");
    }
    near_names near = {name};
    for (size_t i = 0; i < info->entry_count; i++) {
        const Dwarf_Die die = info->entries[i].die;
        const char *other = variable_name(die);
        if (other != NULL && near_names_would_take(&near, other) &&
            consider(info, die).standing == DEFINED) {
            near_names_add(&near, other);
        }
    }
    rp_error_set(error, RP_USAGE, "the program has no such variable, unless it was optimised away");
    for (size_t i = 0; i < near.count; i++) {
        RP_APPEND(error->message, "%s %s", i > 0 ? "," : "; did you mean", near.items[i]);
    }
    RP_APPEND(error->message, "%s", near.count > 0 ? "?" : "");
    return false;
}

static const char *refusal(const candidate *found) {
    if (found->storage == STORAGE_STATIC) {
        return NULL;
    }
    if (found->storage == STORAGE_THREAD) {
        return "it is thread-local, so it has no one value";
    }
    if (found->standing == LOCAL) {
        return "it is local to a function, or else a static that the optimiser removed";
    }
    if (found->storage == STORAGE_CONSTANT) {
        return "it never changes, so the compiler made it a constant";
    }
    if (found->standing == DECLARED) {
        return "it is only declared here: it is defined in a shared library or a file that was "
               "built without -g, or was optimised away";
    }
    return found->storage == STORAGE_NONE
               ? "the optimiser removed it or made it a constant; " KEEP_IT
               : "the optimiser keeps it in a form that cannot be read; " KEEP_IT;
}

bool lookup_variable(const debug_info *info, const char *written, Dwarf_Die *variable,
                     rp_error *error) {
    const candidates found = find_candidates(info, written);
    bool ok = false;
    if (found.count == 0) {
        tell_missing(info, written, error);
    } else if (found.count > 1) {
        tell_ambiguous(info, &found, error);
    } else if (refusal(found.items) != NULL) {
        rp_error_set(error, RP_USAGE, "%s", refusal(found.items));
    } else {
        *variable = found.items[0].die;
        ok = true;
    }
    free(found.items);
    return ok;
}
