#include "scenario/level_limits.h"

#include "params/limits.h"
#include "params/param_spec.h"

#include <chaselab/error.h>

#include <cmath>

namespace chaselab::internal {
namespace {

void checkLevelPoint(Point point, double limit, const std::string& key) {
    if (!(std::abs(point.x) <= limit && std::abs(point.y) <= limit)) {
        throw InputError(key, formatValue(point) + " is past the limit of ±" + formatValue(limit));
    }
}

} // namespace

void checkLevel(const Level& level) {
    constexpr double furthest = 1e15; // Only the world's part of the art is drawn.
    checkLevelPoint(level.origin, furthest, "level.origin");
    checkLevelPoint(level.ruleOrigin, 1e9, "level.rule_origin");
    if (level.markers.size() > mostMarkers) {
        throw InputError("level.markers", "the markers are past the limit of 10,000");
    }
    for (const Marker& marker : level.markers) {
        checkLevelPoint(marker.position, limits::coordinate, "level.markers");
    }
    const Art& art = level.art;
    if (!art.image) {
        return;
    }
    checkLevelPoint(art.position, furthest, "level.art.position");
    checkLevelPoint(art.size, furthest, "level.art.size");
    if (art.size.x <= 0 || art.size.y <= 0) {
        throw InputError("level.art.size", "the width and the height must be above 0");
    }
    if (!(art.brightness >= 0 && art.brightness <= 1)) {
        throw InputError("level.art.brightness", "must be from 0 to 1");
    }
    if (!art.image->starts_with("iVBORw0KGg") && !art.image->starts_with("/9j/")) {
        throw InputError("level.art.image", "must be a PNG or JPEG file in base64");
    }
}

} // namespace chaselab::internal
