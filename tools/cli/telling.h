/* A verdict in words, and as JSON. The terminal, JUnit and the report all tell it the same way. */
#ifndef RP_CLI_TELLING_H
#define RP_CLI_TELLING_H

#include "check/verdict.h"
#include "cli/command.h"

/* "tick 1312 (0:21.87)" */
rp_word rp_tell_tick(const rp_cli *cli, uint32_t tick);

/* A field's value without JSON's quotes. */
rp_word rp_tell_value(const rp_literal *value);

/* Adds the lines that explain a verdict; none if it is ok. The first stands for them all. */
void rp_tell(const rp_cli *cli, const rp_verdict *verdict, bool with_fields, rp_strings *lines);

/* What this build has and the recording does not; empty if there is nothing. */
rp_path rp_tell_unchecked(const rp_verdict *verdict);

/* Prints those lines, indented. */
void rp_say_verdict(const rp_cli *cli, const rp_verdict *verdict);

json_t *rp_verdict_json(const rp_cli *cli, const char *path, const rp_verdict *verdict);

#endif
