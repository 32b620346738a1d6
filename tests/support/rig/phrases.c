#include "rig/phrases.h"

#include <ctype.h>
#include <link.h>
#include <stdbool.h>
#include <string.h>
#include <sys/auxv.h>

extern const char __ehdr_start[]; /* where the program was loaded */

/* The constants that need relocating, or those that do not. */
static bool is_in_segment(const void *place, uint32_t type) {
    const ElfW(Phdr) *segments =
        (const void *)(__ehdr_start + ((const ElfW(Ehdr) *)(const void *)__ehdr_start)->e_phoff);
    const uintptr_t offset = (uintptr_t)place - (uintptr_t)__ehdr_start;
    for (size_t i = 0; i < getauxval(AT_PHNUM); i++) {
        if (segments[i].p_type == type && segments[i].p_flags == PF_R &&
            offset - segments[i].p_vaddr < segments[i].p_memsz) {
            return true;
        }
    }
    return false;
}

/* The sanitizer would object to reading between the variables. */
static __attribute__((no_sanitize("address"))) bool is_text(const char *text, bool russian) {
    bool cyrillic = false;
    const unsigned char *at = (const unsigned char *)text;
    for (; is_in_segment(at, PT_LOAD) && (*at >= ' ' || *at == '\n' || *at == '\t'); at++) {
        cyrillic = cyrillic || ((*at == 0xD0 || *at == 0xD1) && at[1] >= 0x80 && at[1] < 0xC0);
    }
    return is_in_segment(at, PT_LOAD) && *at == '\0' && cyrillic == russian;
}

__attribute__((no_sanitize("address"))) void phrases_visit(void (*visit)(const phrase *found)) {
    const char *const *word = (const void *)__ehdr_start;
    while (!is_in_segment(word, PT_GNU_RELRO)) {
        word++;
    }
    for (; is_in_segment(word + 1, PT_GNU_RELRO); word++) {
        const phrase found = {{word[0], word[1]}};
        if (is_text(word[0], false) &&
            (word[1] == NULL ? isupper((unsigned char)word[0][0]) && strchr(word[0], ' ') != NULL &&
                                   strchr(word[0], ':') == NULL
                             : is_text(word[1], true))) {
            visit(&found);
        }
    }
}
