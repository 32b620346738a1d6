/* The variables of small programs, built in many ways and read while they run. */
/* Heavy: it needs other compilers. */
#include "drivers/drivers.h"
#include "kite/kite.h"
#include "schema/print.h"
#include "schema/table.h"
#include "schema/value.h"
#include "sim/condition.h"
#include "sim/view.h"
#include "support/check.h"
#include "watch/watch.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#define FOLDER BUILD_FOLDER "/tests/watched"
#define SOURCES SOURCE_FOLDER "/tests/fixtures/watched"
#define IN_C "kinds.c statics.c"
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The first is not optimised. The long form has them all. */
static const char *const builds[] = {
    "gcc -O0 -g",
    "gcc -O3 -gdwarf-4 -fno-pie -no-pie",
    "clang -O2 -g",
    "clang -O0 -gdwarf-4 -fno-pie -no-pie",
    "gcc -O2 -g -flto -rdynamic",
    "gcc -O2 -g -fdata-sections -ffunction-sections -gz",
    "gcc -O1 -g -gsplit-dwarf",
    "gcc -Os -gdwarf-4 -fdebug-types-section",
    "gcc -O2 -g -static",
    "gcc -O0 -gdwarf-3 -fcommon",
    "clang -O3 -gdwarf-4",
    "clang -O1 -g -fdebug-types-section",
};

static size_t build_count(void) {
    return (size_t)short_or_long(4, RP_COUNT(builds));
}

static void run(const char *command) {
    if (system(command) != 0) { // NOLINT(cert-env33-c)
        fail_msg("failed: %s", command);
    }
}

static rp_path program_of(size_t build, const char *language) {
    return rp_path_format(FOLDER "/%s-%zu-of-%zu", language, build, build_count());
}

static int build_programs(__attribute__((unused)) void **unused) {
    run("mkdir -p '" FOLDER "'");
    for (size_t i = 0; i < build_count(); i++) {
        run(rp_path_format("cd '" SOURCES "' && %s -w host.c " IN_C " -o '%s' && "
                           "%s -w host.c classes.cpp -lstdc++ -o '%s'",
                           builds[i], program_of(i, "c").text, builds[i], program_of(i, "cpp").text)
                .text);
    }
    return 0;
}

static watch *try_open(const char *program, const char *const *names, rp_error *error) {
    rp_strings variables = {0};
    for (; *names != NULL; names++) {
        rp_strings_add(&variables, *names);
    }
    watch *opened = watch_open(program, &variables, error);
    rp_strings_free(&variables);
    return opened;
}

/* A game whose state is what was read from a program. */
typedef struct bench {
    rp_path program;
    watch *watched;
    rp_runtime *runtime;
    rp_session *session;
    int memory;
    uint32_t reads;
} bench;

static bool read_memory(void *context, uint64_t address, void *bytes, size_t size) {
    bench *from = context;
    from->reads++;
    return pread(from->memory, bytes, size, (off_t)address) == (ssize_t)size;
}

static void read_running(bench *into) {
    int input[2];
    int output[2];
    assert_int_equal(pipe(input) | pipe(output), 0);
    const pid_t child = fork();
    if (child == 0) {
        dup2(input[0], 0);
        dup2(output[1], 1);
        close(input[1]);
        execl(into->program.text, into->program.text, (char *)NULL);
        _exit(1);
    }
    close(input[0]);
    close(output[1]);
    watch_memory memory = {read_memory, into};
    assert_int_equal(read(output[0], &memory.bias, sizeof memory.bias), sizeof memory.bias);
    into->memory = open(rp_word_format("/proc/%d/mem", child).text, O_RDONLY);
    assert_true(into->memory >= 0);
    memset(into->session->state, 0xEE, watch_type(into->watched)->size);
    watch_read(into->watched, &memory, into->session->state);
    close(into->memory);
    close(input[1]);
    close(output[0]);
    waitpid(child, NULL, 0);
}

