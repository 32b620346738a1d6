#include "process/launch.h"

#include "process/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

/* The library travels inside this program, so the two cannot be parted or differ. */
__asm__(".pushsection .rodata\n"
        "library_start: .incbin \"" PRELOAD_LIBRARY "\"\n"
        "library_end: .popsection");
extern const uint8_t library_start[] __attribute__((visibility("hidden")));
extern const uint8_t library_end[] __attribute__((visibility("hidden")));

/* Where Debian has the SDL 1.2 that runs on SDL2. */
#define SDL_1_FOLDER "/usr/lib/" LIBRARY_ARCHITECTURE "/sdl12-compat"

enum { STACK_SIZE = 8 << 20, MOST_DESCRIPTORS = 1024, WORDS_ROOM = 4096 };

// clang-format off
static const char *const settings[] = {
    ("HOME=" LINK_HOME), ("USER=" LINK_USER), ("LOGNAME=" LINK_USER),
    "PATH=/usr/local/bin:/usr/bin:/bin:/usr/local/games:/usr/games", "LANG=C.UTF-8", "TZ=UTC0",
    ("LD_PRELOAD=" LINK_LIBRARY_PATH), ("SDL_DYNAMIC_API=" LINK_LIBRARY_PATH),

    "SDL_VIDEODRIVER=offscreen", "SDL_AUDIODRIVER=dummy", "SDL_RENDER_DRIVER=software",
    "SDL_FRAMEBUFFER_ACCELERATION=0",  "SDL12COMPAT_OPENGL_SCALING=0",
    "SDL_JOYSTICK_DISABLE_UDEV=1", "SDL_HIDAPI_JOYSTICK_DISABLE_UDEV=1", "SDL_JOYSTICK_HIDAPI=0",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1", "DBUS_SESSION_BUS_ADDRESS=disabled:",
    "ALSOFT_DRIVERS=null", "ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0:abort_on_error=1",

    /* Pixels and sines must not depend on the processor's features. */
    "LIBGL_ALWAYS_SOFTWARE=1", "GALLIUM_DRIVER=llvmpipe", "LP_NUM_THREADS=0",
    "GALLIUM_OVERRIDE_CPU_CAPS=sse4.1", "LP_NATIVE_VECTOR_WIDTH=128", "MESA_SHADER_CACHE_DISABLE=true",
    "GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4",
};
// clang-format on

/* The padding keeps the stack in one place, wherever the program is. */
static rp_strings environment_of(const program *ran) {
    rp_strings all = {0};
    for (size_t i = 0; i < RP_COUNT(settings); i++) {
        rp_strings_add(&all, settings[i]);
    }
    const char *libraries = getenv("LD_LIBRARY_PATH");
    const bool has_own = libraries != NULL && libraries[0] != '\0';
    const rp_path search = rp_path_format("LD_LIBRARY_PATH=" SDL_1_FOLDER "%s%s",
                                          has_own ? ":" : "", has_own ? libraries : "");
    size_t used =
        strlen(ran->path.text) + strlen(rp_path_name(ran->path.text)) + strlen(search.text);
    for (char **word = ran->arguments + 1; *word != NULL; word++) {
        used += strlen(*word);
    }
    rp_buffer padding = {0};
    rp_buffer_add_text(&padding, "PADDING=%*s%c", (int)(WORDS_ROOM - used % WORDS_ROOM), "", 0);
    rp_strings_add(&all, search.text);
    rp_strings_add(&all, (const char *)padding.bytes);
    *RP_PUSH(all.items, all.count) = NULL;
    rp_buffer_free(&padding);
    return all;
}

bool send_descriptors(int socket, uint8_t byte, const int *descriptors, size_t count) {
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(2 * sizeof(int))] = {0};
    const struct msghdr message = {.msg_iov = &(struct iovec){&byte, 1},
                                   .msg_iovlen = 1,
                                   .msg_control = control,
                                   .msg_controllen = CMSG_SPACE(count * sizeof(int))};
    struct cmsghdr *head = CMSG_FIRSTHDR(&message);
    *head = (struct cmsghdr){CMSG_LEN(count * sizeof(int)), SOL_SOCKET, SCM_RIGHTS};
    memcpy(CMSG_DATA(head), descriptors, count * sizeof(int));
    return sendmsg(socket, &message, MSG_NOSIGNAL) == 1;
}

