# Builds the Rust archive. Sets `archive` to its path, and `native_libraries` to what it needs.

find_program(MOVETEXT_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin")
if(NOT MOVETEXT_CARGO)
  message(FATAL_ERROR "Building movetext needs Rust, and cargo was not found. See https://rustup.rs")
endif()
cmake_path(GET MOVETEXT_CARGO PARENT_PATH cargo_folder)
find_program(MOVETEXT_RUSTC rustc HINTS "${cargo_folder}" REQUIRED)

set(target_flag "")
if(MOVETEXT_CARGO_TARGET)
  set(target_flag "--target=${MOVETEXT_CARGO_TARGET}")
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "To cross-compile, set MOVETEXT_CARGO_TARGET to Rust's name for the platform.")
endif()
string(REGEX REPLACE "^dev$" debug profile_folder "${MOVETEXT_CARGO_PROFILE}")
cmake_path(APPEND MOVETEXT_CARGO_TARGET_DIR ${MOVETEXT_CARGO_TARGET} ${profile_folder}
  "${CMAKE_STATIC_LIBRARY_PREFIX}movetext_c${CMAKE_STATIC_LIBRARY_SUFFIX}" OUTPUT_VARIABLE archive)

# It always runs: Cargo knows what is out of date.
add_custom_target(movetext_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS "RUSTC=${MOVETEXT_RUSTC}"
    "${MOVETEXT_CARGO}" build --locked --package=movetext-c ${target_flag}
    "--profile=${MOVETEXT_CARGO_PROFILE}" "--target-dir=${MOVETEXT_CARGO_TARGET_DIR}"
  BYPRODUCTS "${archive}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

# Only Rust's standard library needs system libraries, so an empty crate gives the same list.
set(probe "${PROJECT_BINARY_DIR}/probe")
file(WRITE "${probe}/empty.rs" "")
execute_process(
  COMMAND "${MOVETEXT_RUSTC}" ${target_flag} --crate-type=staticlib --color=never
    --print=native-static-libs "--out-dir=${probe}" "${probe}/empty.rs"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  ERROR_VARIABLE printed)
file(REMOVE_RECURSE "${probe}")
if(NOT printed MATCHES "native-static-libs: ([^\r\n]*)")
  message(FATAL_ERROR "rustc did not name its system libraries:\n${printed}")
endif()
separate_arguments(native_libraries UNIX_COMMAND "${CMAKE_MATCH_1}")
# The C compiler adds its own runtime, and chooses another form of it for a fully static program.
list(FILTER native_libraries EXCLUDE REGEX "^(-lc|-lgcc_s|-lSystem|/defaultlib:.*)$")
