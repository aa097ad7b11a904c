#include "scenario/body_json.h"

namespace chaselab::internal {
namespace {

/// In the order of GoalKind.
constexpr std::array<const char*, 3> goalKeys{"reach", "defeat", "collect"};

PlayerGoal readGoal(const Json& object, const std::string& place) {
    FileSection section(object, place + ".");
    std::vector<PlayerGoal> found;
    for (std::size_t kind = 0; kind < goalKeys.size(); ++kind) {
        const Json* value = section.find(goalKeys[kind]);
        if (value == nullptr) {
            continue;
        }
        PlayerGoal& goal = found.emplace_back(PlayerGoal{static_cast<GoalKind>(kind)});
        if (goal.kind == GoalKind::Reach ? !isListOfNumbers(*value, 2) : !value->is_string()) {
            throw InputError(section.placeOf(goalKeys[kind]), goal.kind == GoalKind::Reach
                                                                  ? "must be two numbers: [x, y]"
                                                                  : "must be the name of a group");
        }
        if (goal.kind == GoalKind::Reach) {
            goal.place = std::get<Point>(paramValueFromJson(*value));
        } else {
            goal.group = value->get<std::string>();
        }
    }
    section.refuseUnknownKeys();
    if (found.size() != 1) {
        throw InputError(place, "a goal has just one of the keys reach, defeat and collect");
    }
    return found.front();
}

} // namespace

std::vector<std::string> readNames(FileSection& section, const std::string& key) {
    const Json* value = section.find(key);
    if (value != nullptr && !isTextOrTexts(*value)) {
        throw InputError(section.placeOf(key), "must be a name, or a list of names");
    }
    return value == nullptr ? std::vector<std::string>()
                            : std::vector<std::string>(value->begin(), value->end());
}

JsonOut namesToJson(std::span<const std::string> names) {
    JsonOut list = JsonOut::list();
    for (const std::string& name : names) {
        list.append(name);
    }
    return list;
}

JsonOut pointsToJson(const std::vector<Point>& points) {
    JsonOut list = JsonOut::list();
    for (const Point point : points) {
        list.append(point);
    }
    return list;
}

Variables readVariables(FileSection& section) {
    Variables variables;
    readMembers(section, "vars", [&](const std::string& name, const Json& value, const std::string& place) {
        if (value.is_boolean()) {
            variables[name] = value.get<bool>();
        } else if (value.is_number()) {
            variables[name] = value.get<double>();
        } else if (isListOfNumbers(value, 2)) {
            variables[name] = std::get<Point>(paramValueFromJson(value));
        } else {
            throw InputError(place, "must be a number, true or false, or two numbers: [x, y]");
        }
    });
    return variables;
}

void readBodyLists(FileSection& section, Body& body, std::optional<GroupTarget>& prey) {
    readMembers(
        section, "terrain", [&](const std::string& kind, const Json& share, const std::string& place) {
            if (!share.is_number()) {
                throw InputError(place, "must be a number: the share of its speed that it keeps there");
            }
            body.terrain[kind] = share.get<double>();
        });
    body.opens = readNames(section, "opens");
    if (const std::vector<std::string> groups = readNames(section, "target.group"); prey && !groups.empty()) {
        prey->others.assign(groups.begin() + 1, groups.end());
    }
}

void writeBodyLists(const Body& body, const std::optional<GroupTarget>& prey, JsonOut& object) {
    for (const auto& [name, value] : body.vars) {
        object["vars"][name] = std::visit([](const auto& held) { return JsonOut(held); }, value);
    }
    for (const auto& [kind, share] : body.terrain) {
        object["terrain"][kind] = share;
    }
    if (!body.opens.empty()) {
        object["opens"] = namesToJson(body.opens);
    }
    if (prey && !prey->others.empty()) {
        std::vector<std::string> groups = prey->others;
        groups.insert(groups.begin(), prey->group);
        object["target"]["group"] = namesToJson(groups);
    }
}

void readMotionLists(FileSection& section, Motion& motion) {
    if (motion.kind == MotionKind::Waypoints) {
        motion.points = readRows<Point>(section, "motion.points");
    } else if (motion.kind == MotionKind::Track) {
        motion.samples = readRows<TrackSample>(section, "motion.samples");
    } else if (const Json* goals =
                   motion.kind == MotionKind::Player ? section.findList("motion.goals") : nullptr) {
        for (const Json& goal : *goals) {
            motion.goals.push_back(
                readGoal(goal, section.placeOf("motion.goals." + std::to_string(motion.goals.size()))));
        }
    }
}

void writeMotionLists(const Motion& motion, JsonOut& object) {
    if (motion.kind == MotionKind::Waypoints) {
        object["motion"]["points"] = pointsToJson(motion.points);
    } else if (motion.kind == MotionKind::Track) {
        JsonOut& samples = object["motion"]["samples"] = JsonOut::list();
        for (const TrackSample& sample : motion.samples) {
            samples.append(JsonOut::list({sample.time, sample.position.x, sample.position.y}));
        }
    } else if (motion.kind == MotionKind::Player) {
        for (const PlayerGoal& goal : motion.goals) {
            object["motion"]["goals"].append(JsonOut::object(
                {{goalKeys.at(static_cast<std::size_t>(goal.kind)),
                  goal.kind == GoalKind::Reach ? JsonOut(goal.place) : JsonOut(goal.group)}}));
        }
    }
}

} // namespace chaselab::internal
