#pragma once

#include <chaselab/scenario.h>

#include <QIcon>
#include <QImage>

// Each kind of ground has a pattern, so that colour is never the only difference.
namespace chaselab::internal::ui {

inline constexpr QRgb wallColour = 0xff566075;
inline constexpr int kindTileSide = 16; ///< In logical pixels.

/// A square that repeats, translucent and premultiplied. `strength` is from 0 to 1.
QImage kindTile(const TerrainKind& kind, int side, double strength = 1);
/// Whether the tile is a picture of one cell, such as a ladder's rungs, and not a texture.
inline bool fillsOneCell(const TerrainKind& kind) {
    return kind.oneWay || kind.climb;
}

QIcon kindIcon(const TerrainKind& kind);

} // namespace chaselab::internal::ui
