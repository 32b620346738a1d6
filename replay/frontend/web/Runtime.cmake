# The library as WebAssembly, with zlib, minizip, Jansson and xxHash: one object, reprise.o, which
# reprise_add_web() links with a game.

set(cache $ENV{XDG_CACHE_HOME})
if(NOT cache)
    set(cache $ENV{HOME}/.cache)
endif()
set(REPRISE_WEB_SOURCES ${cache}/reprise/sources CACHE PATH
    "A folder with the sources zlib/, jansson/ and xxhash/, for pages")
set(zlib ${REPRISE_WEB_SOURCES}/zlib)
set(jansson ${REPRISE_WEB_SOURCES}/jansson/src)
set(xxhash ${REPRISE_WEB_SOURCES}/xxhash)

set(lacking -DREPRISE_WEB=ON)
if(REPRISE_WEB)
    _reprise_find_web_toolchain(clang lacking)
    if(NOT EXISTS ${zlib}/zlib.h OR NOT EXISTS ${jansson}/jansson.h OR NOT EXISTS ${xxhash}/xxhash.h)
        list(APPEND lacking "the sources of zlib, jansson and xxhash, which tools/web fetches")
        list(JOIN lacking " and " lacking)
    endif()
endif()
set(runtime ${CMAKE_CURRENT_BINARY_DIR}/runtime)
set_target_properties(reprise_web PROPERTIES REPRISE_RUNTIME ${runtime} REPRISE_LACKING "${lacking}")
if(lacking)
    add_feature_info("The WebAssembly module, for pages" OFF "needs ${lacking}")
    return()
endif()
add_feature_info("The WebAssembly module, for pages" ON "needs -DREPRISE_WEB=ON")

set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 0)
set(json_have_sync_builtins 0)
configure_file(${jansson}/jansson_config.h.in jansson/jansson_config.h @ONLY)
file(CONFIGURE OUTPUT jansson/jansson_private_config.h CONTENT "")
file(COPY ${zlib}/zlib.h ${zlib}/zconf.h DESTINATION ${runtime})
set(common -ffile-prefix-map=${REPRISE_WEB_SOURCES}/= -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=
           -isystem${zlib} -isystem${zlib}/contrib -isystem${jansson} -isystem${xxhash}
           -isystem${CMAKE_CURRENT_BINARY_DIR}/jansson)

# Sets `sources` to the C files that these patterns find below a folder.
function(find_sources folder)
    list(TRANSFORM ARGN REPLACE "(.+)" "${folder}/\\1.c")
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    set(sources ${sources} PARENT_SCOPE)
endfunction()

# Every page carries this code, so only what runs for each pixel is compiled for speed.
set(objects "")
set(theirs ${common} -w -DNDEBUG -DDYNAMIC_CRC_TABLE -DNOCRYPT -DUSE_FILE32API -DHAVE_STDINT_H)
find_sources(${zlib} adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil
             contrib/minizip/zip contrib/minizip/unzip)
_reprise_compile_for_web(zlib SOURCES ${sources} FLAGS -Os ${theirs})
_reprise_compile_for_web(zlib SOURCES ${zlib}/contrib/minizip/ioapi.c
                         FLAGS -Os ${theirs} -Dfill_fopen64_filefunc=unused) # see zip_stream.c
find_sources(${jansson} *)
_reprise_compile_for_web(jansson SOURCES ${sources} FLAGS -Oz ${theirs})

set(replay ${PROJECT_SOURCE_DIR}/replay)
get_directory_property(warnings COMPILE_OPTIONS)
list(FILTER warnings INCLUDE REGEX "^-W")
set(ours ${common} ${warnings} -std=c11 -I${PROJECT_SOURCE_DIR} -I${replay} -I${replay}/include
         -I${replay}/platform -I${replay}/frontend -I${CMAKE_CURRENT_SOURCE_DIR})
find_sources(${PROJECT_SOURCE_DIR} capture/hash capture/image replay/frontend/web/module/*)
_reprise_compile_for_web(reprise SOURCES ${sources} FLAGS -O2 ${ours})
find_sources(${replay} base/* schema/* sim/* drivers/* platform/wasm/* format/* playback/*
             record/run record/recorder record/perform jobs/guard jobs/stack jobs/watchdog
             check/index check/summary check/telling check/verdict check/verify
             frontend/viewer/inspector frontend/viewer/mixer frontend/viewer/timeline
             frontend/viewer/graph frontend/viewer/notable frontend/viewer/secrets
             frontend/viewer/translation frontend/viewer/russian_messages frontend/web/dense)
_reprise_compile_for_web(reprise SOURCES ${sources} FLAGS -Oz ${ours})

add_custom_command(OUTPUT ${runtime}/reprise.o
                   COMMAND ${clang} -nostdlib -Wl,--relocatable ${objects} -o ${runtime}/reprise.o
                   DEPENDS ${objects} COMMENT "Linking reprise.o" VERBATIM)
add_custom_target(reprise-web-runtime DEPENDS ${runtime}/reprise.o)
if(REPRISE_INSTALL AND NOT REPRISE_WEB_ON_DEMAND)
    set_target_properties(reprise-web-runtime PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()
