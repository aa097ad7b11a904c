// Walks from cell to cell, never back, and at each takes the neighbour that is nearest to its target cell
// as the crow flies. It plans nothing, so it needs a maze with loops: walls can lead it astray for ever.
#include "behaviours/rules/ghost_board.h"
#include "behaviours/steerer.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

class GhostSteerer final : public Steerer {
public:
    explicit GhostSteerer(const RuleParams& params)
        : scatterTicks_(static_cast<int>(params.ticks("scatter"))),
          chaseTicks_(static_cast<int>(params.ticks("chase"))), overflows_(params.flag("overflow")),
          openCell_(params.number("open_cell")),
          only_(std::ranges::find(ids, params.choice("personality")) - ids.begin()) {}

    /// The column and row that it is walking to; and 4 * (1 + personality) + direction, or 0 before its first
    /// step.
    std::size_t memoryUsed() const override { return 3; }
    bool findsOwnWay() const override { return true; }
    bool leads() const override { return personalityOf(0) == Blinky; }
    bool followsLeader() const override { return true; }

    void enlist(Chasers& /*chasers*/, Vec2 /*target*/) const override {}

    int steer(const Block& block, const Situation& situation, const Wishes& wishes,
              InstructionSet /*instructions*/) const override {
        for (std::size_t i = 0; i < block.count; ++i) {
            Chaser self{block.position[i],
                        block.velocity[i],
                        block.heading[i],
                        {block.memory[0][i], block.memory[1][i], block.memory[2][i]}};
            wishes.set(i, walk(self, personalityOf(block.first + i), situation));
            for (std::size_t slot = 0; slot < memoryUsed(); ++slot) {
                block.memory[slot][i] = self.memory[slot];
            }
        }
        return 0;
    }

    Squad coordinate(const Situation& situation, float /*shareInPlace*/) const override {
        return {.phaseTicks = (situation.squad.phaseTicks + 1) % std::max(scatterTicks_ + chaseTicks_, 1)};
    }

    Steering explain(Chaser chaser, const Situation& situation, Overlay& overlay) const override {
        const Personality personality =
            personalityOf(std::max(static_cast<int>(chaser.memory[2]) / 4 - 1, 0));
        if (personality == Clyde) {
            overlay.push_back({Mark::Shape::Circle,
                               Mark::Role::Working,
                               {situation.target.position},
                               static_cast<float>(clydesShyness * GhostBoard(situation, openCell_).cell())});
        }
        return walk(chaser, personality, situation);
    }

    void markGroup(const Situation& /*situation*/, Overlay& /*overlay*/) const override {}

    void markChasers(const Chasers& chasers, const Situation& situation, Overlay& overlay) const override {
        constexpr std::size_t mostMarked = 16;
        const GhostBoard board(situation, openCell_);
        Mark cells{Mark::Shape::Squares, Mark::Role::Aim, {}, static_cast<float>(0.6 * board.cell())};
        for (std::size_t i = 0; i < std::min(chasers.size(), mostMarked); ++i) {
            if (isActive(chasers.status[i])) {
                const Point own = board.cellAt(chasers.position[i]);
                cells.points.push_back(board.centre(targetCell(personalityOf(i), own, board, situation)));
                overlay.push_back(
                    {Mark::Shape::Path, Mark::Role::Working, {chasers.position[i], cells.points.back()}});
            }
        }
        overlay.push_back(std::move(cells));
    }

private:
    enum Personality { Blinky, Pinky, Inky, Clyde };
    static constexpr std::array<std::string_view, 4> ids{"blinky", "pinky", "inky", "clyde"};
    static constexpr double clydesShyness = 8; ///< Cells.

    Personality personalityOf(std::size_t index) const {
        return static_cast<Personality>(only_ < ids.size() ? only_ : index % ids.size());
    }

    Point targetCell(Personality personality, Point own, const GhostBoard& board,
                     const Situation& now) const {
        const Point target = board.cellAt(now.target.position);
        const bool isShy = personality == Clyde && length(target - own) < clydesShyness;
        if (now.squad.phaseTicks < scatterTicks_ || isShy) {
            return board.corner(personality == Blinky || personality == Inky, personality >= Inky, target);
        }
        Point ahead = GhostBoard::directions[GhostBoard::directionNearest(toPoint(now.target.facing))];
        if (overflows_ && ahead.y < 0) {
            ahead.x = -1;
        }
        if (personality == Inky) {
            return (target + ahead * 2) * 2 - (now.hasLeader ? board.cellAt(now.leader) : own);
        }
        return personality == Pinky ? target + ahead * 4 : target;
    }

