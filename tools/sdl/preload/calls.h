/* SDL makes every call through a table, which it lets another library fill. That catches calls from
 * SDL_mixer and sdl12-compat too. */
#pragma once

#include "preload.h"

#include <SDL.h>

/* Those that are called here, or replaced. */
// clang-format off
#define SDL_CALLS(CALL)                                                                            \
    CALL(Init) CALL(InitSubSystem) CALL(QuitSubSystem) CALL(Quit) CALL(WasInit) CALL(SetError)     \
    CALL(AddTimer) CALL(RemoveTimer)                                                               \
    CALL(CreateWindow) CALL(DestroyWindow) CALL(CreateWindowAndRenderer) CALL(GetWindowID)         \
    CALL(GetWindowFlags) CALL(GetWindowSize) CALL(SetWindowFullscreen) CALL(GetWindowSurface)      \
    CALL(UpdateWindowSurface) CALL(UpdateWindowSurfaceRects) CALL(ConvertPixels)                   \
    CALL(CreateRenderer) CALL(GetRendererInfo) CALL(RenderGetWindow) CALL(RenderPresent)           \
    CALL(RenderSetVSync) CALL(ShowSimpleMessageBox) CALL(GetError)                                 \
    CALL(GL_SwapWindow) CALL(GL_SetSwapInterval) CALL(GL_GetSwapInterval) CALL(GL_GetProcAddress)  \
    CALL(GL_GetCurrentContext)                                                                     \
    CALL(CreateCursor) CALL(CreateColorCursor) CALL(CreateSystemCursor) CALL(SetCursor)            \
    CALL(FreeCursor) CALL(JoystickUpdate) CALL(ReportAssertion) CALL(ShowMessageBox)               \
    CALL(GetHintBoolean) CALL(SetHintWithPriority) CALL(GetDisplayDPI) CALL(GetDisplayMode)        \
    CALL(GetDesktopDisplayMode) CALL(GetCurrentDisplayMode) CALL(GetWindowDisplayMode)             \
    CALL(PushEvent) CALL(PumpEvents) CALL(PollEvent) CALL(WaitEvent) CALL(WaitEventTimeout)        \
    CALL(EventState) CALL(IsTextInputActive)                                                       \
    CALL(GetKeyboardState) CALL(GetKeyFromScancode) CALL(GetModState) CALL(SetModState)            \
    CALL(GetKeyboardFocus) CALL(GetMouseFocus) CALL(GetMouseState) CALL(GetGlobalMouseState)       \
    CALL(GetRelativeMouseState) CALL(SetRelativeMouseMode) CALL(GetRelativeMouseMode)              \
    CALL(WarpMouseInWindow)                                                                        \
    CALL(JoystickAttachVirtual) CALL(JoystickDetachVirtual) CALL(JoystickOpen) CALL(JoystickClose) \
    CALL(JoystickSetVirtualAxis) CALL(JoystickSetVirtualButton) CALL(JoystickSetVirtualHat)        \
    CALL(OpenAudio) CALL(OpenAudioDevice) CALL(CloseAudio) CALL(CloseAudioDevice) CALL(PauseAudio) \
    CALL(PauseAudioDevice) CALL(LockAudio) CALL(LockAudioDevice) CALL(UnlockAudio)                 \
    CALL(UnlockAudioDevice) CALL(GetAudioStatus) CALL(GetAudioDeviceStatus) CALL(QueueAudio)       \
    CALL(GetQueuedAudioSize) CALL(ClearQueuedAudio)
// clang-format on

typedef struct sdl_calls {
#define SDL_MEMBER(name) __typeof__(SDL_##name) *(name);
    SDL_CALLS(SDL_MEMBER)
} sdl_calls;

/* SDL's own. */
extern sdl_calls sdl;

/* Each puts its own in the place of some. */
void subsystems_replace(sdl_calls *calls);
void timers_replace(sdl_calls *calls);
void window_replace(sdl_calls *calls);
void desktop_replace(sdl_calls *calls);
void frames_replace(sdl_calls *calls);
void input_replace(sdl_calls *calls);
void mouse_replace(sdl_calls *calls);
void audio_replace(sdl_calls *calls);

/* With the software renderer, whatever is asked for. */
SDL_Renderer *frames_create_renderer(SDL_Window *window, int index, Uint32 flags);

void timers_quit(void);
void audio_quit(void);

/* The one that input goes to, or NULL. */
SDL_Window *window_focused(void);

bool window_exists(const SDL_Window *window);
void window_tell(SDL_WindowEventID what);

/* Fills in the window, and leaves it out if the game has turned its type off. */
void input_push(SDL_Event event);

void mouse_take(link_event event);
void pads_take(link_event event);

/* Follows the joystick subsystem as that starts and quits. */
void pads_follow(void);
