#pragma once

#include "sim/engine.h"

// A whole run as bytes: a mark, the version, the scenario's text, a recording's, the state, and a checksum.
namespace chaselab::internal {

struct SavedRun {
    std::string scenario;            ///< The text of its file, with the log that is being replayed.
    std::string start;               ///< The text of the scenario with which a recording began, or empty.
    std::vector<LoggedInput> inputs; ///< What has been recorded since.
    bool isReplayable = true;
};

std::vector<std::uint8_t> saveRun(const SavedRun& run, const Engine& engine);
/// Fills in `run`, and returns the rest, for Engine::restore(). Throws InputError unless this version of
/// ChaseLab saved just these bytes.
std::span<const std::uint8_t> openSavedRun(std::span<const std::uint8_t> bytes, SavedRun& run);

void appendChecksum(std::vector<std::uint8_t>& bytes);

} // namespace chaselab::internal
