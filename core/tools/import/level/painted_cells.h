#pragma once

#include <chaselab/error.h>
#include <chaselab/scenario.h>

namespace chaselab::internal {

/// What a reload does with the cells that differ from those that were imported. Ask keeps them, unless the
/// scenario does not say which they are. Keep then takes all that differ from the new level for painted.
enum class Painted { Ask, Keep, Drop };

/// A scenario that does not remember its imported cells differs from its level.
class PaintedQuestion : public InputError {
public:
    explicit PaintedQuestion(std::size_t cells);
};

/// Paints on `reloaded` what was painted on `before`, each cell at its place in the level. Returns notes for
/// the user. Throws PaintedQuestion.
std::vector<std::string> carryPaintedCells(const Scenario& before, Scenario& reloaded, Painted choice);

} // namespace chaselab::internal