static bench bench_open(rp_path program, const char *const *names) {
    rp_error error;
    bench made = {program, try_open(program.text, names, &error)};
    if (made.watched == NULL) {
        fail_msg("%s: %s", program.text, error.message);
    }
    const rp_game stand_in = kite_game(false);
    const rp_game game = {.id = "watched",
                          .width = 1,
                          .height = 1,
                          .state = watch_type(made.watched),
                          .start = stand_in.start,
                          .tick = stand_in.tick,
                          .draw = stand_in.draw};
    made.runtime = rp_runtime_new(&game, &error);
    if (made.runtime == NULL) {
        fail_msg("%s: %s", program.text, error.message);
    }
    made.session = rp_session_new(made.runtime, &(rp_start_params){0}, (rp_store_source){0});
    read_running(&made);
    assert_true(rp_value_check(game.state, made.session->state, &(rp_flaw){0}));
    return made;
}

static void bench_close(bench *closed) {
    rp_session_free(closed->session);
    rp_runtime_free(closed->runtime);
    watch_free(closed->watched);
}

static void assert_state(const bench *on, const char *expected) {
    rp_view *view = rp_view_current(on->runtime);
    json_t *state = rp_view_print_session(view, on->session);
    json_object_del(state, RP_STORED);
    char *text = json_dumps(state, JSON_COMPACT);
    for (char *quote = strchr(text, '"'); quote != NULL; quote = strchr(quote, '"')) {
        *quote = '\'';
    }
    if (strcmp(text, expected) != 0) {
        fail_msg("%s:\n%s is not\n%s", on->program.text, text, expected);
    }
    free(text);
    json_decref(state);
    rp_view_free(view);
}

/* One that starts with '!' must not hold. */
static void assert_condition(const bench *on, const char *text) {
    rp_path copy = rp_path_of(text + (text[0] == '!'));
    char *words[] = {strtok(copy.text, " "), NULL, NULL};
    words[1] = strtok(NULL, " ");
    words[2] = strtok(NULL, " ");
    rp_condition condition;
    rp_error error;
    if (!rp_condition_parse(on->runtime, words, 3, &condition, &error)) {
        fail_msg("%s: %s: %s", on->program.text, text, error.message);
    }
    if (rp_condition_holds(&condition, on->session) == (text[0] == '!')) {
        fail_msg("%s: %s is wrong", on->program.text, text);
    }
}

/* Every build must give the same schema and the very same bytes, wherever it is loaded. */
static void assert_watches(const char *language, const char *const *names, const char *state,
                           const char *const *conditions) {
    bench first = bench_open(program_of(0, language), names);
    for (size_t i = 0; i < build_count(); i++) {
        bench one = bench_open(program_of(i, language), names);
        if (state != NULL) {
            assert_state(&one, state);
        }
        for (const char *const *condition = conditions; *condition != NULL; condition++) {
            assert_condition(&one, *condition);
        }
        assert_true(json_equal(one.runtime->schema, first.runtime->schema));
        assert_memory_equal(one.session->state, first.session->state,
                            watch_type(one.watched)->size);
        bench_close(&one);
    }
    bench_close(&first);
}

static void assert_says(const rp_error *error, const char *words) {
    if (strstr(error->message, words) == NULL) {
        fail_msg("'%s' is not in: %s", words, error->message);
    }
}

static void assert_refused(const char *program, const char *name, rp_status status,
                           const char *words) {
    rp_error error;
    assert_null(try_open(program, LIST(name), &error));
    assert_says(&error, words);
    assert_says(&error, status == RP_USAGE ? name : program);
    assert_int_equal(error.status, status);
}

TEST(numbers_are_read_without_their_padding) {
    assert_watches("c", LIST("numbers", "fixed", "bits", "fixed"),
                   "{'bits':{'low':5,'negative':-11,'flag':true,'state':'LOST',"
                   "'across':'2305843009213693955'},'fixed':-300,"
                   "'numbers':{'i8':-128,'u64':'18446744073709551615','u8':200,"
                   "'i64':-9223372036854775808,'u16':65535,'atomic':-7,'on':true,'single':1.5,"
                   "'letter':65,'twice':-2.25,'wide':3.125,'nan':'nan (0x000000007fc00000)'}}",
                   LIST("bits.negative < 0", "numbers.wide == 3.125"));
}

