/* Changing a profile's demos: notes, keeping and deleting. */
#pragma once

#include "viewer/demo_list.h"

bool rp_demo_list_set_notes(rp_demo_list *listing, size_t index, const rp_notes *notes,
                            rp_error *error);

/* A kept demo cannot be deleted. */
bool rp_demo_list_set_kept(rp_demo_list *listing, size_t index, bool kept, rp_error *error);

/* Copies a demo into a profile, apart from the demos played there so that it can never be taken for
 * lost progress. */
bool rp_demo_list_keep_copy(const rp_demo_list *listing, size_t index, const char *profile,
                            rp_path *copy, rp_error *error);

bool rp_demo_list_is_in_use(const rp_demo_list *listing, size_t index);
bool rp_demo_list_may_delete(rp_demo_list *listing, size_t index, rp_error *error);
bool rp_demo_list_delete(rp_demo_list *listing, size_t index, rp_error *error);
