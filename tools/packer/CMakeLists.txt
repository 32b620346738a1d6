if(REPRISE_HOST_BUILD)
    add_executable(reprise-packer IMPORTED GLOBAL)
    set_target_properties(reprise-packer PROPERTIES
                          IMPORTED_LOCATION ${REPRISE_HOST_BUILD}/bin/reprise-packer)
else()
    reprise_module(reprise_packer . USES reprise_format)
    add_executable(reprise-packer main.c)
    target_link_libraries(reprise-packer PRIVATE reprise_packer)
endif()
