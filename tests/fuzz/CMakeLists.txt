# Coverage comes from the libraries under test. Comparisons are traced only in the readers, and the
# loops that fill pixels are left alone, as either would slow every other test.
set(readers reprise_base reprise_schema reprise_sim reprise_platform reprise_format nightowl_anm)
get_directory_property(rules DIRECTORY ${PROJECT_SOURCE_DIR}/game DEFINITION exact_targets)
list(REMOVE_ITEM rules nightowl_gfx)
foreach(target IN LISTS readers rules)
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()
foreach(target IN LISTS readers)
    target_compile_options(${target} PRIVATE -fsanitize-coverage=trace-cmp)
endforeach()

# add_fuzzer(NAME RUNS [function to wrap...]): a short seeded pass, and ten minutes.
function(add_fuzzer name runs)
    set(program fuzz_${name})
    add_executable(${program} ${name}.c harness.c)
    target_link_libraries(${program} PRIVATE test_rig)
    list(TRANSFORM ARGN PREPEND LINKER:--wrap=)
    target_link_options(${program} PRIVATE -fsanitize=fuzzer LINKER:--wrap=rp_checksums_agree ${ARGN})

    set(options -timeout=60 -malloc_limit_mb=128 -artifact_prefix=${name}-)
    add_test(NAME fuzz/${name} COMMAND ${program} ${options} -seed=1 -runs=${runs} ${name}-short)
    add_test(NAME fuzz/${name}/long COMMAND ${program} ${options} -max_total_time=600
                                            -entropic_scale_per_exec_time=1 ${name}-long)
    set_tests_properties(fuzz/${name} PROPERTIES ENVIRONMENT REPRISE_SEEDS=${name}-short)
    set_tests_properties(fuzz/${name}/long PROPERTIES ENVIRONMENT REPRISE_SEEDS=${name}-long
                                                      LABELS long TIMEOUT 1800)
endfunction()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_fuzzer(anm 20000)
add_fuzzer(demo 400)
target_sources(fuzz_demo PRIVATE ../fixtures/burrow/game.c)
target_include_directories(fuzz_demo PRIVATE ../fixtures)
add_fuzzer(keyframe 500)
add_fuzzer(save 500)
add_fuzzer(script 2000)
add_fuzzer(zip 1000 unzCloseCurrentFile rp_file_create rp_folder_make)
