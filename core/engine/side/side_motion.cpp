#include "side/side_motion.h"

namespace chaselab::internal {
namespace {

/// One body through one tick.
class SideMove {
public:
    SideMove(const SideSpace& space, const Gait& gait, SideBody& body, const Controls& controls,
             double seconds)
        : space_(space), gait_(gait), footing_(body.footing),
          controls_(controls), run_{body.position.x, footing_.velocityX}, y_(body.position.y),
          fall_(footing_.velocityY), left_(seconds) {}

    Point position() const { return {run_.x, y_}; }
    Point velocity() const { return {run_.velocity, fall_}; }

    /// Returns the seconds that were left when a wall ended it.
    std::optional<double> run() {
        opening_ = footing_.stance == Stance::Standing ? space_.surfaces()[footing_.surface].opening
                                                       : space_.openingAt(position());
        if (opening_ == noIndex) {
            return std::nullopt; // It fits nowhere in the level.
        }
        obey();
        // The limit is only for a body that rattles in a slot of exactly its own size.
        for (int events = 0; left_ > 0 && !ended_ && events < 10'000; ++events) {
            footing_.stance == Stance::Standing ? walk() : fly();
        }
        if (footing_.stance == Stance::Climbing && !isOnLadder(0)) {
            footing_.stance = Stance::Airborne;
            fall_ = 0;
        }
        return ended_ ? std::optional(left_) : std::nullopt;
    }

private:
    const Opening& opening() const { return space_.openings()[opening_]; }
    bool isOnLadder(int direction) const {
        return space_.isLadder({run_.x, y_ + space_.radius() + (direction > 0 ? 2 : -2) * space_.slack()});
    }
    double wanted() const {
        return footing_.turned ? footing_.facing * std::abs(controls_.run) : controls_.run;
    }

    void obey() {
        Stance& stance = footing_.stance;
        const bool holdsOn = stance == Stance::Standing || stance == Stance::Climbing;
        const std::uint32_t below = stance == Stance::Standing && controls_.climb > 0
                                        ? space_.openingFrom(opening().below, run_.x)
                                        : noIndex;
        // Up is often the key that jumps too. On a ladder it climbs.
        if (controls_.climb != 0 && stance != Stance::Thrown && isOnLadder(controls_.climb) &&
            (stance != Stance::Standing || controls_.climb < 0 || below != noIndex)) {
            stance = Stance::Climbing;
        } else if (controls_.jump && holdsOn && gait_.jump > 0) {
            stance = Stance::Airborne;
            fall_ = -gait_.jump;
        } else if (below != noIndex) {
            stance = Stance::Airborne;
        }
        if (stance == Stance::Climbing) {
            fall_ = controls_.climb * gait_.speed;
        }
        footing_.turned = footing_.turned && controls_.run * footing_.facing <= 0;
        if (!footing_.turned && controls_.run != 0 && stance != Stance::Thrown) {
            footing_.facing = static_cast<std::int8_t>(directionOf(controls_.run));
        }
    }

    void turnFrom(int direction) {
        footing_.facing = static_cast<std::int8_t>(-direction);
        footing_.turned = controls_.run * direction > 0;
    }

    /// As far as the end of the surface.
    void walk() {
        const Surface& surface = space_.surfaces()[footing_.surface];
        const double want = wanted() * surface.speed;
        Run end = run_;
        end.advance(want, gait_.acceleration, left_);
        const int direction = directionOf(end.x - run_.x);
        const SurfaceEnd kind = surface.end(direction);
        const bool goesOver = want * direction > 0 && controls_.onLedge == OnLedge::Fall;
        double limit = surface.stretch.end(direction);
        if (kind == SurfaceEnd::Ledge && !goesOver) {
            // It stops with its middle over the edge, or where it is if that is further out.
            limit = direction *
                    greater(direction * surface.inset(space_.radius()).end(direction), direction * run_.x);
        }
        if ((end.x - limit) * direction <= 0) {
            run_ = end;
            left_ = 0;
            return;
        }
        const double used = left_ * clamped((limit - run_.x) / (end.x - run_.x), 0, 1);
        run_.advance(want, gait_.acceleration, used);
        run_.x = limit;
        left_ -= used;
        if (kind == SurfaceEnd::Joined) {
            standOn(surface.next(direction));
        } else if (kind == SurfaceEnd::Ledge && goesOver) {
            footing_.stance = Stance::Airborne;
            footing_.surface = noIndex;
        } else {
            run_.velocity = 0;
            const bool isWall = kind == SurfaceEnd::Wall;
            ended_ = isWall && controls_.onWall == OnWall::Expire;
            if (want * direction > 0 &&
                (controls_.onLedge == OnLedge::Turn || (isWall && controls_.onWall == OnWall::Bounce))) {
                turnFrom(direction);
                left_ = used > 0 ? left_ : 0;
            } else if (!ended_) {
                left_ = 0;
            }
        }
    }

