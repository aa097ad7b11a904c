// All the jumps from a surface are at the same height at the same time. So they are followed together, band
// by band, as the stretches of x that they can have reached. A stretch that meets a surface is traced back
// into a row of gates, and becomes a link if the body's acceleration can fly them.
#include "side/links.h"

#include <algorithm>
#include <utility>

namespace chaselab::internal {
namespace {

class LinkFinder {
public:
    LinkFinder(const SideSpace& space, const Gait& gait)
        : space_(space), surfaces_(space.surfaces()), openings_(space.openings()), gait_(gait),
          slack_(space.slack()), lastInto_(surfaces_.size()) {}

    Links find() {
        links_.all.reserve(8 * surfaces_.size());
        links_.gates.reserve(32 * surfaces_.size());
        for (const Surface& surface : surfaces_) {
            sureLeaps_.push_back(sureLeapFrom(surface));
        }
        for (from_ = 0; from_ < surfaces_.size(); ++from_) {
            links_.first.push_back(static_cast<std::uint32_t>(links_.all.size()));
            if (gait_.speed > 0) {
                addWalks();
                addClimbs();
                addFalls();
                addJumps();
            }
        }
        links_.first.push_back(static_cast<std::uint32_t>(links_.all.size()));
        return std::move(links_);
    }

private:
    /// The flights that enter one opening by one way.
    struct Front {
        std::uint32_t before = noIndex;
        std::uint32_t opening = 0;
        double time = 0; ///< When they enter.
        Stretch door;    ///< What they have to pass then.
        Stretch reach;   ///< Where they can be then.
    };

    /// Fronts that stand side by side in `fronts_`, in one band, from left to right.
    struct Wave {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    const Surface& source() const { return surfaces_[from_]; }
    const HeightBand& bandOf(const Front& front) const {
        return space_.bands()[openings_[front.opening].band];
    }

    void add(const Link& link) {
        links_.all.push_back(link);
        earlierInto_.push_back(
            std::exchange(lastInto_[link.to], static_cast<std::uint32_t>(links_.all.size())));
    }

    void addWalks() {
        for (const int direction : {-1, 1}) {
            if (const std::uint32_t next = source().next(direction); next != noIndex) {
                const double x = source().stretch.end(direction);
                add({.from = from_, .to = next, .takeOff = {x, x}, .run = direction * gait_.speed});
            }
        }
    }

    void addClimbs() {
        if (!space_.ground().walls) {
            return;
        }
        const double cell = space_.cell();
        for (const int direction : {-1, 1}) {
            const double y = source().y + direction * cell;
            const double middle = source().y + space_.radius() + direction * cell / 2;
            const Ground& ground = space_.ground();
            if (!ground.walls || middle < 0 || middle >= ground.size.y) {
                continue;
            }
            const auto isLadder = [&, row = static_cast<int>(middle / cell)](int column) {
                return ground.at(column, row).climb && (column + 0.5) * cell < ground.size.x;
            };
            const auto last = static_cast<int>(source().stretch.high / cell);
            for (auto column = static_cast<int>(source().stretch.low / cell); column <= last; ++column) {
                if (!isLadder(column)) {
                    continue;
                }
                int first = column;
                while (isLadder(first - 1)) {
                    --first;
                }
                while (isLadder(column + 1)) {
                    ++column;
                }
                addClimb({first * cell, (column + 1) * cell}, y);
            }
        }
    }

    /// To the height `y`, as near to the middle of a ladder as the body fits.
    void addClimb(Stretch ladder, double y) {
        // Just under the upper end, the body overlaps every row that it passes.
        const double tightest = lesser(source().y, y) + 4 * slack_;
        const double x = space_.nearestAlong({source().stretch.nearest(ladder.middle()), tightest});
        const std::uint32_t to = space_.surfaceNear({x, y}, {slack_, slack_});
        if (to != noIndex && ladder.holds(x, slack_) && source().stretch.holds(x, slack_)) {
            add({.kind = LinkKind::Climb,
                 .from = from_,
                 .to = to,
                 .seconds = std::abs(y - source().y) / gait_.speed,
                 .takeOff = {x, x}});
        }
    }

