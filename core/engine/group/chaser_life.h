#pragma once

#include "group/group_state.h"

// What befalls one chaser. Each writes only that chaser's slots.
namespace chaselab::internal {

/// A fresh start. With a `direction` it leaves at full speed; without, it stands facing the target.
void launchChaser(GroupState& state, std::size_t chaser, Point place, std::optional<Point> direction,
                  const GroupSetting& setting);
/// The same, with its own start facing or else its group's start heading.
void startChaser(GroupState& state, std::size_t chaser, Point place, const GroupSetting& setting);
/// A fresh start where its group starts. Its score is kept.
void respawnChaser(GroupState& state, std::size_t chaser, const GroupSetting& setting);
/// Puts it somewhere at once, clear of what is solid.
void placeChaser(GroupState& state, std::size_t chaser, Point place, const GroupSetting& setting);
/// It has stopped or expired at `place`.
void restChaser(BodyColumns& chasers, std::size_t chaser, ChaserStatus status, Vec2 place);

/// Resets its time in the state, its arrival and its rule's memory.
void enterState(MindColumns& minds, SenseColumns& senses, WayColumns& ways, std::size_t chaser,
                std::uint8_t to, std::int64_t tick);
void enterSightState(SenseColumns& senses, WayColumns& ways, std::size_t chaser, SightState to);
/// Makes it decide afresh how to get to its goal.
void forgetRoute(WayColumns& ways, std::size_t chaser);

/// The group's start heading, if it has one, as a unit vector.
std::optional<Point> startDirection(const Group& group);

} // namespace chaselab::internal
