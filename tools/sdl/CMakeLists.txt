pkg_check_modules(LIBDW IMPORTED_TARGET GLOBAL libdw)
if(LIBDW_FOUND)
    add_subdirectory(watch)
endif()