    void addFalls() {
        kind_ = LinkKind::Fall;
        bump_ = unbounded;
        fronts_.clear();
        goOn(noIndex, openings_[source().opening].below, 0, source().stretch, source().stretch);
        descend({0, fronts_.size()}, 0, source().y);
    }

    void addJumps() {
        if (gait_.jump <= 0) {
            return;
        }
        kind_ = LinkKind::Jump;
        fronts_ = {{noIndex, source().opening, 0, source().stretch, source().stretch}};
        ceilings_.clear();
        Wave wave{0, 1};
        while (wave.first < wave.end) {
            const double top = bandOf(fronts_[wave.first]).top;
            const std::optional<double> time =
                timeToRise(source().y - top + slack_, -gait_.jump, gait_.gravity);
            if (!time) {
                break;
            }
            const double now = timeToRise(source().y - top, -gait_.jump, gait_.gravity).value_or(*time);
            const std::size_t start = fronts_.size();
            spread(wave, now, [&](std::uint32_t index, const Opening& opening, Stretch reach) {
                goOn(index, opening.above, now, opening.stretch, reach);
                noteCeilings(index, opening, now, reach);
            });
            wave = {start, fronts_.size()};
        }
        bump_ = unbounded;
        descend(wave, gait_.jump / gait_.gravity, source().y - gait_.jumpHeight());
        // Those that hit their heads fall from there. The highest go furthest, so they come first.
        for (std::size_t end = ceilings_.size(); end > 0;) {
            std::size_t first = end - 1;
            bump_ = ceilings_[first].time;
            while (first > 0 && ceilings_[first - 1].time == bump_) {
                --first;
            }
            const std::size_t start = fronts_.size();
            fronts_.insert(fronts_.end(), ceilings_.data() + first, ceilings_.data() + end);
            descend({start, fronts_.size()}, bump_, bandOf(fronts_[start]).top);
            end = first;
        }
    }

    /// Calls `visit(index, opening, reach)` with how far each front has spread by `time`. What one has
    /// reached is taken from the next, or their number would double at every obstacle.
    template <class Visit>
    void spread(Wave wave, double time, const Visit& visit) {
        double covered = -unbounded;
        for (std::size_t index = wave.first; index < wave.end; ++index) {
            const Front& front = fronts_[index];
            const Opening& opening = openings_[front.opening];
            Stretch reach = front.reach.widened(gait_.speed * (time - front.time)).within(opening.stretch);
            if (reach.high > covered) {
                // A body that gathers speed slowly may manage the one way and not the other.
                reach.low = greater(reach.low, covered - 2 * gait_.brakingDistance(gait_.speed));
                covered = reach.high;
                visit(static_cast<std::uint32_t>(index), opening, reach);
            }
        }
    }

    /// Adds a front for each opening, from `next` on, that `reach` enters through `door`.
    void goOn(std::uint32_t before, std::uint32_t next, double time, Stretch door, Stretch reach) {
        for (; next != noIndex && openings_[next].stretch.low <= reach.high + slack_ / 2; ++next) {
            if (const Stretch room = openings_[next].stretch; room.high >= reach.low - slack_ / 2) {
                fronts_.push_back({before, next, time, room.toward(door), room.toward(reach)});
            }
        }
    }

    void noteCeilings(std::uint32_t index, const Opening& opening, double time, Stretch reach) {
        const auto note = [&](Stretch ceiling) {
            if (const Stretch under = reach.within(ceiling); !under.empty()) {
                ceilings_.push_back(
                    {index, fronts_[index].opening, time, ceiling.within(opening.stretch), under});
            }
        };
        if (opening.above == noIndex) {
            return note(opening.stretch);
        }
        double low = -unbounded;
        for (std::uint32_t next = opening.above; low <= reach.high; ++next) {
            note({low, openings_[next].stretch.low - 4 * slack_});
            low = openings_[next].stretch.high + 4 * slack_;
        }
    }