static int receive_descriptor(int socket) {
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))] = {0};
    uint8_t cause = ECHILD;
    struct msghdr message = {.msg_iov = &(struct iovec){&cause, 1},
                             .msg_iovlen = 1,
                             .msg_control = control,
                             .msg_controllen = sizeof control};
    while (recvmsg(socket, &message, MSG_CMSG_CLOEXEC) < 0 && errno == EINTR) {
    }
    int descriptor = -1;
    if (cause == 0) {
        memcpy(&descriptor, CMSG_DATA((struct cmsghdr *)control), sizeof descriptor);
    }
    errno = cause;
    return descriptor;
}

static void set_limit(__rlimit_resource_t which, rlim_t most) {
    struct rlimit limit;
    getrlimit(which, &limit);
    limit.rlim_cur = most < limit.rlim_max ? most : limit.rlim_max;
    setrlimit(which, &limit);
}

/* The game is left with these descriptors alone, none of which leads to a file it could write. */
static void arrange_descriptors(int output, const int link[3]) {
    int moved[3];
    for (int i = 0; i < 3; i++) {
        moved[i] = fcntl(link[i], F_DUPFD, LINK_LIBRARY + 1);
    }
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    for (int i = 0; i < 3; i++) {
        dup2(moved[i], LINK_SOCKET + i);
    }
    close_range(STDERR_FILENO + 1, LINK_SOCKET - 1, 0);
    close_range(LINK_LIBRARY + 1, UINT32_MAX, 0);
}

static _Noreturn void become_game(const program *ran, char **environment, const sandbox *rules) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setsid();
    personality(ADDR_NO_RANDOMIZE);
    set_limit(RLIMIT_STACK, STACK_SIZE);
    set_limit(RLIMIT_NOFILE, MOST_DESCRIPTORS);
    set_limit(RLIMIT_CORE, 0);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    const int calls = sandbox_enter(rules);
    if (calls < 0) {
        send(LINK_SOCKET, &(uint8_t){(uint8_t)errno}, 1, MSG_NOSIGNAL);
        _exit(RP_ENVIRONMENT);
    }
    send_descriptors(LINK_SOCKET, 0, &calls, 1);
    close(calls);
    rp_path name = rp_path_join(SEEN_PROGRAM, rp_path_name(ran->path.text));
    ran->arguments[0] = name.text;
    execve(ran->path.text, ran->arguments, environment);
    dprintf(STDERR_FILENO, "cannot run it: %s\n", strerror(errno));
    _exit(RP_ENVIRONMENT);
}

bool launch(process *game, int socket, int memory, rp_error *error) {
    set_limit(RLIMIT_NOFILE, RLIM_INFINITY); /* each checkpoint has its own files */
    const int library = memory_file_new(
        "library", (rp_span){library_start, (uintptr_t)library_end - (uintptr_t)library_start});
    int output[2] = {-1, -1};
    rp_strings environment = environment_of(game->ran);
    const sandbox *rules = sandbox_rules();
    game->id = library >= 0 && rules != NULL && pipe2(output, O_CLOEXEC) == 0 ? fork() : -1;
    if (game->id == 0) {
        arrange_descriptors(output[1], (const int[]){socket, memory, library});
        become_game(game->ran, environment.items, rules);
    }
    game->calls = game->id > 0 ? receive_descriptor(game->socket) : -1;
    const int cause = errno;
    game->output = output[0];
    fcntl(game->output, F_SETFL, O_NONBLOCK);
    close(output[1]);
    close(library);
    rp_strings_free(&environment);
    if (game->calls < 0) {
        return RP_FAIL(error, RP_ENVIRONMENT,
                       "%s: cannot start it in a sandbox, which needs seccomp of Linux 5.9: %s",
                       game->ran->path.text, strerror(cause));
    }
    return true;
}
