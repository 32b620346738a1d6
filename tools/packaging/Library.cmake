# The libraries, their headers, and the files by which CMake and pkg-config find them.
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Reprise)
set(pkgconfig_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# Sets OUT to ITEM and all that it links, each before whatever it needs.
function(link_closure item out)
    set(closure "")
    if(item MATCHES "^reprise_")
        get_property(links TARGET ${item} PROPERTY INTERFACE_LINK_LIBRARIES)
        foreach(link IN LISTS links)
            string(REGEX REPLACE "^\\$<LINK_ONLY:(.*)>$" "\\1" link ${link})
            link_closure(${link} below)
            list(REMOVE_ITEM closure ${below})
            list(APPEND closure ${below})
        endforeach()
    endif()
    set(${out} ${item} ${closure} PARENT_SCOPE)
endfunction()

function(install_module target part)
    string(REGEX REPLACE "^reprise_" "" name ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS ${target} EXPORT ${part} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endfunction()

# Installs reprise_PART with the modules below it, and writes PC_NAME.pc. Both are read from the
# link graph, so a new module or dependency needs no line here. Sets PART_needs for the CMake file.
function(install_part part pc_name description)
    link_closure(reprise_${part} items)
    foreach(item IN LISTS items)
        if(item MATCHES "^PkgConfig::(.*)")
            list(APPEND requires ${${CMAKE_MATCH_1}_MODULE_NAME})
            list(APPEND needs ${CMAKE_MATCH_1}=${${CMAKE_MATCH_1}_MODULE_NAME})
        elseif(TARGET ${item})
            get_property(installed TARGET ${item} PROPERTY EXPORT_NAME SET)
            get_property(type TARGET ${item} PROPERTY TYPE)
            if(NOT installed)
                install_module(${item} ${part})
            endif()
            if(type STREQUAL STATIC_LIBRARY)
                list(APPEND libs -l${item})
            endif()
        elseif(item MATCHES "^-")
            list(APPEND libs ${item})
        else()
            list(APPEND libs -l${item})
        endif()
    endforeach()
    install(EXPORT ${part} NAMESPACE Reprise:: FILE Reprise-${part}.cmake
            DESTINATION ${cmake_folder})
    set(${part}_needs ${needs} PARENT_SCOPE)

    list(JOIN libs " " libs)
    list(JOIN requires " " requires)
    file(RELATIVE_PATH libdir_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}
         ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(reprise.pc.in ${pc_name}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${pc_name}.pc DESTINATION ${pkgconfig_folder})
endfunction()

install_part(headless reprise "Recording, replay and verification for fixed-tick games")
if(REPRISE_PLAYER)
    install_part(player reprise-player "Reprise with its window, for play and watch")
endif()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/replay/include/ TYPE INCLUDE)

configure_file(RepriseConfig.cmake.in RepriseConfig.cmake @ONLY)
# A game that was written for an older release builds with this one.
write_basic_package_version_file(RepriseConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/RepriseConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/RepriseConfigVersion.cmake
              ${PROJECT_SOURCE_DIR}/tools/cmake/RepriseGoldens.cmake
              ${PROJECT_SOURCE_DIR}/tools/cmake/RepriseRules.cmake
              ${PROJECT_SOURCE_DIR}/tools/cmake/RepriseWeb.cmake
              ${PROJECT_SOURCE_DIR}/tools/cmake/BuildReference.cmake
              ${PROJECT_SOURCE_DIR}/tools/cmake/CheckRules.cmake
        DESTINATION ${cmake_folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/reprise)

if(TARGET reprise-web-runtime)
    get_property(runtime TARGET reprise_web PROPERTY REPRISE_RUNTIME)
    install(DIRECTORY ${runtime}/ DESTINATION ${cmake_folder}/web)
endif()
if(TARGET reprise-libretro)
    install(TARGETS reprise-libretro)
endif()
if(TARGET sdl_elsewhere)
    install(TARGETS sdl_elsewhere)
endif()
if(TARGET reprise-sdl)
    set_target_properties(reprise-sdl PROPERTIES EXPORT_NAME sdl)
    install(TARGETS reprise-sdl EXPORT sdl)
    install(EXPORT sdl NAMESPACE Reprise:: FILE Reprise-sdl.cmake DESTINATION ${cmake_folder})
endif()