    /// Follows a wave down from the top of its arc, which is at `peakTime` and the height `peak`.
    void descend(Wave wave, double peakTime, double peak) {
        if (wave.first == wave.end) {
            return;
        }
        const std::span<const HeightBand> bands = space_.bands();
        std::size_t band = openings_[fronts_[wave.first].opening].band;
        const auto timeToLeave = [&](std::size_t which) {
            const double bottom = bands[lesser(which, bands.size() - 1)].bottom;
            return peakTime + std::sqrt(2 * greater(bottom - peak, 0) / gait_.gravity);
        };
        // Each time is worked out a band early, so that nothing waits for its root.
        for (double next = timeToLeave(band); wave.first < wave.end;) {
            const double time = std::exchange(next, timeToLeave(++band));
            const std::size_t start = fronts_.size();
            spread(wave, time, [&](std::uint32_t index, const Opening& opening, Stretch reach) {
                meetSurfaces(index, opening, time, reach);
            });
            wave = {start, fronts_.size()};
        }
    }

    /// Lands on what lies under an opening, and goes on through the gaps.
    void meetSurfaces(std::uint32_t index, const Opening& opening, double time, Stretch reach) {
        Stretch gap = opening.stretch;
        for (std::uint32_t to = opening.firstSurface; to < opening.endSurface; ++to) {
            const Surface& surface = surfaces_[to];
            if (surface.stretch.low > reach.high + slack_) {
                if (surface.rung) {
                    continue;
                }
                gap.high = surface.stretch.low;
                break;
            }
            const Stretch landing = reach.within(surface.inset(1.5 * slack_));
            const bool lands =
                !landing.empty() && isWorthLandingOn(to) && addFlight(index, to, time, landing);
            if (surface.rung) {
                continue;
            }
            const double shadow = lands ? shadowOf(to) : 0;
            if (surface.ends[0] == SurfaceEnd::Ledge || isStep(surface, -1)) {
                fallThrough(index, opening, time, {gap.low, surface.stretch.low},
                            {reach.low, lesser(reach.high, surface.stretch.low - shadow)});
            }
            gap.low =
                surface.ends[1] == SurfaceEnd::Ledge || isStep(surface, 1) ? surface.stretch.high : unbounded;
            reach.low = greater(reach.low, surface.stretch.high + shadow - slack_ / 2);
        }
        fallThrough(index, opening, time, gap, reach);
    }

    bool isWorthLandingOn(std::uint32_t index) const {
        const Surface& surface = surfaces_[index];
        const bool isSameLadder = surface.rung && source().rung &&
                                  !surface.stretch.within(source().stretch).empty() &&
                                  isClimbable(surface.stretch.within(source().stretch).middle(), surface.y);
        return index != from_ && (!surface.hurts || source().hurts) && !isSameLadder;
    }

    /// Whether a ladder runs all the way from the source to the height y.
    bool isClimbable(double x, double y) const {
        const double top = lesser(y, source().y) + space_.radius() + space_.cell() / 2;
        auto rows = static_cast<int>(std::round(std::abs(y - source().y) / space_.cell()));
        while (rows > 0 && space_.isLadder({x, top + (rows - 1) * space_.cell()})) {
            --rows;
        }
        return rows == 0;
    }

    /// A flight that passes this near to a surface on which it could land adds nothing to those from there.
    double shadowOf(std::uint32_t index) const {
        const double drop = surfaces_[index].y - source().y;
        return greater(drop > 4 * space_.radius() ? space_.radius() : 0,
                       sureLeaps_[index] * (drop >= 0 ? 1 : 0.5));
    }

