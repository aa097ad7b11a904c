#pragma once

#include "io/json_writer.h"
#include "scenario/file_section.h"

// The lists of a body, of its target and of its motion, in a file. Their single values are fields. The
// readers throw InputError, naming the key.
namespace chaselab::internal {

/// One name, or a list of names.
std::vector<std::string> readNames(FileSection& section, const std::string& key);
JsonOut namesToJson(std::span<const std::string> names);
JsonOut pointsToJson(const std::vector<Point>& points);

Variables readVariables(FileSection& section);
/// "terrain", "opens", and the rest of a list in "target.group".
void readBodyLists(FileSection& section, Body& body, std::optional<GroupTarget>& prey);
/// With its variables.
void writeBodyLists(const Body& body, const std::optional<GroupTarget>& prey, JsonOut& object);

void readMotionLists(FileSection& section, Motion& motion);
void writeMotionLists(const Motion& motion, JsonOut& object);

} // namespace chaselab::internal
