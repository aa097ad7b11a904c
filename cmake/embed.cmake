# Run with -P. Writes OUTPUT, which defines the FUNCTION that HEADER declares: every file under FOLDER, as text.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
set(entries "")
foreach(name IN LISTS names)
    file(READ ${FOLDER}/${name} text)
    string(APPEND entries "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"${HEADER}\"

std::span<const chaselab::internal::EmbeddedFile> chaselab::internal::${FUNCTION}() {
    static constexpr EmbeddedFile files[]{
${entries}    };
    return files;
}
")