    /// How far a jump from either end is sure to go. It has to have room for its head.
    double sureLeapFrom(const Surface& surface) const {
        std::uint32_t left = surface.opening;
        std::uint32_t right = surface.opening;
        while (space_.bands()[openings_[left].band].top > surface.y - gait_.jumpHeight()) {
            left = space_.openingFrom(openings_[left].above, surface.stretch.low);
            right = space_.openingFrom(openings_[right].above, surface.stretch.high);
            if (left == noIndex || right == noIndex) {
                return 0;
            }
        }
        return 0.9 * gait_.jumpLength() - 2 * gait_.brakingDistance(gait_.speed);
    }

    /// Whether the ground goes on lower down.
    bool isStep(const Surface& surface, int direction) const {
        return surface.end(direction) == SurfaceEnd::Joined &&
               surfaces_[surface.next(direction)].y > surface.y;
    }

    void fallThrough(std::uint32_t index, const Opening& opening, double time, Stretch gap, Stretch reach) {
        if (const Stretch through = reach.within(gap); !through.empty()) {
            goOn(index, opening.below, time, gap, through);
        }
    }

    /// Returns whether there now is a link to the surface.
    bool addFlight(std::uint32_t front, std::uint32_t to, double time, Stretch landing) {
        Link link{.kind = kind_, .from = from_, .to = to, .seconds = time, .bump = bump_};
        link.safe = landing.toward(surfaces_[to].inset(2 * space_.radius()));
        if (lastInto_[to] > links_.first.back() && isOutdone(link, front, landing)) {
            return true;
        }
        link.firstGate = static_cast<std::uint32_t>(links_.gates.size());
        const Stretch plumb = addGates(link, front, landing).within(link.safe);
        link.gateCount = static_cast<std::uint32_t>(links_.gates.size()) - link.firstGate;
        if (plumb.low < plumb.high) {
            link.takeOff = plumb;
        } else if (gait_.acceleration == unbounded) {
            pickTakeOff(link);
        } else if (!prove(link)) {
            links_.gates.resize(link.firstGate);
            return false;
        }
        add(link);
        return true;
    }

    /// Whether a link that is already known does nearly as well, with a little walking at each end.
    bool isOutdone(const Link& link, std::uint32_t front, Stretch window) const {
        double later = link.seconds;
        for (std::uint32_t i = front; i != noIndex; i = fronts_[i].before) {
            window = fronts_[i].door.toward(window.widened(gait_.speed * (later - fronts_[i].time)));
            later = fronts_[i].time;
        }
        const double aim = link.safe.nearest(window.middle());
        const double start = window.nearest(aim);
        for (std::uint32_t i = lastInto_[link.to]; i > links_.first.back(); i = earlierInto_[i - 1]) {
            constexpr double spareSeconds = 0.5;
            const Link& known = links_.all[i - 1];
            const double x = known.takeOff.nearest(start);
            const double walk = std::abs(x - start) + std::abs(x + known.carry - aim);
            if (known.seconds + walk / gait_.speed <= link.seconds + spareSeconds) {
                return true;
            }
        }
        return false;
    }

    /// Sets the link's window. Returns the x's from which a body passes them all without steering.
    Stretch addGates(Link& link, std::uint32_t front, Stretch landing) {
        double time = link.seconds;
        std::vector<Gate>& gates = links_.gates;
        const std::size_t first = gates.size();
        const Stretch range = landing.widened(gait_.speed * time + space_.radius());
        Stretch plumb = landing;
        Stretch pass = landing;
        bool isNarrowed = true;
        for (std::uint32_t i = front; i != noIndex; i = fronts_[i].before) {
            const Front& each = fronts_[i];
            const Stretch walls = openings_[each.opening].stretch.within(range);
            if (isNarrowed || walls != gates.back().walls) {
                gates.push_back({time, walls, pass});
            }
            isNarrowed = each.door.within(range) != walls;
            pass = each.door.toward(pass.widened(gait_.speed * (time - each.time)));
            plumb = plumb.within(each.door);
            time = each.time;
        }
        link.window = pass;
        std::reverse(gates.data() + first, gates.data() + gates.size());
        return plumb;
    }