    void standOn(std::uint32_t index) {
        const Surface& surface = space_.surfaces()[index];
        footing_.stance = Stance::Standing;
        footing_.surface = index;
        opening_ = surface.opening;
        run_.x = surface.stretch.nearest(run_.x);
        y_ = surface.y;
        fall_ = 0;
    }

    /// As far as the edge of the band.
    void fly() {
        const HeightBand& band = space_.bands()[opening().band];
        const Stretch walls = opening().stretch;
        const double gravity = footing_.stance == Stance::Climbing ? 0 : gait_.gravity;
        const std::optional<double> toTop = timeToRise(greater(y_ - band.top, 0), fall_, gravity);
        const double toEdge = toTop ? *toTop : timeToFall(greater(band.bottom - y_, 0), fall_, gravity);
        double used = lesser(toEdge, left_);
        bool meetsWall = false;
        if (footing_.stance == Stance::Thrown) {
            const double velocity = run_.velocity;
            const double gap = std::abs(walls.end(directionOf(velocity)) - run_.x);
            meetsWall = gap < std::abs(velocity) * used;
            used = meetsWall ? gap / std::abs(velocity) : used;
            run_.x += velocity * used;
        } else {
            run_.advanceBetween(walls, space_.slack(), wanted(), gait_.acceleration, used);
        }
        run_.x = walls.nearest(run_.x);
        y_ += (fall_ + gravity * used / 2) * used;
        fall_ += gravity * used;
        left_ -= used;
        if (meetsWall) {
            const bool bounces = controls_.onWall == OnWall::Bounce && walls.low < walls.high;
            ended_ = controls_.onWall == OnWall::Expire;
            run_.velocity = bounces ? -run_.velocity : 0;
            footing_.facing =
                static_cast<std::int8_t>(bounces ? directionOf(run_.velocity) : footing_.facing);
        } else if (used == toEdge) {
            y_ = toTop ? band.top : band.bottom;
            toTop ? passUp() : passDown();
        }
    }

    void enter(std::uint32_t index) {
        opening_ = index;
        run_.x = opening().stretch.nearest(run_.x);
    }

    void passUp() {
        if (const std::uint32_t above = space_.openingFrom(opening().above, run_.x); above != noIndex) {
            return enter(above);
        }
        const bool isThrown = footing_.stance == Stance::Thrown;
        ended_ = isThrown && controls_.onWall == OnWall::Expire;
        fall_ = isThrown && controls_.onWall == OnWall::Bounce ? -fall_ : 0;
    }

    void passDown() {
        const std::uint32_t below = space_.openingFrom(opening().below, run_.x);
        for (std::uint32_t i = opening().firstSurface; i < opening().endSurface; ++i) {
            const Surface& surface = space_.surfaces()[i];
            const auto isPast = [&](int direction) {
                return surface.end(direction) == SurfaceEnd::Ledge &&
                       (run_.x - surface.stretch.end(direction)) * direction > -space_.slack();
            };
            if (!surface.rung && surface.stretch.holds(run_.x, space_.slack()) &&
                (below == noIndex || (controls_.climb <= 0 && !isPast(-1) && !isPast(1)))) {
                return land(i);
            }
        }
        if (below != noIndex) {
            enter(below);
        } else {
            fall_ = left_ = 0; // The far end of a world without a floor.
        }
    }

