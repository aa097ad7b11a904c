#include "sim/saved_state.h"

#include "params/limits.h"
#include "sim/state_bytes.h"
#include "world/kinds.h"

#include <map>

namespace chaselab::internal {

/// Reads the state of this engine.
struct EngineReader : StateReader {
    const Engine& engine;
    std::size_t group = 0; ///< The one that is being read.
};

/// One of the grids of the group being read, as it was when just the doors at `openings` were open.
NavGrid gridWithOpenings(const EngineReader& reader, const NavGrid& grid, std::span<const GridBox> openings) {
    const Engine& engine = reader.engine;
    const World& world = engine.scenario().world;
    std::vector<bool> open;
    for (const auto& entry : world.doors) {
        const GridBox box = cellsOfDoor(world.walls, entry.second);
        open.push_back(!openings.empty() && openings[0].from == box.from && openings[0].to == box.to);
        openings = openings.subspan(open.back() ? 1 : 0);
    }
    std::size_t state = 0;
    while (engine.terrainOf(reader.group, state).plannedWalls().get() != &grid.walls()) {
        ++state;
    }
    const Terrain terrain = engine.terrainOf(reader.group, state).withDoors(std::move(open));
    return *engine.navGrids().get(terrain.plannedWalls(), grid.radius());
}

template <class Stream>
void transferOwn(Stream& stream, Chasers& chasers) {
    static_assert(countMembers<Chasers>() == 5, "Name each of its bases here.");
    transfer<Stream, BodyColumns, SenseColumns, MindColumns, WayColumns, FightColumns>(
        stream, chasers, chasers, chasers, chasers, chasers);
}

/// Infinity stands for "never". A NaN, or an absurdly large number, would reach a position within a tick.
template <class Stream>
void transferOwn(Stream& stream, double& number) {
    stream.bytes(&number, sizeof number);
    if constexpr (Stream::reads) {
        requireSound(std::abs(number) < 1e100 || std::isinf(number));
    }
}

template <class Stream>
void transferOwn(Stream& stream, BodyId& body) {
    transfer(stream, body.group, body.id);
    if constexpr (Stream::reads) {
        requireSound(body.group == noGroup || body.group < stream.engine.allGroups().size());
    }
}

template <class Stream, class Value>
void transferOwn(Stream& stream, DelayLine<Value>& line) {
    std::vector<Value> values = line.values();
    transfer(stream, values);
    if constexpr (Stream::reads) {
        for (const Value& value : values) {
            line.push(value, values.size());
        }
    }
}

template <class Stream>
void transferOwn(Stream& stream, RouteProgress& progress) {
    std::optional<Route> route = progress.route ? std::optional(*progress.route) : std::nullopt;
    transfer(stream, route, progress.leg);
    if constexpr (Stream::reads) {
        requireSound(!route || progress.leg < route->points.size());
        progress.route = route ? std::make_shared<const Route>(std::move(*route)) : nullptr;
    }
}

/// A field is all in its goal, and in the doors that were open if some have moved since. The grid is there
/// already.
template <class Stream>
void transferOwn(Stream& stream, Wayfinding& ways) {
    visitMembers(ways, [&stream](auto&... members) { transfer(stream, members...); });
    for (std::shared_ptr<const FlowField>* field : {&ways.field, &ways.olderField}) {
        std::optional<Point> goal = *field ? std::optional((*field)->goal()) : std::nullopt;
        std::optional<std::vector<GridBox>> openings;
        if (*field && (*field)->grid().graph() != ways.grid->graph()) {
            const std::span<const GridBox> boxes = (*field)->grid().walls().openings();
            openings.emplace(boxes.begin(), boxes.end());
        }
        transfer(stream, goal, openings);
        if constexpr (Stream::reads) {
            requireSound(!goal || (ways.grid && std::isfinite(length(*goal))));
            *field = goal
                         ? std::make_shared<const FlowField>(
                               openings ? gridWithOpenings(stream, *ways.grid, *openings) : *ways.grid, *goal)
                         : nullptr;
        }
    }
}

/// A herd is made again from its members, each at its old index in its group.
template <class Stream>
void transferOwn(Stream& stream, PastHerd& past) {
    struct Member {
        HerdMember own;
        Vec2 position;
    };
    std::vector<Member> members;
    for (std::size_t number = 0; past.herd && number < past.herd->size(); ++number) {
        members.push_back({*past.herd->member(number).member, past.herd->member(number).position});
    }
    transfer(stream, past.tick, members);
    if constexpr (Stream::reads) {
        std::ranges::sort(members, {}, [](const Member& member) { return member.own.slot(); });
        std::map<std::uint32_t, Chasers> groups;
        for (const auto& [own, position] : members) {
            requireSound(own.who.group != noGroup && own.index < limits::chasers &&
                         std::isfinite(length(position)));
            Chasers& chasers = groups[own.who.group];
            chasers.status.resize(own.index, ChaserStatus::Expired);
            chasers.status.push_back(ChaserStatus::Chasing);
            chasers.id.resize(chasers.size(), own.who.id);
            for (const auto& [column, value] : {std::pair{&chasers.position, position},
                                                {&chasers.velocity, own.step},
                                                {&chasers.heading, own.heading}}) {
                column->x.resize(chasers.size(), value.x);
                column->y.resize(chasers.size(), value.y);
            }
        }
        std::vector<HerdSource> sources;
        sources.reserve(groups.size());
        for (const auto& [group, chasers] : groups) {
            sources.push_back({&chasers, group});
        }
        past.herd = std::make_shared<const Herd>(sources, stream.engine.terrain(),
                                                 stream.engine.executor().instructions());
    }
}

namespace {

constexpr std::string_view savedMark = "ChaseLab " CHASELAB_VERSION " state\n";

std::uint64_t checksumOf(std::span<const std::uint8_t> bytes) {
    std::uint64_t sum = bytes.size();
    for (std::size_t at = 0; at < bytes.size(); at += sizeof sum) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
        sum = mixBits(sum + word) + 1;
    }
    return sum;
}

/// What a checksum cannot vouch for, and a tick would trip over.
void requireSoundBodies(const GroupState& state, const Terrain& terrain) {
    const double furthest = terrain.isOpen() ? 1e15 : length(terrain.size()) + 10 * limits::coordinate;
    const auto isPlace = [furthest](Vec2 point) { return length(toPoint(point)) <= furthest; };
    const Chasers& chasers = state.chasers;
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        requireSound(chasers.status[i] <= ChaserStatus::Expired &&
                     chasers.stateOf(i) < state.modes->all.size() && isPlace(chasers.position[i]) &&
                     isPlace(chasers.velocity[i]) && isPlace(chasers.heading[i]));
        requireSound(chasers.push.empty() || isPlace(chasers.push[i]));
        for (const Vec2Column* column :
             {&chasers.lastSeen, &chasers.home, &chasers.ringPlace, &chasers.flockPull, &chasers.gaze,
              &chasers.waypoint, &chasers.post, &chasers.hurtFrom}) {
            requireSound(column->empty() || length(toPoint((*column)[i])) <= 1e15);
        }
    }
    for (const TargetState& motion : state.motions) {
        requireSound(length(motion.position) <= furthest && length(motion.step) <= furthest);
    }
}

} // namespace

