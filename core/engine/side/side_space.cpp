#include "side/side_space.h"

#include "world/bit_rows.h"

#include <algorithm>

namespace chaselab::internal {

class SideSpace::Builder {
public:
    explicit Builder(SideSpace& space)
        : space_(space), ground_(space.ground_), walls_(*ground_.walls), cell_(walls_.cell()),
          radius_(space.radius_), slack_(space.slack_), columns_(walls_.grid().width()),
          rows_(
              lesser(walls_.grid().height(), static_cast<int>(std::ceil((ground_.size.y - slack_) / cell_)))),
          free_(columns_, rows_), platform_(columns_, rows_), ladder_(columns_, rows_),
          special_(columns_, rows_), scratch_(columns_, 1) {}

    void build() {
        sortCells();
        // The head has a little play, so that a body passes through a gap of exactly its own height.
        const double head = radius_ - 8 * slack_;
        double top = head;
        int first = 0;
        for (auto last = static_cast<int>((head + radius_) / cell_); last < rows_;) {
            const double headLeaves = (first + 1) * cell_ + head;
            const double feetEnter = lesser((last + 1) * cell_, ground_.size.y) - radius_;
            const bool hasFloor = feetEnter <= headLeaves;
            if (const double bottom = lesser(headLeaves, feetEnter); bottom >= top) {
                addBand({top, bottom}, first, last, hasFloor);
                top = bottom;
            }
            ++(hasFloor ? last : first);
        }
        joinBands();
        joinSteps();
    }

private:
    void sortCells() {
        const bool isPlainFloor = ground_.kinds[WallGrid::floorCell] == SideCell{} &&
                                  ground_.kinds[WallGrid::wallCell] == SideCell{};
        for (int row = 0; row < rows_; ++row) {
            const std::span<BitRows::Word> words = free_.row(row);
            for (std::size_t word = 0; word < words.size(); ++word) {
                words[word] = ~walls_.wallBits().row(row)[word] & BitRows::between(0, columns_ - 1, word);
            }
            const std::uint8_t* cells = &walls_.grid().cells()[static_cast<std::size_t>(row) * columns_];
            for (int column = 0; column < columns_; ++column) {
                if (cells[column] > WallGrid::wallCell || !isPlainFloor) {
                    sortCell(column, row);
                }
            }
        }
    }

    void sortCell(int column, int row) {
        const SideCell& cell = ground_.at(column, row);
        const SideCell& over = ground_.at(column, row - 1);
        // Only the top of a thick platform, or of a ladder, is stood on.
        if ((cell.oneWay && !over.oneWay) || (cell.climb && !over.climb)) {
            platform_.set(column, row);
        }
        if (cell.climb) {
            ladder_.set(column, row);
        }
        if (cell.hurts || cell.speed != 1 || cell.cost != 0) {
            special_.set(column, row);
        }
        if (cell.hurts && row > 0) {
            special_.set(column, row - 1);
        }
    }

    void addBand(HeightBand band, int firstRow, int lastRow, bool hasFloor) {
        std::vector<Opening>& openings = space_.openings_;
        const auto number = static_cast<std::uint32_t>(space_.bands_.size());
        band.firstOpening = static_cast<std::uint32_t>(openings.size());
        space_.bands_.push_back(band);
        const std::span<BitRows::Word> words = scratch_.row(0);
        std::ranges::copy(free_.row(firstRow), words.begin());
        for (int row = firstRow + 1; row <= lastRow; ++row) {
            std::ranges::transform(words, free_.row(row), words.begin(), std::bit_and());
        }
        scratch_.forEachRun(0, [&](int first, int last) {
            const Stretch room{first * cell_ + radius_, lesser((last + 1) * cell_, ground_.size.x) - radius_};
            if (room.low <= room.high + slack_) {
                openings.push_back({{room.low, greater(room.low, room.high)}, number});
            }
        });
        if (hasFloor) {
            addSurfaces(band, lastRow);
        }
        openings.push_back({{unbounded, unbounded}, number});
    }

