#include "tests/support/files.h"

#include "io/path_text.h"

#include <chaselab/error.h>

#include <QProcess>

#include <fstream>
#include <sstream>

namespace chaselab::internal::test {

std::filesystem::path ScratchFolder::path(const std::string& name) const {
    return pathFromUtf8(folder_.path().toStdString()) / pathFromUtf8(name);
}

QString ScratchFolder::qtPath(const std::string& name) const {
    return QString::fromStdString(utf8Of(path(name)));
}

std::filesystem::path ScratchFolder::write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

std::string ScratchFolder::read(const std::string& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(path(name), std::ios::binary).rdbuf();
    return bytes.str();
}

ProgramResult runProgram(const QString& program, const QStringList& arguments, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

ProgramResult runCli(const QStringList& arguments) {
    return runProgram(QStringLiteral(CHASELAB_BIN_DIR "/chaselab-cli"), arguments);
}

std::string repeated(std::string_view piece, int times, std::string_view separator) {
    std::string text;
    for (int i = 0; i < times; ++i) {
        text.append(i > 0 ? separator : "").append(piece);
    }
    return text;
}

std::string inputErrorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(no error)";
}

} // namespace chaselab::internal::test
