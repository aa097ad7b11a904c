#pragma once

#include "inspect/inspection.h"

#include <chaselab/scenario.h>

#include <deque>

// What the window shows of a fight. Each list is short however large the fight is, so that a crowd stays
// clear.
namespace chaselab::internal {

/// A body that can be hurt.
struct Fighter {
    std::size_t arena = 0;
    Vec2 position;
    float radius = 0;
    std::optional<float> healthShare; ///< 0 to 1. Absent: it gets no bar.
    float flash = 0;                  ///< 1 as it is hit, fading to 0.
};

/// The ground that a body's reach covers, or is about to.
struct AttackShape {
    std::size_t arena = 0;
    Vec2 position;
    Vec2 gaze;
    float range = 0; ///< From its centre.
    float arc = 360;
    std::uint32_t colour = 0;
    bool isBlow = false;
    float progress = 0; ///< Of a wind-up: 0 to 1, and 0 if its length is not known.
};

struct HitNumber {
    std::size_t arena = 0;
    Vec2 position;
    float damage = 0;
    float age = 0;         ///< 0 as it lands, and 1 as it vanishes.
    bool onPlayer = false; ///< The victim has a motion.
};

struct PastHit {
    double time = 0;
    float damage = 0;
    std::string dealer; ///< Its group's name. Empty: it came from outside.
};

/// The selected chaser's part in the fight.
struct FighterCard {
    std::optional<float> health;
    float maxHealth = 0;
    Variables vars;
    std::vector<PastHit> lastHits; ///< Newest first.
};

struct FightFrame {
    std::vector<Fighter> fighters;
    std::vector<AttackShape> attacks;
    std::vector<HitNumber> numbers;
    std::optional<Score> target; ///< Present if the scenario is a fight.
    FighterCard selected;
    std::optional<Outcome> outcome;
    double endTime = 0;
};

/// All but the numbers and the last hits, which HitLog adds. `selected` holds an index.
FightFrame fightFrameOf(const Engine& engine, std::optional<ChaserId> selected);

/// The newest hits of a run.
class HitLog {
public:
    /// Call after each tick. `selected` holds a serial number, here and below.
    void follow(const Engine& engine, std::optional<ChaserId> selected);
    void addTo(FightFrame& frame, const Engine& engine, std::optional<ChaserId> selected) const;

private:
    struct Entry {
        double time = 0;
        float damage = 0;
        Vec2 position;
        BodyId dealer;
        BodyId victim;
    };

    std::deque<Entry> entries_; ///< Oldest first.
};

} // namespace chaselab::internal
