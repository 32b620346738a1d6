/* States that play would seldom reach, made from one that it did by changing a single field. */
#pragma once

#include "sim/session.h"

/* Gives each enum, flag and ranged number of the scene and its effects other values in turn, and
 * shows `visit` each variant that is still valid. The session is as it was afterwards. */
void variants_visit(rp_session *session, void (*visit)(rp_session *session));
