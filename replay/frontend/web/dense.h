/* A page is UTF-16, the lower byte first, since nearly any two bytes are then a character. So its
 * files grow by a sixtieth, where UTF-8 would cost a seventh and Base64 a third. Its byte order
 * mark overrules whatever encoding a server claims. */
#pragma once

#include "base/base.h"

#define RP_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Adds UTF-8 text to a page. */
void rp_dense_add_text(rp_buffer *page, const char *text);

/* Adds bytes as text that can stand within a <script>. page/dense.mjs reads it.
 *
 * Each two bytes are the character of that number, and zeros follow the last byte. Two ranges
 * cannot stand for themselves: the 64 lowest, with NUL, CR and '<', and then the surrogates. The
 * Nth of all those and the byte after it are the one character 0x10000 + 256 * N + that byte. */
void rp_dense_add_bytes(rp_buffer *page, rp_span bytes);
