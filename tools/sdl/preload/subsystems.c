/* Starting and quitting SDL, without the parts that would start a thread or look for hardware. */
#include "calls.h"

static const Uint32 left_out = SDL_INIT_TIMER | SDL_INIT_HAPTIC | SDL_INIT_SENSOR;

static Uint32 pretended;

static int start(Uint32 parts) {
    pretended |= parts & left_out;
    const int result = sdl.InitSubSystem(parts & ~left_out);
    pads_follow();
    return result;
}

static Uint32 started(Uint32 parts) {
    return sdl.WasInit(parts) | (pretended & (parts != 0 ? parts : left_out));
}

static void quit_some(Uint32 parts) {
    pretended &= ~parts;
    sdl.QuitSubSystem(parts & ~left_out);
    pads_follow();
    if ((parts & SDL_INIT_TIMER) != 0) {
        timers_quit();
    }
    if ((parts & SDL_INIT_AUDIO) != 0 && sdl.WasInit(SDL_INIT_AUDIO) == 0) {
        audio_quit();
    }
}

static void quit(void) {
    sdl.Quit();
    quit_some(SDL_INIT_TIMER | SDL_INIT_AUDIO | left_out);
}

void subsystems_replace(sdl_calls *calls) {
    calls->Init = calls->InitSubSystem = start;
    calls->WasInit = started;
    calls->QuitSubSystem = quit_some;
    calls->Quit = quit;
}
