# A toolchain file for Debian's cross compilers. It links statically, so that qemu-user needs no
# libraries of the other machine.
#
#     cmake --toolchain DebianCross.cmake -DCROSS_CPU=s390x -DCROSS_ROOT=DIR -DREPRISE_HOST_BUILD=DIR
#
# CROSS_ROOT holds that machine's -dev packages, unpacked, without their .so links.

set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CROSS_CPU CROSS_ROOT)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR ${CROSS_CPU})
set(CMAKE_C_COMPILER ${CROSS_CPU}-linux-gnu-gcc)

# With no vector unit the pixel loops come out the same, but take qemu two or three times as long.
set(vector_unit_of_s390x -march=z13)
set(vector_unit_of_i686 -mssse3)
add_compile_options(${vector_unit_of_${CROSS_CPU}})

string(REPLACE i686 i386 multiarch ${CROSS_CPU}-linux-gnu)
set(libraries ${CROSS_ROOT}/usr/lib/${multiarch})
set(ENV{PKG_CONFIG_SYSROOT_DIR} ${CROSS_ROOT})
set(ENV{PKG_CONFIG_LIBDIR} ${libraries}/pkgconfig)
set(PKG_CONFIG_ARGN --static --keep-system-libs --keep-system-cflags)
set(CMAKE_FIND_ROOT_PATH ${CROSS_ROOT})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