    /// `row` is the one that the feet are in.
    void addSurfaces(const HeightBand& band, int row) {
        findSupports(row + 1);
        ladders_.clear();
        ladder_.forEachRun(row, [&](int first, int last) {
            ladders_.push_back({first * cell_, (last + 1) * cell_});
        });
        const bool isPlain = std::ranges::all_of(special_.row(row), std::logical_not());
        std::size_t next = 0;
        for (std::uint32_t index = band.firstOpening; index < space_.openings_.size(); ++index) {
            Opening& opening = space_.openings_[index];
            const Stretch room = opening.stretch;
            const Surface blank{.y = band.bottom, .opening = index};
            opening.firstSurface = static_cast<std::uint32_t>(space_.surfaces_.size());
            while (next < supports_.size() && supports_[next].high <= room.low + slack_) {
                ++next;
            }
            double bare = room.low;
            for (std::size_t i = next; i < supports_.size() && supports_[i].low < room.high - slack_; ++i) {
                Surface surface = blank;
                surface.stretch = supports_[i].within(room);
                surface.ends = {supports_[i].low < room.low - slack_ ? SurfaceEnd::Wall : SurfaceEnd::Ledge,
                                supports_[i].high > room.high + slack_ ? SurfaceEnd::Wall
                                                                       : SurfaceEnd::Ledge};
                if (surface.ends[0] == SurfaceEnd::Ledge) {
                    addRungs(blank, {bare, surface.stretch.low});
                }
                isPlain ? add(surface) : addByKind(surface, row);
                bare = surface.ends[1] == SurfaceEnd::Ledge ? surface.stretch.high : unbounded;
            }
            addRungs(blank, {bare, room.high});
            opening.endSurface = static_cast<std::uint32_t>(space_.surfaces_.size());
        }
    }

    /// Where the top of a row of cells holds the body up.
    void findSupports(int row) {
        supports_.clear();
        if (row == rows_) {
            supports_.push_back({-unbounded, unbounded});
            return;
        }
        const std::span<BitRows::Word> words = scratch_.row(0);
        for (std::size_t word = 0; word < words.size(); ++word) {
            words[word] =
                (~free_.row(row)[word] | platform_.row(row)[word]) & BitRows::between(0, columns_ - 1, word);
        }
        scratch_.forEachRun(0, [&](int first, int last) {
            const Stretch support{first * cell_ - radius_, (last + 1) * cell_ + radius_};
            if (!supports_.empty() && support.low < supports_.back().high - slack_) {
                supports_.back().high = support.high;
            } else {
                supports_.push_back(support);
            }
        });
    }

    void addRungs(Surface rung, Stretch bare) {
        rung.rung = true;
        rung.ends = {SurfaceEnd::Ledge, SurfaceEnd::Ledge};
        for (const Stretch ladder : ladders_) {
            rung.stretch = ladder.within(bare);
            if (!rung.stretch.empty()) {
                add(rung);
            }
        }
    }

    /// Cuts a surface where the ground under the body's middle changes.
    void addByKind(const Surface& whole, int row) {
        const auto footingAt = [&](int column) {
            const SideCell& cell = ground_.at(column, row);
            const SideCell& under = ground_.at(column, row + 1);
            return SideCell{.speed = cell.speed,
                            .cost = cell.cost,
                            .hurts = cell.hurts ||
                                     (under.hurts && (walls_.isWall(column, row + 1) || under.oneWay))};
        };
        const auto last = static_cast<int>(whole.stretch.high / cell_);
        Surface part = whole;
        for (auto column = static_cast<int>(whole.stretch.low / cell_); column <= last; ++column) {
            const SideCell footing = footingAt(column);
            if (column < last && footingAt(column + 1) == footing) {
                continue;
            }
            constexpr double tollOfHarm = 50;
            part.stretch.high = column < last ? (column + 1) * cell_ : whole.stretch.high;
            part.ends[1] = column < last ? SurfaceEnd::Joined : whole.ends[1];
            part.speed = footing.speed;
            part.hurts = footing.hurts;
            part.toll = (1 + footing.cost + (footing.hurts ? tollOfHarm : 0)) / footing.speed;
            add(part);
            part.stretch.low = part.stretch.high;
            part.ends[0] = SurfaceEnd::Joined;
        }
    }

