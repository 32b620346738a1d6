#include "watch/debug_info.h"

enum { MOST_NESTING = 64, MOST_ORIGINS = 8 };

/* libdwfl would also ask the servers that this variable lists. */
static int find_on_disk(Dwfl_Module *module, void **context, const char *name, Dwarf_Addr base,
                        const char *file, const char *link, GElf_Word checksum, char **found) {
    static const char variable[] = "DEBUGINFOD_URLS";
    const char *value = getenv(variable);
    char *servers = value != NULL ? rp_duplicate(value) : NULL;
    unsetenv(variable);
    const int opened =
        dwfl_standard_find_debuginfo(module, context, name, base, file, link, checksum, found);
    if (servers != NULL) {
        setenv(variable, servers, 1);
    }
    free(servers);
    return opened;
}

bool debug_reference(Dwarf_Die die, uint32_t attribute, Dwarf_Die *target) {
    Dwarf_Attribute found;
    return dwarf_formref_die(dwarf_attr_integrate(&die, attribute, &found), target) != NULL;
}

uint64_t debug_number(Dwarf_Die die, uint32_t attribute, uint64_t otherwise) {
    Dwarf_Attribute found;
    Dwarf_Word number = 0;
    return dwarf_formudata(dwarf_attr_integrate(&die, attribute, &found), &number) == 0 ? number
                                                                                        : otherwise;
}

static bool is_record(int tag) {
    return tag == DW_TAG_structure_type || tag == DW_TAG_class_type || tag == DW_TAG_union_type;
}

static void index_children(debug_info *info, Dwarf_Die *parent, const void *scope, uint32_t depth) {
    Dwarf_Die die;
    for (int ended = dwarf_child(parent, &die); ended == 0 && depth < MOST_NESTING;
         ended = dwarf_siblingof(&die, &die)) {
        const int tag = dwarf_tag(&die);
        const bool is_type = is_record(tag) || tag == DW_TAG_enumeration_type;
        const bool is_scope = is_record(tag) || tag == DW_TAG_namespace || tag == DW_TAG_subprogram;
        const bool is_declared = dwarf_hasattr(&die, DW_AT_declaration);
        /* Before DWARF 5, a static member is a member that is only declared. */
        if (is_type || is_scope || tag == DW_TAG_variable ||
            (tag == DW_TAG_member && is_declared)) {
            *RP_PUSH(info->entries, info->entry_count) = (debug_entry){die, scope};
        }
        if (is_type && !is_declared && dwarf_diename(&die) != NULL) {
            *RP_PUSH(info->types, info->type_count) = (debug_type){dwarf_diename(&die), die};
        }
        if (is_scope || tag == DW_TAG_lexical_block) {
            index_children(info, &die, is_scope ? die.addr : scope, depth + 1);
        }
    }
}

static void index_units(debug_info *info, Dwarf *dwarf) {
    Dwarf_CU *unit = NULL;
    uint8_t kind = 0;
    Dwarf_Die root;
    Dwarf_Die split;
    while (dwarf != NULL && dwarf_get_units(dwarf, unit, &unit, NULL, &kind, &root, &split) == 0) {
        Dwarf_Die *top = kind == DW_UT_skeleton ? &split : &root;
        if (top->addr != NULL) {
            index_children(info, top, NULL, 0);
        }
    }
}

static int by_place(const void *a, const void *b) {
    const uintptr_t first = (uintptr_t)((const debug_entry *)a)->die.addr;
    const uintptr_t second = (uintptr_t)((const debug_entry *)b)->die.addr;
    return (first > second) - (first < second);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const debug_type *)a)->name, ((const debug_type *)b)->name);
}

/* -g1 and -gline-tables-only describe none. */
static bool describes_variables(const debug_info *info) {
    for (size_t i = 0; i < info->entry_count; i++) {
        Dwarf_Die die = info->entries[i].die;
        if (dwarf_tag(&die) == DW_TAG_variable && dwarf_hasattr(&die, DW_AT_type)) {
            return true;
        }
    }
    return false;
}

bool debug_info_open(debug_info *info, const char *program, rp_error *error) {
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = find_on_disk,
                                             .section_address = dwfl_offline_section_address};
    *info = (debug_info){dwfl_begin(&callbacks)};
    info->module = dwfl_report_elf(info->session, program, program, -1, 0, true);
    if (info->module == NULL) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s: its variables cannot be watched: %s", program,
                       dwfl_errmsg(-1));
    }
    dwfl_report_end(info->session, NULL, NULL);
    Dwarf_Addr bias = 0;
    Dwarf *dwarf = dwfl_module_getdwarf(info->module, &bias);
    info->bias = bias;
    index_units(info, dwarf);
    index_units(info, dwarf_getalt(dwarf)); /* what dwz found in several programs */
    if (!describes_variables(info)) {
        return RP_FAIL(error, RP_BAD_INPUT,
                       "%s: it has no debug information about variables, which --watch needs; "
                       "build it with -g, and do not strip it",
                       program);
    }
    qsort(info->entries, info->entry_count, sizeof *info->entries, by_place);
    if (info->type_count > 0) {
        qsort(info->types, info->type_count, sizeof *info->types, by_name);
    }
    return true;
}

void debug_info_close(debug_info *info) {
    free(info->entries);
    free(info->types);
    dwfl_end(info->session);
}

