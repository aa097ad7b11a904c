#pragma once

#include "io/json_writer.h"
#include "scenario/file_section.h"

// A recorded run's inputs in a file. Each is one list: [tick, kind, group, id, numbers..., text].
namespace chaselab::internal {

std::vector<LoggedInput> readLog(FileSection& top);
void writeLog(const std::vector<LoggedInput>& log, JsonOut& document);

} // namespace chaselab::internal
