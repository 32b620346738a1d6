reprise_module(sdl_files . USES sdl_link reprise_format)