Dwarf_Die debug_origin(Dwarf_Die die) {
    for (uint32_t step = 0; step < MOST_ORIGINS; step++) {
        Dwarf_Attribute link;
        Dwarf_Die origin;
        if ((dwarf_attr(&die, DW_AT_abstract_origin, &link) == NULL &&
             dwarf_attr(&die, DW_AT_specification, &link) == NULL) ||
            dwarf_formref_die(&link, &origin) == NULL) {
            break;
        }
        die = origin;
    }
    return die;
}

static const debug_entry *entry_at(const debug_info *info, const void *place) {
    const debug_entry key = {.die.addr = (void *)place};
    return bsearch(&key, info->entries, info->entry_count, sizeof key, by_place);
}

/* Clang leaves the statics of an inlined function in one that has no name. Theirs is the last
 * that begins above them. */
static Dwarf_Die function_above(const debug_info *info, Dwarf_Die variable, Dwarf_Die nameless) {
    const uint64_t file = debug_number(variable, DW_AT_decl_file, 0);
    const uint64_t line = debug_number(variable, DW_AT_decl_line, 0);
    Dwarf_Die nearest = nameless;
    for (size_t i = 0; i < info->entry_count; i++) {
        Dwarf_Die die = info->entries[i].die;
        if (die.cu != variable.cu || dwarf_tag(&die) != DW_TAG_subprogram ||
            dwarf_hasattr(&die, DW_AT_declaration)) {
            continue;
        }
        const uint64_t begins = debug_number(die, DW_AT_decl_line, UINT64_MAX);
        if (debug_number(die, DW_AT_decl_file, 0) == file && begins <= line &&
            begins > debug_number(nearest, DW_AT_decl_line, 0)) {
            nearest = die;
        }
    }
    return nearest;
}

static bool leave_scope(const debug_info *info, Dwarf_Die *die) {
    const debug_entry *entry = entry_at(info, debug_origin(*die).addr);
    const debug_entry *around = entry != NULL ? entry_at(info, entry->scope) : NULL;
    if (around == NULL) {
        return false;
    }
    Dwarf_Die scope = around->die;
    const bool is_nameless =
        dwarf_tag(&scope) == DW_TAG_subprogram && dwarf_diename(&scope) == NULL;
    *die = is_nameless ? function_above(info, *die, scope) : scope;
    return true;
}

/* With -fdebug-types-section, a unit has only a stand-in for each type. */
static Dwarf_Die without_stand_in(Dwarf_Die die) {
    Dwarf_Die type;
    return debug_reference(die, DW_AT_signature, &type) ? type : die;
}

rp_path debug_full_name(const debug_info *info, Dwarf_Die die) {
    rp_path full = {""};
    uint32_t depth = 0;
    do {
        die = without_stand_in(die);
        const char *name = dwarf_diename(&die);
        if (name != NULL) {
            full = rp_path_format("%s%s%s", name, full.text[0] != '\0' ? "::" : "", full.text);
        }
    } while (depth++ < MOST_NESTING && leave_scope(info, &die));
    return full;
}

bool debug_is_in_function(const debug_info *info, Dwarf_Die die) {
    return leave_scope(info, &die) && dwarf_tag(&die) == DW_TAG_subprogram;
}

/* dwarf_decl_file of libdw 0.188 aborts after -gsplit-dwarf. */
const char *debug_declaring_file(Dwarf_Die die) {
    Dwarf_Attribute attribute;
    Dwarf_Word index = 0;
    Dwarf_Die unit;
    Dwarf_Files *files = NULL;
    if (dwarf_formudata(dwarf_attr_integrate(&die, DW_AT_decl_file, &attribute), &index) != 0 ||
        dwarf_cu_die(attribute.cu, &unit, NULL, NULL, NULL, NULL, NULL, NULL) == NULL ||
        dwarf_getsrcfiles(&unit, &files, NULL) != 0) {
        return NULL;
    }
    return dwarf_filesrc(files, (size_t)index, NULL, NULL);
}

static size_t first_type_named(const debug_info *info, const char *name) {
    size_t low = 0;
    for (size_t high = info->type_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(info->types[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool are_alike(Dwarf_Die a, Dwarf_Die b) {
    return dwarf_bytesize(&a) == dwarf_bytesize(&b) &&
           debug_number(a, DW_AT_decl_line, 0) == debug_number(b, DW_AT_decl_line, 0);
}

bool debug_define(const debug_info *info, Dwarf_Die *type) {
    *type = without_stand_in(*type);
    if (!dwarf_hasattr(type, DW_AT_declaration)) {
        return true;
    }
    const char *name = dwarf_diename(type);
    if (name == NULL) {
        return false;
    }
    const rp_path full = debug_full_name(info, *type);
    const debug_type *found = NULL;
    for (size_t i = first_type_named(info, name);
         i < info->type_count && strcmp(info->types[i].name, name) == 0; i++) {
        const debug_type *other = &info->types[i];
        if ((found != NULL && are_alike(found->die, other->die)) ||
            strcmp(debug_full_name(info, other->die).text, full.text) != 0) {
            continue;
        }
        if (found != NULL) {
            return false;
        }
        found = other;
    }
    if (found != NULL) {
        *type = found->die;
    }
    return found != NULL;
}
