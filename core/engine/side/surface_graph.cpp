#include "side/surface_graph.h"

#include "side/side_motion.h"
#include "side/surface_routes.h"

#include <numeric>

namespace chaselab::internal {
namespace {

/// As many as fit in about 32 MB.
std::size_t routesToKeep(const Links& links) {
    return clamped<std::size_t>(1'000'000 / (links.all.size() + 1), 4, 256);
}

} // namespace

SurfaceGraph::SurfaceGraph(std::shared_ptr<const SideSpace> space, const Gait& gait)
    : space_(std::move(space)), gait_(gait), links_(findLinks(*space_, gait)),
      keyWidth_(4 * greater(space_->cell(), space_->radius())), routes_(routesToKeep(links_)) {
    listIncoming();
    findCircuits();
    const auto mix = [this](double value) {
        stamp_ =
            (std::rotl(stamp_, 5) ^ std::bit_cast<std::uint32_t>(static_cast<float>(value))) * 0x9e3779b1U;
    };
    std::uint32_t keys = 0;
    for (const Surface& surface : space_->surfaces()) {
        firstKey_.push_back(keys);
        keys += static_cast<std::uint32_t>((surface.stretch.high - surface.stretch.low) / keyWidth_) + 1;
        mix(surface.stretch.low + surface.stretch.high * surface.toll);
    }
    for (const Link& link : links_.all) {
        mix(link.seconds + link.takeOff.low + link.run + link.to + link.firstGate);
    }
    mix(gait.speed);
    mix(gait.acceleration);
    stamp_ |= 1U;
}

void SurfaceGraph::listIncoming() {
    firstIncoming_.assign(space_->surfaces().size() + 1, 0);
    for (const Link& link : links_.all) {
        ++firstIncoming_[link.to];
    }
    std::partial_sum(firstIncoming_.begin(), firstIncoming_.end(), firstIncoming_.begin());
    incoming_.resize(links_.all.size());
    for (auto link = static_cast<std::uint32_t>(links_.all.size()); link-- > 0;) {
        incoming_[--firstIncoming_[links_.all[link].to]] = link;
    }
}

// Kosaraju's two searches for strongly connected components.
void SurfaceGraph::findCircuits() {
    const auto count = static_cast<std::uint32_t>(space_->surfaces().size());
    std::vector<std::uint32_t> nextLink(count, noIndex);
    std::vector<std::uint32_t> finished;
    std::vector<std::uint32_t> stack;
    const auto visit = [&](std::uint32_t surface) {
        if (nextLink[surface] == noIndex) {
            nextLink[surface] = links_.first[surface];
            stack.push_back(surface);
        }
    };
    for (std::uint32_t root = 0; root < count; ++root) {
        for (visit(root); !stack.empty();) {
            if (const std::uint32_t surface = stack.back(); nextLink[surface] < links_.first[surface + 1]) {
                visit(links_.all[nextLink[surface]++].to);
            } else {
                finished.push_back(surface);
                stack.pop_back();
            }
        }
    }
    circuit_.assign(count, noIndex);
    for (; !finished.empty(); finished.pop_back()) {
        for (stack = {finished.back()}; !stack.empty();) {
            const std::uint32_t surface = stack.back();
            stack.pop_back();
            if (circuit_[surface] == noIndex) {
                circuit_[surface] = finished.back();
                for (const std::uint32_t link : linksInto(surface)) {
                    stack.push_back(links_.all[link].from);
                }
            }
        }
    }
}

std::vector<bool> SurfaceGraph::reachedFrom(std::vector<std::uint32_t> starts) const {
    std::vector<bool> reached(space_->surfaces().size());
    while (!starts.empty()) {
        const std::uint32_t surface = starts.back();
        starts.pop_back();
        if (surface != noIndex && !reached[surface]) {
            reached[surface] = true;
            for (std::uint32_t link = links_.first[surface]; link < links_.first[surface + 1]; ++link) {
                starts.push_back(links_.all[link].to);
            }
        }
    }
    return reached;
}

std::uint32_t SurfaceGraph::keyOf(const SideGoal& goal) const {
    const double along = goal.spot.x - space_->surfaces()[goal.spot.surface].stretch.low;
    return 2 * (firstKey_[goal.spot.surface] + static_cast<std::uint32_t>(along / keyWidth_)) +
           (goal.flees ? 1 : 0);
}

SideLeg SurfaceGraph::legFrom(Spot from, const SideGoal& goal) const {
    const std::uint32_t key = keyOf(goal);
    const auto make = [&] {
        const Stretch stretch = space_->surfaces()[goal.spot.surface].stretch;
        const std::uint32_t part = key / 2 - firstKey_[goal.spot.surface];
        const double low = stretch.low + part * keyWidth_;
        const Spot middle{goal.spot.surface, Stretch{low, low + keyWidth_}.within(stretch).middle()};
        return makeRecycled<SurfaceRoutes>(*this, SideGoal{middle, goal.flees});
    };
    return routes_.get(key, make)->legFrom(from, goal.spot.x);
}

std::pair<double, double> SurfaceGraph::heightOn(const Link& link, double seconds) const {
    const double start = space_->surfaces()[link.from].y;
    if (link.kind == LinkKind::Climb) {
        const double velocity = (space_->surfaces()[link.to].y - start) / link.seconds;
        return {start + velocity * seconds, velocity};
    }
    const double launch = link.kind == LinkKind::Jump ? -gait_.jump : 0;
    const double first = lesser(seconds, link.bump);
    const double second = seconds - first;
    return {start + launch * first + gait_.gravity * (first * first + second * second) / 2,
            second > 0 ? gait_.gravity * second : launch + gait_.gravity * first};
}

std::vector<Point> SurfaceGraph::arcOf(const Link& link, double x, std::vector<double>* times) const {
    std::vector<Point> points;
    const auto add = [&](Point point, double time) {
        points.push_back(point);
        if (times != nullptr) {
            times->push_back(time);
        }
    };
    add({x, space_->surfaces()[link.from].y}, 0);
    if (link.gateCount == 0) {
        add({x, space_->surfaces()[link.to].y}, link.seconds);
    }
    Run run{x, link.run};
    double now = 0;
    for (std::span<const Gate> gates = links_.gatesOf(link); !gates.empty(); gates = gates.subspan(1)) {
        const double cruise = cruiseThrough(gates, gait_, run, now, x + link.lead);
        while (now < gates.front().time) {
            const double next = lesser(now + link.seconds / 12, gates.front().time);
            run.advanceBetween(gates.front().walls, space_->slack(), cruise, gait_.acceleration, next - now);
            now = next;
            add({run.x, heightOn(link, now).first}, now);
        }
    }
    return points;
}

Spot spotFor(const SideSpace& space, double gravity, Point centre, Point velocity, double radius) {
    if (space.surfaces().empty()) {
        return {};
    }
    SideBody body{{centre.x, centre.y + radius - space.radius()}, {}};
    const double cell = space.cell();
    const bool isOnLadder = space.isLadder({centre.x, centre.y + radius - 2 * space.slack()});
    std::uint32_t surface =
        space.surfaceNear(body.position, {radius + space.slack(), isOnLadder ? cell / 2 : 4 * space.slack()});
    if (surface == noIndex) {
        body.position = space.nearestFree(body.position);
        body.setVelocity(velocity);
        body.footing.stance = Stance::Thrown;
        // It ends at the first thing that it hits, and goes on from there until that is the ground.
        const double longest =
            2 * (std::abs(velocity.y) / gravity + std::sqrt(2 * space.ground().size.y / gravity));
        for (int hits = 0; hits < 4 && body.footing.stance == Stance::Thrown; ++hits) {
            moveBody(space, {.gravity = gravity}, body, {.onWall = OnWall::Expire}, longest);
        }
        if (body.footing.stance != Stance::Standing) {
            return {};
        }
        surface = body.footing.surface;
    }
    return {surface, space.surfaces()[surface].stretch.nearest(body.position.x)};
}

} // namespace chaselab::internal
