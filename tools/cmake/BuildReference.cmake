# Builds TARGET as an earlier commit of the project in SOURCE had it, in WORK/build. The commit is
# REPRISE_REF in the environment, or else the one that last changed GOLDENS. Nothing is done if WORK
# has that commit's PROGRAM, a path within the build, already.
#
#     cmake -DSOURCE=dir -DGOLDENS=dir -DTARGET=name -DPROGRAM=bin/name -DWORK=dir
#           [-DOPTIONS="configure option|..."] -P BuildReference.cmake
cmake_minimum_required(VERSION 3.25)
string(REPLACE "|" ";" GOLDENS "${GOLDENS}")
string(REPLACE "|" ";" OPTIONS "${OPTIONS}")

# Runs a command, and shows its output only if it fails.
function(run out)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE result OUTPUT_VARIABLE output
                    ERROR_VARIABLE errors OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(NOT result EQUAL 0)
        list(JOIN ARGN " " command)
        message(FATAL_ERROR "The reference was not built, as this failed:\n ${command}\n${output}${errors}")
    endif()
    set(${out} "${output}" PARENT_SCOPE)
endfunction()

# A git hook sets these, and they would turn each command below on the user's own checkout.
unset(ENV{GIT_DIR})
unset(ENV{GIT_INDEX_FILE})
unset(ENV{GIT_WORK_TREE})

set(git git -C "${SOURCE}")
set(ref "$ENV{REPRISE_REF}")
if(ref STREQUAL "")
    run(ref ${git} log -1 --format=%H -- ${GOLDENS})
    if(ref STREQUAL "")
        message(FATAL_ERROR "No commit has ${GOLDENS}, so there is nothing to compare with")
    endif()
    run(parents ${git} log -1 --format=%P ${ref})
    run(shallow ${git} rev-parse --is-shallow-repository)
    if(shallow AND parents STREQUAL "")
        message(FATAL_ERROR "This clone is too shallow to show which commit last changed the "
                            "goldens; run 'git fetch --unshallow'")
    endif()
endif()
run(commit ${git} rev-parse --verify --end-of-options "${ref}^{commit}")

set(stamp "${WORK}/build/reference-commit.txt")
if(EXISTS "${stamp}" AND EXISTS "${WORK}/build/${PROGRAM}")
    file(READ "${stamp}" built)
    if(built STREQUAL commit)
        return()
    endif()
endif()

message(NOTICE "Building the reference, ${commit}, in ${WORK}")
file(REMOVE "${stamp}")
run(top ${git} rev-parse --show-toplevel)
run(within ${git} rev-parse --show-prefix)
set(copy git -C "${WORK}/source")
if(NOT EXISTS "${WORK}/source/.git")
    file(REMOVE_RECURSE "${WORK}/build")
    run(_ git init --quiet "${WORK}/source")
endif()
run(_ ${copy} fetch --quiet --depth 1 --no-tags "${top}" ${commit})
run(_ ${copy} checkout --quiet --force --detach ${commit})
run(_ ${copy} submodule --quiet update --init --recursive)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
run(_ ${CMAKE_COMMAND} -S "${WORK}/source/${within}" -B "${WORK}/build" ${OPTIONS})
run(_ ${CMAKE_COMMAND} --build "${WORK}/build" --target ${TARGET} --parallel ${cores})
file(WRITE "${stamp}" ${commit})