    /// The most velocity in a direction that a run-up on the surface gives at x.
    double runUp(double x, int direction) const {
        const double room = std::abs(x - source().stretch.end(-direction));
        const double top = gait_.speed * lesser(source().speed, 1);
        return direction * lesser(top, std::sqrt(1.96 * gait_.acceleration * room)); // With 2% to spare.
    }

    /// A body that changes speed at once gets anywhere that the gates allow, and needs no rehearsal.
    void pickTakeOff(Link& link) const {
        const double near = link.safe.nearest(link.window.middle());
        for (const double x :
             {link.window.toward(source().inset(space_.radius())).nearest(near), link.window.nearest(near)}) {
            Stretch reach{x, x};
            double now = 0;
            for (const Gate& gate : links_.gatesOf(link)) {
                reach = gate.pass.toward(
                    reach.widened(gait_.speed * (gate.time - std::exchange(now, gate.time))));
            }
            const double landing = reach.nearest(link.safe.nearest(x));
            link.takeOff = {x, x};
            link.lead = link.carry = landing - x;
            if (link.safe.holds(landing, slack_)) {
                break;
            }
        }
    }

    /// Looks for a take-off that works, and prefers one with room to spare at both ends.
    bool prove(Link& link) const {
        const std::span<const Gate> gates = links_.gatesOf(link);
        const Stretch window = link.window;
        const double near = link.safe.nearest(window.middle());
        double leastMiss = unbounded;
        const auto attempt = [&](double x, double run, double aim) {
            const std::optional<double> landing = rehearse(gates, gait_, slack_, {x, run}, aim);
            if (landing && link.safe.distanceTo(*landing) < leastMiss) {
                leastMiss = link.safe.distanceTo(*landing);
                link.takeOff = {x, x};
                link.run = run;
                link.lead = aim - x;
                link.carry = *landing - x;
            }
            return leastMiss <= slack_;
        };
        if (link.kind == LinkKind::Fall && window.low == window.high) {
            // It runs off a ledge, if it can, and does not stop there first.
            const double run = runUp(window.low, directionOf(window.low - source().stretch.middle()));
            if (attempt(window.low, run, link.safe.nearest(window.low + run * link.seconds / 2))) {
                return true;
            }
        }
        const double roomy = window.toward(source().inset(space_.radius())).nearest(near);
        double tried = unbounded;
        for (const double x : {roomy, window.nearest(near), window.middle(), window.low, window.high}) {
            if (std::exchange(tried, x) == x) {
                continue;
            }
            const double aim = link.safe.nearest(x);
            const double straight = cruiseThrough(gates, {.speed = gait_.speed}, {x, 0}, 0, aim);
            const double most = runUp(x, directionOf(straight != 0 ? straight : aim - x));
            if (attempt(x, std::abs(straight) < std::abs(most) ? straight : most, aim) ||
                attempt(x, most, aim) || attempt(x, most / 2, aim)) {
                return true;
            }
        }
        return leastMiss != unbounded;
    }

    const SideSpace& space_;
    std::span<const Surface> surfaces_;
    std::span<const Opening> openings_;
    Gait gait_;
    double slack_;
    std::vector<double> sureLeaps_; ///< By surface.
    Links links_;
    /// The numbers, from 1, of the last link into each surface, and of the one before each link into the
    /// same.
    std::vector<std::uint32_t> lastInto_;
    std::vector<std::uint32_t> earlierInto_;

    std::uint32_t from_ = 0;
    LinkKind kind_ = LinkKind::Fall;
    double bump_ = unbounded;
    std::vector<Front> fronts_;
    std::vector<Front> ceilings_;
};

} // namespace

Links findLinks(const SideSpace& space, const Gait& gait) {
    return LinkFinder(space, gait).find();
}

} // namespace chaselab::internal