TEST(an_enum_goes_by_name_and_may_hold_any_number) {
    assert_watches("c", LIST("modes"), "{'modes':['PLAYING','LOST',[7],[-9],'Title']}",
                   LIST("modes[0] == PLAYING", "modes[0] == FIRST", "modes[0] == 5",
                        "modes[1] == -3", "modes[1] < TITLE", "modes[0] < FAR", "modes[4] == Title",
                        "!modes[4] == TITLE", "modes[2] != PLAYING", "modes[2] == (other)",
                        "modes[2][0] == 7", "!modes[3][0] == 7", "!modes[3] > PLAYING",
                        "!modes[0][0] == 0", "modes[*] == LOST", "!modes[*] == FAR"));
}

TEST(arrays_have_several_dimensions) {
    assert_watches("c", LIST("kinds.c:board", "cube"),
                   "{'board':[[0,0,0,0],[0,0,0,0],[0,0,0,23]],"
                   "'cube':[[[0,0],[0,0]],[[0,-101],[0,0]]]}",
                   LIST("board[2][3] == 23", "!board[1][3] == 23", "board[*][*] == 23",
                        "cube[1][0][1] == -101"));
}

TEST(text_ends_at_its_nul_and_a_grid_does_not) {
    assert_watches("c", LIST("texts"), NULL,
                   LIST("texts.name[1] == 108", "texts.name[3] == 0", "texts.cells[3] == 79",
                        "!texts.labels[0][*] != 0", "texts.labels[1][0] == 66",
                        "texts.raw_name[3] == 3", "texts.line.length == 2", "texts.line[1] == 105",
                        "texts.empty == set", "texts.empty.length == 0", "texts.missing == null",
                        "texts.at_edge.length == 2", "texts.endless.length == 255"));
}

TEST(no_address_leaks_through_a_union_or_a_system_type) {
    assert_watches("c", LIST("mixed"),
                   "{'mixed':{'x':4,'both':513,'half':[1,2],"
                   "'either':{'aim':{'target':'set','kept':8},'number':'set'},"
                   "'box':{'x':10,'y':20},'surface':'set','file':'set','thread':'set',"
                   "'handle':'set','call':'set','nothing':'null'}}",
                   LIST("mixed.nothing == NULL", "mixed.call != 0"));
}

TEST(pointers_are_followed) {
    assert_watches("c", LIST("player", "nobody", "wild", "party", "score", "secret"),
                   "{'nobody':'null','party':['null',{'lives':0,'length':0,'next':'null'}],"
                   "'player':{'lives':3,'length':12,'next':{'lives':3,'length':12,'next':"
                   "{'lives':3,'length':12,'next':{'lives':3,'length':12,'next':'set'}}}},"
                   "'score':[23],'secret':{'code':77},'wild':'unreadable'}",
                   LIST("player.lives == 3", "player->next->lives == 3", "player[0].lives == 3",
                        "player.length == 12", "player != null", "nobody == null",
                        "!nobody.lives == 0", "!wild.lives == 0", "wild == unreadable",
                        "party[*].lives == 0", "score[0] == 23"));
    bench one = bench_open(program_of(0, "c"), LIST("numbers", "party"));
    assert_int_equal(one.reads, 3);
    bench_close(&one);
}

TEST(what_is_too_large_to_follow_is_only_null_or_not) {
    assert_watches("c", LIST("world"), "{'world':{'level':2,'map':'null'}}",
                   LIST("world.level == 2"));
}

static void add_path(void *context, const char *parent, const rp_field *field, const void *value) {
    (void)value;
    RP_APPEND(((rp_word *)context)->text, "%s%s ", parent, rp_written_name(field->name));
}

TEST(paths_are_told_as_they_are_written) {
    bench one = bench_open(program_of(0, "c"), LIST("bits", "player", "cube"));
    rp_word paths = {""};
    rp_value_visit_singles(watch_type(one.watched), one.session->state, "", add_path, &paths);
    assert_string_equal(paths.text,
                        "bits.low bits.negative bits.flag bits.state bits.across player ");
    rp_field_path path;
    rp_error error;
    assert_false(rp_field_path_parse(one.runtime, "cube[1][2][0]", &path, &error));
    assert_says(&error, "cube needs an index from [0] to [1]");
    assert_false(rp_field_path_parse(one.runtime, "player.life", &path, &error));
    assert_says(&error, "choose from lives, length, next");
    bench_close(&one);
}

