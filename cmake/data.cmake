# The program finds its data beside itself, in share/creak.
set(CREAK_DATA ${PROJECT_BINARY_DIR}/share/creak)
file(MAKE_DIRECTORY ${CREAK_DATA}/fonts)
foreach(folder kit games)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${CREAK_DATA}/${folder} SYMBOLIC)
endforeach()

foreach(font EBGaramond12-Regular.otf EBGaramond12-Italic.otf 3270-Regular.ttf DejaVuSans.ttf)
  find_file(FONT_${font} ${font} REQUIRED
    PATHS /usr/share/fonts PATH_SUFFIXES opentype/ebgaramond truetype/3270 truetype/dejavu)
  file(COPY_FILE ${FONT_${font}} ${CREAK_DATA}/fonts/${font} ONLY_IF_DIFFERENT)
endforeach()

# Compiles text files into a target, as `std::string_view creak::embedded::NAME_EXTENSION`.
function(creak_embed target header)
  set(text "#pragma once\n\n#include <string_view>\n\nnamespace creak::embedded {\n")
  foreach(path ${ARGN})
    file(READ ${path} contents)
    get_filename_component(name ${path} NAME)
    string(MAKE_C_IDENTIFIER ${name} name)
    string(APPEND text "inline constexpr std::string_view ${name} = R\"text(${contents})text\";\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${header} CONTENT "${text}}\n" @ONLY)
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/embedded)
endfunction()
