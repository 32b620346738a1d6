/* A program's debug information, with an index of the entries that have or give a name. */
#pragma once

#include "base/base.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>

typedef struct debug_entry {
    Dwarf_Die die;
    const void *scope; /* the `addr` of the namespace, class or function around it, or NULL */
} debug_entry;

typedef struct debug_type {
    const char *name;
    Dwarf_Die die;
} debug_type;

typedef struct debug_info {
    Dwfl *session;
    Dwfl_Module *module;
    uint64_t bias; /* from the addresses in it to those in the program's file */
    debug_entry *entries;
    size_t entry_count;
    debug_type *types; /* that are defined, in the order of their names */
    size_t type_count;
} debug_info;

/* It is to be closed even if this fails. */
bool debug_info_open(debug_info *info, const char *program, rp_error *error);
void debug_info_close(debug_info *info);

/* The entry that this one completes or is a copy of; otherwise itself. */
Dwarf_Die debug_origin(Dwarf_Die die);

/* Its name, after those of the namespaces, classes and function around it: "game::Hero::count". */
rp_path debug_full_name(const debug_info *info, Dwarf_Die die);

bool debug_is_in_function(const debug_info *info, Dwarf_Die die);

/* NULL if it is not known. */
const char *debug_declaring_file(Dwarf_Die die);

/* Replaces a type that is only declared with its definition. Fails if the program has none, or
 * several that differ. */
bool debug_define(const debug_info *info, Dwarf_Die *type);

/* These read an attribute, which may be its origin's. */
bool debug_reference(Dwarf_Die die, uint32_t attribute, Dwarf_Die *target);
uint64_t debug_number(Dwarf_Die die, uint32_t attribute, uint64_t otherwise);