TEST(a_state_loads_again_and_a_difference_names_its_field) {
    bench one = bench_open(program_of(0, "c"), LIST("cube", "modes", "party"));
    rp_session *fresh = rp_session_new(one.runtime, &(rp_start_params){0}, (rp_store_source){0});
    rp_view *view = rp_view_current(one.runtime);
    json_t *before = rp_view_print_session(view, fresh);
    json_t *after = rp_view_print_session(view, one.session);
    rp_changes changes = {0};
    rp_changes_find(&changes, "", before, after);
    assert_string_equal(changes.items[0].path.text, "cube[1][0][1]");
    assert_string_equal(changes.items[1].path.text, "modes[0]");
    assert_string_equal(changes.items[1].actual.text, "\"PLAYING\"");
    assert_true(rp_view_load_state(view, rp_view_state(view), fresh, RP_UNTOLD));
    assert_memory_equal(fresh->state, one.session->state, watch_type(one.watched)->size);
    json_decref(before);
    json_decref(after);
    rp_view_free(view);
    rp_session_free(fresh);
    bench_close(&one);
}

TEST(statics_are_told_apart_and_survive_the_optimiser) {
    assert_watches("c", LIST("jump:count", "duck::count", "statics.c:board", "stored"),
                   "{'board':31,'duck-count':-2,'global-stored':6,'jump-count':11}",
                   LIST("jump-count == 11"));
    assert_watches("c", LIST("phase", "halves"), "{'halves':{'low':1,'high':1000},'phase':-2}",
                   LIST("phase == -2"));
    for (size_t i = 0; i < build_count(); i++) {
        const rp_path program = program_of(i, "c");
        assert_refused(program.text, "count", RP_USAGE, "jump::count");
        assert_refused(program.text, "count", RP_USAGE, "duck::count");
        assert_refused(program.text, "board", RP_USAGE, "kinds.c:board");
        assert_refused(program.text, "board", RP_USAGE, "statics.c:board");
    }
}

TEST(what_the_optimiser_took_away_is_read_rightly_or_refused) {
    static const char *const cases[][2] = {{"unread", "{'unread':5}"},
                                           {"unchanged", "{'unchanged':42}"},
                                           {"lopsided", "{'lopsided':{'used':2,'unused':9}}"}};
    uint32_t refused = 0;
    for (size_t i = 0; i < build_count() * RP_COUNT(cases); i++) {
        const rp_path program = program_of(i / RP_COUNT(cases), "c");
        const char *const *one = cases[i % RP_COUNT(cases)];
        rp_error error;
        watch *opened = try_open(program.text, LIST(one[0]), &error);
        if (opened == NULL) {
            assert_null(strstr(builds[i / RP_COUNT(cases)], "-O0"));
            assert_says(&error, strstr(error.message, "constant") != NULL ? "made it" : "optimise");
            refused++;
            continue;
        }
        watch_free(opened);
        bench running = bench_open(program, LIST(one[0]));
        assert_state(&running, one[1]);
        bench_close(&running);
    }
    assert_true(refused > 0);
}

TEST(classes_have_their_bases_and_statics) {
    assert_watches("cpp",
                   LIST("hero", "Hero::count", "game::score", "::score", "hidden", "step:steps"),
                   "{'count':9,'game-score':10,'hero':{'x':1,'Body-id':2,'Tagged-id':3,'id':4,"
                   "'facing':'Left','keys':[5,6],'alive':true,'tally':[9]},'hidden':2,'score':20,"
                   "'steps':1}",
                   LIST("hero.facing == Left"));
    assert_refused(program_of(0, "cpp").text, "score", RP_USAGE, "game::score");
}

