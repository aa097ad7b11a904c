#pragma once

#include <string>

namespace chaselab::internal {

/// Another program's file as UTF-8. ICU tells the code page of one that is not Unicode, and where it is
/// unsure the file is read as Windows-1252. A build for Windows has no ICU, and reads such a file as Latin-1.
std::string decodeForeignText(std::string bytes);

} // namespace chaselab::internal
