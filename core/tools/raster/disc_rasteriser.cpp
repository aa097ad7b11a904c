#include "raster/disc_rasteriser.h"

#include "parallel/per_thread.h"
#include "raster/batch_painter.h"

namespace chaselab::internal {
namespace {

/// Batches too small to share between threads go through together, a thread preparing each. A band of the
/// picture then stays in the cache for all of them.
constexpr std::size_t mostBatchesTogether = 16;

struct ShownBatch {
    Projection projection;
    std::uint32_t colour;
    DiscStamps* stamps;
};

} // namespace

struct DiscRasteriser::Workspace {
    /// Adds batches, the front one first, behind all that came before.
    void addBehind(std::span<const ShownBatch> batches, const Picture& picture, const Executor& executor);

    Compositor compositor;
    std::array<BatchPainter, mostBatchesTogether> painters;
    std::vector<DiscStamps> stampsByBatch;
};

void DiscRasteriser::Workspace::addBehind(std::span<const ShownBatch> batches, const Picture& picture,
                                          const Executor& executor) {
    const Executor forOneBatch = batches.size() == 1 ? executor : Executor(1, executor.instructions());
    executor.forEach(batches.size(), [&](std::size_t i) {
        painters[i].prepare(batches[i].projection, batches[i].colour, *batches[i].stamps, forOneBatch);
    });
    executor.forEach(Band::countFor(picture.height), [&](std::size_t index) {
        auto& band = ownOfThread<Band>();
        band.reset(static_cast<int>(index), picture.width, picture.height);
        for (std::size_t i = 0; i < batches.size() && !compositor.isOpaque(band.index()); ++i) {
            painters[i].paint(band, compositor, executor.instructions());
        }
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
    std::vector<ShownBatch> shown;
    for (std::size_t i = batches.size(); i-- > 0;) {
        if (const Projection projection(batches[i], viewport, executor); projection.count() > 0) {
            shown.push_back({projection, batches[i].colour, &work.stampsByBatch[i]});
        }
    }
    for (std::span<const ShownBatch> rest = shown; !rest.empty();) {
        std::size_t together = 1;
        while (together < std::min(rest.size(), mostBatchesTogether) && rest[0].projection.parts() == 1 &&
               rest[together].projection.parts() == 1) {
            ++together;
        }
        work.addBehind(rest.first(together), picture, executor);
        rest = rest.subspan(together);
    }
    executor.forEach(Band::countFor(picture.height),
                     [&](std::size_t index) { work.compositor.finish(static_cast<int>(index)); });
}

} // namespace chaselab::internal