    /// Joins it to the one before it, if they meet.
    void add(Surface surface) {
        std::vector<Surface>& surfaces = space_.surfaces_;
        if (!surfaces.empty()) {
            Surface& left = surfaces.back();
            if (left.opening == surface.opening && surface.stretch.low <= left.stretch.high + slack_ &&
                (left.rung || surface.rung || surface.ends[0] == SurfaceEnd::Joined)) {
                left.beside[1] = static_cast<std::uint32_t>(surfaces.size());
                surface.beside[0] = left.beside[1] - 1;
                // A ladder beside a ledge leaves it a ledge.
                left.ends[1] = left.rung ? SurfaceEnd::Joined : left.ends[1];
                surface.ends[0] = surface.rung ? SurfaceEnd::Joined : surface.ends[0];
            }
        }
        surfaces.push_back(surface);
    }

    void joinBands() {
        std::vector<Opening>& openings = space_.openings_;
        const auto join = [&](std::size_t from, std::size_t to, std::uint32_t Opening::*member) {
            std::uint32_t other = space_.bands_[to].firstOpening;
            for (std::size_t i = space_.bands_[from].firstOpening; openings[i].stretch.low != unbounded;
                 ++i) {
                while (openings[other].stretch.high < openings[i].stretch.low - slack_) {
                    ++other;
                }
                openings[i].*member = other;
            }
        };
        for (std::size_t band = 1; band < space_.bands_.size(); ++band) {
            join(band, band - 1, &Opening::above);
            join(band - 1, band, &Opening::below);
        }
    }

    void joinSteps() {
        const auto steps = static_cast<int>((radius_ + slack_) / cell_);
        for (Surface& surface : space_.surfaces_) {
            for (std::size_t side = 0; steps > 0 && !surface.rung && side < 2; ++side) {
                const int direction = side == 0 ? -1 : 1;
                const double x = surface.stretch.end(direction) + direction * 4 * slack_;
                for (int step = -steps; step <= steps && surface.ends[side] != SurfaceEnd::Joined; ++step) {
                    const std::uint32_t found =
                        space_.surfaceNear({x, surface.y + step * cell_}, {0, slack_});
                    if (step != 0 && found != noIndex && !space_.surfaces_[found].rung) {
                        surface.beside[side] = found;
                        surface.ends[side] = SurfaceEnd::Joined;
                    }
                }
            }
        }
    }

