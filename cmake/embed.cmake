# Run with -P. Writes OUTPUT, a source file that holds every file under FOLDER as text.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
set(entries "")
foreach(name IN LISTS names)
    file(READ ${FOLDER}/${name} text)
    string(APPEND entries "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"export/templates.h\"

std::span<const chaselab::internal::EmbeddedFile> chaselab::internal::exportTemplates() {
    static constexpr EmbeddedFile files[]{
${entries}    };
    return files;
}
")
