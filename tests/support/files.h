#pragma once

#include <QByteArray>
#include <QStringList>
#include <QTemporaryDir>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace chaselab::internal::test {

/// A folder of files that lasts as long as the object.
class ScratchFolder {
public:
    std::filesystem::path path(const std::string& name) const;
    QString qtPath(const std::string& name) const;
    std::filesystem::path write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;

private:
    QTemporaryDir folder_;
};

struct ProgramResult {
    int status = -1; ///< -1 if the program did not start, or crashed.
    QByteArray output;
    QByteArray errors;
};

ProgramResult runProgram(const QString& program, const QStringList& arguments, const QString& folder = {});
ProgramResult runCli(const QStringList& arguments);

/// `piece` this many times, with `separator` between.
std::string repeated(std::string_view piece, int times, std::string_view separator = {});

/// The message of the InputError that `action` throws, or "(no error)".
std::string inputErrorOf(const std::function<void()>& action);

} // namespace chaselab::internal::test
