#pragma once

#include "tests/support/files.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace chaselab::internal::test {

/// What chaselab-cli prints with these arguments and --json.
inline QJsonValue cliJson(const QStringList& arguments) {
    return QJsonDocument::fromJson(runCli(arguments + QStringList{"--json"}).output).object();
}

} // namespace chaselab::internal::test
