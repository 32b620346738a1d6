reprise_module(sdl_watch . USES reprise_sim PkgConfig::LIBDW)
target_compile_definitions(sdl_watch PRIVATE _DEFAULT_SOURCE)