    Steering walk(Chaser& self, Personality personality, const Situation& now) const {
        const GhostBoard board(now, openCell_);
        const Point own = board.cellAt(self.position);
        Point next{self.memory[0], self.memory[1]};
        int direction = self.memory[2] > 0 ? static_cast<int>(self.memory[2]) % 4 : -1;
        if (direction < 0 || (own != next && own != next - GhostBoard::directions[direction])) {
            next = own; // It is new, or has been pushed or carried off its way.
        }
        const Point aim = targetCell(personality, own, board, now);
        Steering steering = moveTo(self, board.centre(next), now.speed);
        const Point offset = toPoint(board.centre(next) - self.position);
        // Measured along its way, so that a body with momentum need not hit the centre exactly.
        double way = direction < 0 ? length(offset) : dot(offset, GhostBoard::directions[direction]);
        if (direction < 0 && way <= now.speed && self.velocity != Vec2{}) {
            direction = GhostBoard::directionNearest(toPoint(self.heading)); // It came in moving.
        }
        constexpr int mostCellsInATick = 64;
        for (int cells = 0; way <= now.speed && cells < mostCellsInATick; ++cells) {
            const std::optional<int> onward =
                board.turn(next, direction, targetCell(personality, next, board, now));
            if (!onward) {
                steering = moveTo(self, now.target.position, now.speed); // It fits in no cell here.
                break;
            }
            const Point along = GhostBoard::directions[*onward];
            const Vec2 end =
                board.centre(next) + toVec2(along * lesser(now.speed - greater(way, 0), board.cell()));
            const bool isClear = board.hasClearWay(self.position, end);
            steering = isClear ? moveTo(self, end, now.speed) : moveTo(self, board.centre(next), now.speed);
            direction = *onward;
            next = next + along;
            way = isClear ? greater(way, 0) + board.cell() : now.speed + board.cell();
        }
        if (direction >= 0) {
            self.memory = {static_cast<float>(next.x), static_cast<float>(next.y),
                           static_cast<float>(4 * (1 + personality) + direction)};
        }
        steering.aim = board.centre(aim);
        return steering;
    }

    int scatterTicks_;
    int chaseTicks_;
    bool overflows_;
    double openCell_;
    std::size_t only_; ///< The personality of all, or past the last if they take turns.
};

} // namespace

Behaviour ghostBehaviour() {
    return {
        .id = "ghost",
        .label = "Maze ghost",
        .summary =
            "The four ghosts of Pac-Man. Each walks from cell to cell, never back, toward a target cell "
            "of its own.",
        .pickWhen =
            "Mazes with loops and corridors one cell wide, where simple rules should look like teamwork. "
            "It plans no path, so rooms and dead ends can trap it.",
        .params = {{.key = "personality",
                    .label = "Personality",
                    .help = "How a ghost picks its target cell.",
                    .kind = ParamKind::Choice,
                    .fallback = std::string("mixed"),
                    .choices = {{"mixed", "All four", "Blinky, Pinky, Inky and Clyde in turn."},
                                {"blinky", "Blinky", "Aims at the target."},
                                {"pinky", "Pinky", "Aims four cells ahead of the target."},
                                {"inky", "Inky", "Aims across the target from Blinky."},
                                {"clyde", "Clyde", "Aims at the target, but retreats within eight cells."}}},
                   {.key = "scatter",
                    .label = "Scatter time",
                    .unit = "s",
                    .help =
                        "How long the ghosts head for their corners before each chase. 0: they always chase.",
                    .range = {0, 1000},
                    .usual = {0, 15},
                    .fallback = 7.0},
                   {.key = "chase",
                    .label = "Chase time",
                    .unit = "s",
                    .help = "How long they chase before they scatter again.",
                    .range = {0, 1000},
                    .usual = {1, 60},
                    .fallback = 20.0},
                   {.key = "overflow",
                    .label = "Arcade overflow",
                    .help =
                        "The arcade's bug: when the target faces up, \"ahead\" is also as far to the left.",
                    .kind = ParamKind::Flag,
                    .fallback = false},
                   {.key = "open_cell",
                    .label = "Cell without walls",
                    .unit = "px",
                    .help = "The size of the cells that it walks in a world that has no walls.",
                    .range = {1, 10'000},
                    .usual = {4, 64},
                    .fallback = 16.0,
                    .section = ParamSection::Advanced}},
        .actsAlone = false,
        .needsWalls = true,
        .makeSteerer = [](const RuleParams& params) -> std::shared_ptr<const Steerer> {
            return std::make_shared<GhostSteerer>(params);
        },
    };
}

} // namespace chaselab::internal
