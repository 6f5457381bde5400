cmake_minimum_required(VERSION 3.13)
project(yourframework-yourname VERSION 1.0.0 LANGUAGES C)

find_package(Opalite REQUIRED)
set(COMPONENT_DIR "" CACHE PATH "Install the component here, not beside the others")
opalite_add_component(yourframework yourname yourname.c TOOL yourtool DESTINATION "${COMPONENT_DIR}")
target_compile_options(mca_yourframework_yourname PRIVATE "SHELL:yourcflags")
target_link_libraries(mca_yourframework_yourname PRIVATE "yourlibs")
