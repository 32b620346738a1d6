/* Talking to the user. Text from files is printed as text: no byte in it can steer a terminal. */
#pragma once

#include "check/telling.h"
#include "check/trial.h"
#include "cli/command.h"
#include "report/output.h"

/* Each prints one line. */
void rp_say(const rp_cli *cli, const char *format, ...) RP_PRINTF(2);
void rp_say_warning(const rp_cli *cli, const char *format, ...) RP_PRINTF(2);
void rp_say_advice(const rp_cli *cli, const char *advice);
void rp_say_error(const rp_cli *cli, const rp_error *error);

/* A line that starts with a word in a column of its own, coloured by `status` on a terminal. */
void rp_say_result(const rp_cli *cli, const char *word, rp_status status, const char *format, ...)
    RP_PRINTF(4);

void rp_say_warnings(const rp_cli *cli, const char *path, const rp_warnings *warnings);

/* Shows on a terminal only, until the next line of any kind. */
void rp_say_progress(const char *format, ...) RP_PRINTF(1);
void rp_say_shrinking(size_t events_left, uint32_t trials);

/* The lines that explain it, indented. */
void rp_say_verdict(const rp_cli *cli, const rp_verdict *verdict);

/* The same for how some input ended: at the goal `until` if that is not NULL, or else in failure.
 */
void rp_say_trial(const rp_cli *cli, const rp_trial_result *result, const char *until);

/* Its lines, indented, among the results or else on standard error. */
void rp_say_stack(const rp_cli *cli, const rp_stack *stack, bool is_error);
