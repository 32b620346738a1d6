# The test game, once for each edition of its saves. A program looks for its packs in ../share.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/share/toy/ink "7")

add_custom_target(toys)
foreach(edition first added renamed migrated no_field no_arm no_key)
    string(TOUPPER ${edition} macro)
    add_executable(toy_${edition} disk.c faults.c fields.c game.c main.c variants.c)
    target_compile_definitions(toy_${edition} PRIVATE EDITION_${macro})
    target_link_libraries(toy_${edition} PRIVATE Reprise::headless)
    target_link_options(toy_${edition} PRIVATE
                        LINKER:--wrap=close,--wrap=rename,--wrap=unlink,--wrap=rmdir,--wrap=syscall)
    add_dependencies(toys toy_${edition})
endforeach()
