#pragma once

#include "arrange/arrangement.h"
#include "ui/canvas/layer.h"

// How the pieces of an arrangement look, and where they can be grabbed. Distances are on screen.
namespace chaselab::internal::ui {

/// Nothing if `point` is off the piece.
std::optional<double> distanceToPiece(const Piece& piece, Point point, double zoom);
/// The knob that turns a chosen piece.
bool isOnTurningKnob(const Piece& piece, Point point, double zoom);

void paintPiece(const Scene& scene, const Piece& piece, bool chosen);

} // namespace chaselab::internal::ui
