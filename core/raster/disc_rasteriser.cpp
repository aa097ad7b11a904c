#include "raster/disc_rasteriser.h"

#include "raster/compositor.h"
#include "raster/disc_bins.h"
#include "raster/disc_stamps.h"
#include "raster/large_discs.h"

namespace chaselab::internal {
namespace {

/// In pixels. Smaller discs are drawn as density.
constexpr double leastOutlinedRadius = 0.5;

/// Whether the discs are large and many enough that finding the hidden ones saves time.
bool isWorthFindingInterior(const Projection& projection) {
    const double squares = 4 * projection.radius() * projection.radius() * projection.count();
    return projection.radius() >= 4 && squares > 8.0 * projection.width() * projection.height();
}

} // namespace

struct DiscRasteriser::Workspace {
    void addBehind(const Projection& projection, std::uint32_t colour, DiscStamps& stamps,
                   const Executor& executor);

    /// Has `paint(index, band)` cover each band that can still show, and colours it if that returns true.
    template <class Paint>
    void paintBands(const Projection& projection, std::uint32_t colour, const Executor& executor,
                    const Paint& paint) {
        executor.forEach(Band::countFor(projection.height()), [&](std::size_t job) {
            thread_local Band band;
            const int index = static_cast<int>(job);
            if (!compositor.isOpaque(index)) {
                band.reset(index, projection.width(), projection.height());
                if (paint(index, band)) {
                    compositor.addBehind(band, colour, executor.instructions());
                }
            }
        });
    }

    Compositor compositor;
    CellCounts counts;
    CrowdInterior interior;
    DiscBins bins;
    std::vector<DiscStamps> stampsByBatch;
};

void DiscRasteriser::Workspace::addBehind(const Projection& projection, std::uint32_t colour,
                                          DiscStamps& stamps, const Executor& executor) {
    if (projection.radius() < leastOutlinedRadius) {
        counts.count(projection, executor);
        paintBands(projection, colour, executor, [&](int /*index*/, Band& band) {
            paintDensity(counts, projection, band);
            return true;
        });
        return;
    }

    const bool dense = isWorthFindingInterior(projection);
    if (dense) {
        counts.count(projection, executor);
        interior.find(counts, projection, executor);
    }
    bins.fill(projection, dense ? &interior : nullptr, executor);
    const bool stamped = projection.radius() <= DiscStamps::largestRadius;
    if (stamped) {
        stamps.prepare(projection.radius(), executor.instructions());
    }
    paintBands(projection, colour, executor, [&](int index, Band& band) {
        if (dense) {
            interior.paint(band);
        }
        const std::vector<std::span<const DiscCentre>> lists = bins.near(index);
        if (stamped) {
            for (const std::span<const DiscCentre> centres : lists) {
                stamps.paint(centres, projection.margin(), executor.instructions(), band);
            }
        } else {
            paintLargeDiscs(lists, projection, executor.instructions(), band);
        }
        return dense || !lists.empty();
    });
}

DiscRasteriser::DiscRasteriser() : workspace_(std::make_unique<Workspace>()) {}

DiscRasteriser::~DiscRasteriser() = default;

void DiscRasteriser::draw(std::span<const DiscBatch> batches, const Viewport& viewport,
                          const Executor& executor, Picture& picture) {
    picture.width = std::max(viewport.width, 0);
    picture.height = std::max(viewport.height, 0);
    picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
    if (picture.pixels.empty()) {
        return;
    }

    Workspace& work = *workspace_;
    work.compositor.begin(picture);
    work.stampsByBatch.resize(batches.size());
    for (std::size_t i = batches.size(); i-- > 0;) {
        const Projection projection(batches[i], viewport, executor);
        if (projection.count() > 0) {
            work.addBehind(projection, batches[i].colour, work.stampsByBatch[i], executor);
        }
    }
    executor.forEach(Band::countFor(picture.height),
                     [&](std::size_t index) { work.compositor.finish(static_cast<int>(index)); });
}

} // namespace chaselab::internal
