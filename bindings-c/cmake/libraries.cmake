# The targets movetext::static, movetext::shared and movetext::movetext.

set(headers "${PROJECT_SOURCE_DIR}/bindings-c/include")
set(include_folders "$<BUILD_INTERFACE:${headers}>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

# With MSVC, movetext.lib is the shared library's import library.
set(static_name "${CMAKE_STATIC_LIBRARY_PREFIX}movetext${CMAKE_STATIC_LIBRARY_SUFFIX}")
if(MSVC)
  set(static_name movetext_static.lib)
endif()
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_LIBDIR BASE_DIRECTORY "$<INSTALL_PREFIX>" OUTPUT_VARIABLE installed_folder)

add_library(movetext_static INTERFACE)
add_dependencies(movetext_static movetext_cargo)
target_include_directories(movetext_static INTERFACE ${include_folders})
target_link_libraries(movetext_static INTERFACE
  "$<BUILD_INTERFACE:${archive}>" "$<INSTALL_INTERFACE:${installed_folder}/${static_name}>" ${native_libraries})
set_target_properties(movetext_static PROPERTIES EXPORT_NAME static)
add_library(movetext::static ALIAS movetext_static)

# The shared library is linked from the archive, so that it gets a soname and exports only the
# header's functions.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${headers}/movetext.h")
file(STRINGS "${headers}/movetext.h" declarations REGEX "^[a-z][^(]*[ *]mt_[a-z0-9_]+\\(")
string(REGEX MATCHALL "mt_[a-z0-9_]+\\(" functions "${declarations}")
string(REPLACE "(" "" functions "${functions}")

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/shared.c" CONTENT "typedef int movetext_is_in_the_archive;\n")
add_library(movetext_shared SHARED "${PROJECT_BINARY_DIR}/shared.c")
add_dependencies(movetext_shared movetext_cargo)
target_include_directories(movetext_shared INTERFACE ${include_folders})
target_link_libraries(movetext_shared PRIVATE "${archive}" ${native_libraries})
set_target_properties(movetext_shared PROPERTIES
  OUTPUT_NAME movetext EXPORT_NAME shared VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
add_library(movetext::shared ALIAS movetext_shared)

if(WIN32)
  set(exports "${PROJECT_BINARY_DIR}/exports.def")
  list(JOIN functions "\n" names)
  file(CONFIGURE OUTPUT "${exports}" CONTENT "EXPORTS\n${names}\n")
  target_sources(movetext_shared PRIVATE "${exports}")
  if(MINGW)
    # Or the DLL would load only beside the compiler's own.
    target_link_options(movetext_shared PRIVATE -static-libgcc)
  endif()
elseif(APPLE)
  set(exports "${PROJECT_BINARY_DIR}/exports.txt")
  list(JOIN functions "\n_" names)
  file(CONFIGURE OUTPUT "${exports}" CONTENT "_${names}\n")
  target_link_options(movetext_shared PRIVATE "LINKER:-exported_symbols_list,${exports}" LINKER:-dead_strip)
else()
  set(exports "${PROJECT_BINARY_DIR}/exports.map")
  file(CONFIGURE OUTPUT "${exports}" CONTENT "{ global: mt_*; local: *; };\n")
  list(TRANSFORM functions PREPEND "LINKER:--undefined=")
  target_link_options(movetext_shared PRIVATE "LINKER:--version-script=${exports}" LINKER:--gc-sections ${functions})
endif()
set_property(TARGET movetext_shared PROPERTY LINK_DEPENDS "${exports}")

if(BUILD_SHARED_LIBS)
  add_library(movetext::movetext ALIAS movetext_shared)
else()
  add_library(movetext::movetext ALIAS movetext_static)
endif()
