# Run with -P. Writes OUTPUT, which defines the FUNCTION that HEADER declares: every file under FOLDER, as text.
# The texts are lists of characters, because MSVC limits the length of a string literal.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
string(REPEAT "[0-9a-f]" 64 line)
set(texts "")
set(entries "")
foreach(name IN LISTS names)
    file(READ ${FOLDER}/${name} bytes HEX)
    string(REGEX REPLACE "${line}" "\\0\n" bytes "${bytes}")
    string(REGEX REPLACE "[0-9a-f][0-9a-f]" "'\\\\x\\0'," bytes "${bytes}")
    string(MAKE_C_IDENTIFIER text_${name} text)
    string(APPEND texts "    static constexpr char ${text}[]{\n${bytes}0};\n")
    string(APPEND entries "        {\"${name}\", {${text}, sizeof ${text} - 1}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"${HEADER}\"

std::span<const chaselab::internal::EmbeddedFile> chaselab::internal::${FUNCTION}() {
${texts}    static constexpr EmbeddedFile files[]{
${entries}    };
    return files;
}
")
