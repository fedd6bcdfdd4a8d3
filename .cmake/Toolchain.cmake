# How everything is compiled. docs/development.md gives the reasons and the time budget.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each target's sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(WAYWRIGHT_PRIVATE_DIR ${PROJECT_BINARY_DIR}/lib/waywright)

add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Fused multiply-add rounds differently, and a run must give the same state on every machine.
  add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffp-contract=off)
  if(WAYWRIGHT_SANITIZE)
    set(WAYWRIGHT_OPTIMISE_headless -O1)
  elseif(NOT CMAKE_BUILD_TYPE)
    set(WAYWRIGHT_OPTIMISE_headless -O2)
    set(WAYWRIGHT_OPTIMISE_display -O1)
    set(WAYWRIGHT_OPTIMISE_test -O0)
  endif()
endif()

if(WAYWRIGHT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(WAYWRIGHT_SANITIZE)
  add_compile_options(-g1 -fsanitize=${WAYWRIGHT_SANITIZE} -fno-sanitize-recover=all)
  # Clang 19 finds deprecated calls inside g++ 12's own library.
  add_compile_options(-Wno-deprecated-declarations)
  add_link_options(-fsanitize=${WAYWRIGHT_SANITIZE})
elseif(LINUX)
  # A library that uses a module without declaring it fails to link.
  add_link_options(LINKER:--no-undefined LINKER:--as-needed)
  find_program(WAYWRIGHT_MOLD mold)
  if(WAYWRIGHT_MOLD)
    add_link_options(-fuse-ld=mold)
  endif()
endif()

find_program(WAYWRIGHT_CCACHE ccache)
if(WAYWRIGHT_CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${WAYWRIGHT_CCACHE})
endif()