TEST(what_cannot_be_watched_is_refused_with_the_cause) {
    static const char *const cases[][2] = {
        {"palyer", "did you mean player"},
        {"Modes", "did you mean modes"},
        {"jump:phase", "did you mean phase"},
        {"zzz", "no such variable"},
        {"", "no such variable"},
        {"player.lives", "write player"},
        {"per_thread", "thread-local"},
        {"huge", "too large"},
        {"deep", "levels of nesting"},
        {"escape", "belongs to the system"},
        {"doubled", "local to a function"},
        {"stdin", "shared library"},
    };
    for (size_t i = 0; i < RP_COUNT(cases); i++) {
        assert_refused(program_of(0, "c").text, cases[i][0], RP_USAGE, cases[i][1]);
    }
    assert_refused(program_of(2, "c").text, "per_thread", RP_USAGE, "thread-local");
    assert_refused(SOURCES "/host.c", "player", RP_BAD_INPUT, "not a valid ELF file");
    assert_refused(FOLDER "/absent", "player", RP_BAD_INPUT, "No such file");
}

TEST(with_no_variables_the_program_is_not_opened) {
    rp_error error;
    watch *opened = watch_open(FOLDER "/absent", &(rp_strings){0}, &error);
    assert_int_equal(watch_type(opened)->field_count, 0);
    assert_true(rp_table_check(watch_type(opened), &error));
    watch_free(opened);
}

TEST(a_debug_file_is_found_on_disk_and_never_asked_for) {
    const rp_path whole = program_of(0, "c");
    const rp_path stripped = rp_path_format("%s-stripped", whole.text);
    const rp_path debug = rp_path_format("%s-stripped.symbols", whole.text);
    run(rp_path_format("objcopy --only-keep-debug '%s' '%s' && "
                       "objcopy --strip-all --add-gnu-debuglink='%s' '%s' '%s'",
                       whole.text, debug.text, debug.text, whole.text, stripped.text)
            .text);
    bench one = bench_open(stripped, LIST("score"));
    assert_state(&one, "{'score':[23]}");
    bench_close(&one);

    struct sockaddr_in address = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(server, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(server, 8), 0);
    assert_int_equal(getsockname(server, (struct sockaddr *)&address, &size), 0);
    const rp_word url = rp_word_format("http://127.0.0.1:%u", ntohs(address.sin_port));
    const rp_path cache = rp_path_format("%s-cache", whole.text);
    run(rp_path_format("rm -rf '%s' '%s'", cache.text, debug.text).text);
    setenv("DEBUGINFOD_URLS", url.text, 1);
    setenv("DEBUGINFOD_CACHE_PATH", cache.text, 1);
    setenv("DEBUGINFOD_TIMEOUT", "1", 1);
    setenv("no_proxy", "*", 1);
    assert_refused(stripped.text, "score", RP_BAD_INPUT, "build it with -g");
    assert_int_equal(poll(&(struct pollfd){server, POLLIN}, 1, 0), 0);
    assert_string_equal(getenv("DEBUGINFOD_URLS"), url.text);
    close(server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_without_their_padding),
        cmocka_unit_test(an_enum_goes_by_name_and_may_hold_any_number),
        cmocka_unit_test(arrays_have_several_dimensions),
        cmocka_unit_test(text_ends_at_its_nul_and_a_grid_does_not),
        cmocka_unit_test(no_address_leaks_through_a_union_or_a_system_type),
        cmocka_unit_test(pointers_are_followed),
        cmocka_unit_test(what_is_too_large_to_follow_is_only_null_or_not),
        cmocka_unit_test(paths_are_told_as_they_are_written),
        cmocka_unit_test(a_state_loads_again_and_a_difference_names_its_field),
        cmocka_unit_test(statics_are_told_apart_and_survive_the_optimiser),
        cmocka_unit_test(what_the_optimiser_took_away_is_read_rightly_or_refused),
        cmocka_unit_test(classes_have_their_bases_and_statics),
        cmocka_unit_test(what_cannot_be_watched_is_refused_with_the_cause),
        cmocka_unit_test(with_no_variables_the_program_is_not_opened),
        cmocka_unit_test(a_debug_file_is_found_on_disk_and_never_asked_for),
    };
    return cmocka_run_group_tests(tests, build_programs, NULL);
}