void Engine::save(StateWriter& writer) const {
    auto& self = const_cast<Engine&>(*this);
    self.transferRun(writer);
    for (std::size_t group = groups_.size(); group-- > 0;) {
        transfer(writer, self.groups_[group]);
    }
}

/// Each group is read over a blank one, which has all that is worked out from the settings. The target comes
/// first, since that depends on it.
void Engine::restore(std::span<const std::uint8_t> bytes) {
    EngineReader reader{{bytes}, *this};
    transferRun(reader);
    requireSound(tick_ >= 0 && tick_ < std::int64_t{1} << 48U);
    events_.clear();
    for (std::size_t group = groups_.size(); group-- > 0;) {
        GroupState state;
        settleGroup(state, groupSetting(group));
        reader.group = group;
        transfer(reader, state);
        const std::size_t bodies = state.chasers.size();
        requireSound(bodies <= limits::chasers &&
                     (state.chasers.id.empty() || state.chasers.id.size() == bodies));
        requireSound(group != targetGroup() || (isSplit() ? bodies == targets().size() : bodies > 0));
        settleGroup(state, groupSetting(group));
        requireSoundBodies(state, terrain());
        groups_[group] = std::move(state);
    }
    requireSound(reader.left.empty());
}

template <class Stream>
void Engine::transferRun(Stream& stream) {
    std::vector<std::uint8_t> open(terrain_->doorsOpen().begin(), terrain_->doorsOpen().end());
    transfer(stream, tick_, scatters_, outcome_, endTick_, open, doors_);
    if constexpr (Stream::reads) {
        requireSound(open.size() == scenario_->world.doors.size() && doors_.size() == open.size());
        terrain_ = std::make_shared<const Terrain>(terrain_->withDoors({open.begin(), open.end()}));
        findViews();
    }
}

void appendChecksum(std::vector<std::uint8_t>& bytes) {
    std::uint64_t sum = checksumOf(bytes);
    StateWriter writer{std::move(bytes)};
    transfer(writer, sum);
    bytes = std::move(writer.written);
}

std::vector<std::uint8_t> saveRun(const SavedRun& run, const Engine& engine) {
    StateWriter writer{{savedMark.begin(), savedMark.end()}};
    transfer(writer, const_cast<SavedRun&>(run));
    engine.save(writer);
    appendChecksum(writer.written);
    return std::move(writer.written);
}

std::span<const std::uint8_t> openSavedRun(std::span<const std::uint8_t> bytes, SavedRun& run) {
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    if (!text.starts_with(savedMark)) {
        throw InputError("saved state", text.starts_with("ChaseLab ")
                                            ? "another version saved it; this is ChaseLab " CHASELAB_VERSION
                                            : "these bytes are not one");
    }
    std::uint64_t sum = 0;
    requireSound(bytes.size() >= savedMark.size() + sizeof sum);
    std::memcpy(&sum, &bytes[bytes.size() - sizeof sum], sizeof sum);
    bytes = bytes.first(bytes.size() - sizeof sum);
    requireSound(sum == checksumOf(bytes));
    StateReader reader{bytes.subspan(savedMark.size())};
    transfer(reader, run);
    return reader.left;
}

} // namespace chaselab::internal
