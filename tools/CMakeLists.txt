reprise_module(reprise_packer packer USES reprise_os)
add_executable(reprise-packer packer/main.c)
target_link_libraries(reprise-packer PRIVATE reprise_packer)