    SideSpace& space_;
    const Ground& ground_;
    const WallMap& walls_;
    double cell_;
    double radius_;
    double slack_;
    int columns_;
    int rows_;
    BitRows free_;
    BitRows platform_;
    BitRows ladder_;
    BitRows special_; ///< Standing here may be slow, shunned or harmful.
    BitRows scratch_;
    std::vector<Stretch> supports_;
    std::vector<Stretch> ladders_;
};

SideSpace::SideSpace(Ground ground, double radius)
    : ground_(std::move(ground)), slack_(5e-7 * greater(ground_.size.x, ground_.size.y)),
      radius_(greater(radius, 16 * slack_)) {
    if (!ground_.walls) {
        constexpr double far = 1e6;
        const double floor = ground_.size.y - radius_;
        bands_ = {{-1e9, floor}};
        openings_ = {{.stretch = {-far, far}, .endSurface = 1}, {{unbounded, unbounded}}};
        surfaces_ = {{.stretch = {-far, far}, .y = floor}};
        return;
    }
    Builder(*this).build();
}

std::size_t SideSpace::bandAt(double y) const {
    return lesser<std::size_t>(std::ranges::lower_bound(bands_, y, {}, &HeightBand::bottom) - bands_.begin(),
                               bands_.size() - 1);
}

std::uint32_t SideSpace::firstReaching(std::size_t band, double x) const {
    const auto end =
        band + 1 < bands_.size() ? openings_.begin() + bands_[band + 1].firstOpening : openings_.end();
    return static_cast<std::uint32_t>(
        std::partition_point(openings_.begin() + bands_[band].firstOpening, end,
                             [x](const Opening& opening) { return opening.stretch.high < x; }) -
        openings_.begin());
}

std::uint32_t SideSpace::openingFrom(std::uint32_t first, double x) const {
    if (first == noIndex) {
        return noIndex;
    }
    while (openings_[first].stretch.high < x - slack_) {
        ++first;
    }
    return openings_[first].stretch.holds(x, slack_) ? first : noIndex;
}

std::uint32_t SideSpace::openingAt(Point centre) const {
    for (const double y : {centre.y, centre.y - slack_, centre.y + slack_}) {
        if (!bands_.empty() && y >= bands_.front().top && y <= bands_.back().bottom) {
            const std::uint32_t found = openingFrom(firstReaching(bandAt(y), centre.x - slack_), centre.x);
            if (found != noIndex) {
                return found;
            }
        }
    }
    return noIndex;
}

std::uint32_t SideSpace::surfaceNear(Point centre, Point range) const {
    std::uint32_t nearest = noIndex;
    double least = unbounded;
    const auto isBefore = [&](const Surface& surface) { return surface.y < centre.y - range.y; };
    auto level = std::ranges::partition_point(surfaces_, isBefore);
    while (level != surfaces_.end() && level->y <= centre.y + range.y) {
        const double y = level->y;
        const auto end =
            std::partition_point(level, surfaces_.end(), [y](const Surface& s) { return s.y == y; });
        auto surface = std::partition_point(
            level, end, [&](const Surface& s) { return s.stretch.high < centre.x - range.x; });
        for (; surface != end && surface->stretch.low <= centre.x + range.x; ++surface) {
            const double distance = lengthSquared(Point{surface->stretch.distanceTo(centre.x), y - centre.y});
            if (distance < least) {
                least = distance;
                nearest = static_cast<std::uint32_t>(surface - surfaces_.begin());
            }
        }
        level = end;
    }
    return nearest;
}

double SideSpace::nearestIn(std::size_t band, double x) const {
    const std::uint32_t next = firstReaching(band, x);
    const double right = openings_[next].stretch.nearest(x);
    const double left = next > bands_[band].firstOpening ? openings_[next - 1].stretch.high : -unbounded;
    return x - left < right - x ? left : right;
}

Point SideSpace::nearestFree(Point centre) const {
    if (bands_.empty()) {
        return centre;
    }
    Point nearest = centre;
    double least = unbounded;
    const auto tryBand = [&](std::size_t band) {
        const double y = clamped(centre.y, bands_[band].top, bands_[band].bottom);
        const Point place{nearestIn(band, centre.x), y};
        if (const double distance = lengthSquared(place - centre); distance < least) {
            least = distance;
            nearest = place;
        }
        return (y - centre.y) * (y - centre.y) < least;
    };
    const std::size_t start = bandAt(centre.y);
    bool goesUp = true;
    bool goesDown = true;
    for (std::size_t step = 0; goesUp || goesDown; ++step) {
        goesUp = goesUp && step <= start && tryBand(start - step);
        goesDown = goesDown && start + step + 1 < bands_.size() && tryBand(start + step + 1);
    }
    return nearest;
}

bool SideSpace::isLadder(Point point) const {
    return ground_.walls && point.x >= 0 && point.y >= 0 && point.x < ground_.size.x &&
           point.y < ground_.size.y &&
           ground_.at(static_cast<int>(point.x / cell()), static_cast<int>(point.y / cell())).climb;
}

} // namespace chaselab::internal
