# Everything but main.c and the pack loader is bit-exact code, and is checked as such below.
macro(game_module target)
    reprise_module(${target} ${ARGN})
    list(APPEND exact_targets ${target})
endmacro()

game_module(nightowl_gfx gfx USES reprise_headers)
reprise_embed(nightowl_gfx palette assets/palette.gpl)
reprise_embed(nightowl_gfx font assets/fonts/small.txt assets/fonts/large.txt)
game_module(nightowl_common common USES nightowl_gfx)
game_module(nightowl_sound sound USES nightowl_common)
game_module(nightowl_contracts contracts USES nightowl_common)
game_module(nightowl_town town USES nightowl_contracts)
reprise_module(nightowl_packs packs USES nightowl_gfx PkgConfig::ZLIB)

# A folder with a scene.c is a target of its own, so scenes cannot include each other.
file(GLOB scene_files CONFIGURE_DEPENDS */scene.c tables/*/scene.c)
list(FILTER scene_files EXCLUDE REGEX "/common/")
foreach(file IN LISTS scene_files)
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    game_module(nightowl_${name} ${folder} USES nightowl_common)
    file(GLOB maps CONFIGURE_DEPENDS ${folder}/maps/*.txt)
    reprise_embed(nightowl_${name} lines ${maps})
    list(APPEND scene_targets nightowl_${name})
endforeach()
target_link_libraries(nightowl_street PUBLIC nightowl_town)
target_link_libraries(nightowl_hall PUBLIC nightowl_town)

game_module(nightowl_game . USES nightowl_sound nightowl_packs nightowl_contracts ${scene_targets})
target_compile_definitions(nightowl_game PRIVATE NIGHTOWL_VERSION="${PROJECT_VERSION}")

foreach(target IN LISTS exact_targets)
    list(APPEND exact_files $<TARGET_FILE:${target}>)
    if(REPRISE_INTEGER_RULES)
        target_compile_options(${target} PRIVATE -mgeneral-regs-only)
    endif()
endforeach()

# Instrumented code is full of counters and calls of its own.
if(NOT REPRISE_SANITIZE AND NOT CMAKE_C_FLAGS MATCHES "sanitize|coverage|profile|-pg")
    set(check ${PROJECT_SOURCE_DIR}/tools/cmake/CheckRules.cmake)
    add_custom_command(OUTPUT rules-checked
                       COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DLIBRARIES=${exact_files}"
                               "-DALSO=^pack_(check|load|add_columns|free)$" -P ${check}
                       COMMAND ${CMAKE_COMMAND} -E touch rules-checked
                       DEPENDS ${exact_targets} ${check} VERBATIM)
    set(products rules-checked)
endif()

# Each assets/<scene>/pack.json becomes share/nightowl/<scene>. A pack may use any sheet.
set(share ${PROJECT_BINARY_DIR}/share/nightowl)
set(palette ${CMAKE_CURRENT_SOURCE_DIR}/assets/palette.gpl)
file(MAKE_DIRECTORY ${share})
file(GLOB pack_lists CONFIGURE_DEPENDS assets/*/pack.json)
file(GLOB sheets CONFIGURE_DEPENDS assets/*/*.png)
foreach(list IN LISTS pack_lists)
    cmake_path(GET list PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set(make reprise-packer pack ${list} ${share}/${name} --palette ${palette})
    if(REPRISE_HOST_BUILD)
        set(make ${CMAKE_COMMAND} -E copy ${REPRISE_HOST_BUILD}/share/nightowl/${name} ${share})
    endif()
    add_custom_command(OUTPUT ${share}/${name} COMMAND ${make}
                       DEPENDS reprise-packer ${list} ${palette} ${sheets} VERBATIM)
    list(APPEND products ${share}/${name})
endforeach()
add_custom_target(nightowl_products ALL DEPENDS ${products})

add_executable(nightowl-headless main.c)
target_link_libraries(nightowl-headless PRIVATE nightowl_game Reprise::headless)
add_dependencies(nightowl-headless nightowl_products)

if(REPRISE_PLAYER)
    add_executable(nightowl main.c)
    target_link_libraries(nightowl PRIVATE nightowl_game Reprise::player)
    add_dependencies(nightowl nightowl_products)
endif()