    void land(std::uint32_t surface) {
        // A bounce keeps this share of its speed, until it would be lower than a pixel.
        constexpr double spring = 0.7;
        const bool isThrown = footing_.stance == Stance::Thrown;
        if (isThrown && controls_.onWall == OnWall::Bounce &&
            spring * spring * fall_ * fall_ > 2 * gait_.gravity) {
            fall_ *= -spring;
            return;
        }
        ended_ = isThrown && controls_.onWall == OnWall::Expire;
        standOn(surface);
    }

    const SideSpace& space_;
    const Gait& gait_;
    Footing& footing_;
    const Controls& controls_;
    Run run_;
    double y_;
    double fall_;
    double left_;
    std::uint32_t opening_ = noIndex;
    bool ended_ = false;
};

} // namespace

void findFooting(const SideSpace& space, SideBody& body) {
    Footing& footing = body.footing;
    const double slack = space.slack();
    if (footing.stance == Stance::Standing && footing.surface < space.surfaces().size()) {
        const Surface& surface = space.surfaces()[footing.surface];
        if (std::abs(body.position.y - surface.y) <= slack && surface.stretch.holds(body.position.x, slack)) {
            body.position = {surface.stretch.nearest(body.position.x), surface.y};
            return;
        }
    }
    if (space.openingAt(body.position) == noIndex) {
        body.position = space.nearestFree(body.position);
    }
    if (footing.stance != Stance::New && footing.stance != Stance::Standing) {
        return;
    }
    const bool isNew = footing.stance == Stance::New;
    const std::uint32_t found = space.surfaceNear(body.position, {slack, slack});
    footing.graph = 0;
    if (found != noIndex && footing.velocityY >= 0 && !(isNew && space.surfaces()[found].rung)) {
        const Surface& surface = space.surfaces()[found];
        footing.stance = Stance::Standing;
        footing.surface = found;
        footing.velocityY = 0;
        body.position = {surface.stretch.nearest(body.position.x), surface.y};
    } else {
        footing.surface = noIndex;
        footing.stance = isNew && body.velocity() != Point{} ? Stance::Thrown : Stance::Airborne;
    }
}

std::optional<double> moveBody(const SideSpace& space, const Gait& gait, SideBody& body,
                               const Controls& controls, double seconds) {
    body.footing.graph = 0;
    SideMove move(space, gait, body, controls, seconds);
    const std::optional<double> left = move.run();
    body.position = move.position();
    body.setVelocity(move.velocity());
    return left ? std::optional(seconds - *left) : std::nullopt;
}

void throwUp(Footing& footing, double speed) {
    footing.velocityY = lesser(footing.velocityY, static_cast<float>(-speed));
    footing.stance = footing.stance == Stance::Thrown ? Stance::Thrown : Stance::Airborne;
}

bool isEndAhead(const SideSpace& space, const Gait& gait, const SideBody& body, SurfaceEnd end,
                double seconds) {
    const Footing& footing = body.footing;
    const int direction = directionOf(footing.facing);
    const double speed = greater(footing.velocityX * static_cast<double>(direction), 0);
    const double look = speed * seconds + gait.brakingDistance(speed) + 2 * space.slack();
    const auto isWithin = [&](Stretch stretch, double range) {
        return (stretch.end(direction) - body.position.x) * direction <= range;
    };
    if (footing.stance != Stance::Standing) {
        const std::uint32_t opening = end == SurfaceEnd::Wall ? space.openingAt(body.position) : noIndex;
        return opening != noIndex && isWithin(space.openings()[opening].stretch, look);
    }
    const double range = look + (end == SurfaceEnd::Ledge ? 2 * space.radius() : 0);
    const Surface* surface = &space.surfaces()[footing.surface];
    while (surface->end(direction) == SurfaceEnd::Joined && isWithin(surface->stretch, range)) {
        surface = &space.surfaces()[surface->next(direction)];
    }
    return surface->end(direction) == end && isWithin(surface->stretch, range);
}

} // namespace chaselab::internal
