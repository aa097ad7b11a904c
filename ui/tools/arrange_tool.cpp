#include "ui/tools/arrange_tool.h"

#include "math/angles.h"
#include "ui/canvas/key_steering.h"
#include "ui/document/playback.h"
#include "ui/document/scenario_document.h"
#include "ui/tools/piece_handles.h"

namespace chaselab::internal::ui {

namespace {

/// The piece, moved to where its body has got to.
std::optional<Piece> bodyOfPiece(Piece piece, const Frame& frame, std::size_t arena) {
    if (piece.kind == Piece::Kind::Target && arena < frame.arenas.size()) {
        piece.position = toPoint(frame.arenas[arena].target);
        return piece;
    }
    if (piece.kind != Piece::Kind::Chaser || piece.group >= frame.groups.size()) {
        return std::nullopt;
    }
    const Group& group = frame.scenario->groups[piece.group];
    const std::vector<ChaserSample>& sample = frame.groups[piece.group].sample;
    // Once chasers have come or gone, an index no longer names a start.
    if (group.spawn || std::ssize(sample) != group.count || piece.index >= sample.size() ||
        sample[piece.index].status == ChaserStatus::Expired) {
        return std::nullopt;
    }
    piece.position = toPoint(sample[piece.index].position);
    return piece;
}

} // namespace

QString ArrangeTool::hint() const {
    return tr("Click to place, drag to move, drag the knob to turn, right-click to remove.");
}

bool ArrangeTool::press(const Pointer& pointer) {
    const std::optional<Piece> near = pieceAt(pointer);
    if (pointer.button == Qt::RightButton && near) {
        remove(*near);
        return true;
    }
    if (!pointer.isPlainLeft()) {
        return false;
    }
    document_.beginGesture();
    Grab grab{.pressedAt = pointer.world, .resumes = playback_.isPlaying()};
    playback_.setPlaying(false);
    if (const std::optional<Piece> held = chosen();
        held && isOnTurningKnob(*held, pointer.world, pointer.zoom)) {
        grab.turns = true;
    } else if (near) {
        choose(*near);
        grab.offset = near->kind == Piece::Kind::Ring ? Point{} : near->position - pointer.world;
    } else {
        const bool split = document_.scenario().race == RaceLayout::Split;
        place(pointer.world, split ? pointer.arena : document_.currentGroup());
        grab.turns = true;
        grab.slack = 12;
    }
    grab_ = grab;
    return true;
}

void ArrangeTool::drag(const Pointer& pointer) {
    const std::optional<Piece> piece = chosen();
    if (!grab_ || !piece || length(pointer.world - grab_->pressedAt) * pointer.zoom < grab_->slack) {
        return;
    }
    grab_->slack = 0;
    if (grab_->turns) {
        const double degrees = headingOf(pointer.world - piece->position);
        turn(*piece, pointer.modifiers.testFlag(Qt::ShiftModifier) ? std::round(degrees / 15) * 15 : degrees);
    } else {
        move(*piece, pointer.world + grab_->offset);
    }
}

void ArrangeTool::release(const Pointer& /*pointer*/) {
    document_.endGesture();
    if (const std::optional<Grab> ended = std::exchange(grab_, std::nullopt); ended && ended->resumes) {
        playback_.setPlaying(true);
    }
}

bool ArrangeTool::keyPress(const QKeyEvent& event) {
    const int key = event.key();
    const std::optional<Piece> piece = chosen();
    const Point direction = KeySteering::directionOf(key);
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }
    const bool finely = event.modifiers().testFlag(Qt::ShiftModifier);
    if (key == Qt::Key_Insert || key == Qt::Key_Return) {
        place(piece ? piece->position + Point{20, 20} : document_.scenario().world.size / 2,
              document_.currentGroup());
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        chooseNeighbour(key == Qt::Key_PageDown);
    } else if (piece && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        remove(*piece);
    } else if (piece && (key == Qt::Key_Home || key == Qt::Key_End)) {
        turn(*piece, piece->facing.value_or(0) + (key == Qt::Key_End ? 1 : -1) * (finely ? 1 : 15));
    } else if (piece && direction != Point{}) {
        const Point rim{piece->kind == Piece::Kind::Ring ? piece->radius : 0, 0};
        move(*piece, piece->position + rim + direction * (finely ? 1 : 10));
    } else {
        return false;
    }
    return true;
}

void ArrangeTool::paint(const Scene& scene) const {
    for (const Piece& piece : pieces(scene.arena)) {
        paintPiece(scene, piece, chosen_ && piece.isSameAs(*chosen_));
    }
}

std::vector<Piece> ArrangeTool::pieces(std::optional<std::size_t> arena) const {
    const Scenario& scenario = document_.scenario();
    const std::vector<ArenaFrame>& arenas = playback_.frame().arenas;
    const bool split = scenario.race == RaceLayout::Split;
    const std::size_t pane = arena.value_or(split ? document_.currentGroup() : 0);
    std::vector<Piece> all = arrangement_.pieces(scenario, pane < arenas.size() ? toPoint(arenas[pane].target)
                                                                                : scenario.target.position);
    std::erase_if(all, [&](const Piece& piece) {
        return split && piece.kind != Piece::Kind::Target && piece.group != pane;
    });
    return all;
}

std::optional<Piece> ArrangeTool::chosen() const {
    for (const Piece& piece : pieces()) {
        if (chosen_ && piece.isSameAs(*chosen_)) {
            return piece;
        }
    }
    return std::nullopt;
}

std::optional<Piece> ArrangeTool::pieceAt(const Pointer& pointer) const {
    std::optional<Piece> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const Piece& start : pieces(pointer.arena)) {
        for (const std::optional<Piece>& piece :
             {std::optional(start), bodyOfPiece(start, playback_.frame(), pointer.arena)}) {
            const std::optional<double> distance =
                piece ? distanceToPiece(*piece, pointer.world, pointer.zoom) : std::nullopt;
            // Of those on one spot, as in a race, the current group's is meant.
            const double rank =
                distance.value_or(least) + (start.group == document_.currentGroup() ? 0 : 0.5);
            if (rank < least) {
                least = rank;
                nearest = piece;
            }
        }
    }
    return nearest;
}

void ArrangeTool::choose(const Piece& piece) {
    chosen_ = piece;
    if (piece.kind != Piece::Kind::Target) {
        document_.setCurrentGroup(piece.group);
    }
}

void ArrangeTool::chooseNeighbour(bool forward) {
    const std::vector<Piece> all = pieces();
    const auto now =
        std::ranges::find_if(all, [this](const Piece& piece) { return chosen_ && piece.isSameAs(*chosen_); });
    if (!all.empty()) {
        const auto step = forward ? 1 : std::ssize(all) - 1;
        choose(now == all.end() ? all.front() : all[(now - all.begin() + step) % std::ssize(all)]);
    }
}

void ArrangeTool::place(Point at, std::size_t group) {
    Piece placed;
    chosen_.reset();
    if (placing_ == Placing::Target) {
        if (document_.scenario().target.motion.kind == MotionKind::Track) {
            emit document_.refused(tr("A target on a track starts at its first sample."));
            return;
        }
        move(placed, at);
    } else if (group >= document_.scenario().groups.size()) {
        emit document_.refused(tr("Add a group first."));
        return;
    } else if (!document_.edit(placing_ == Placing::Chaser ? tr("Place Chaser") : tr("Place Spawner"),
                               [&](Scenario& scenario) {
                                   placed = placing_ == Placing::Chaser
                                                ? arrangement_.addChaser(scenario, group, at)
                                                : arrangement_.addSpawner(scenario, group, at);
                               })) {
        return;
    }
    choose(placed);
}

void ArrangeTool::move(const Piece& piece, Point to) {
    document_.edit(tr("Move Start"), [&](Scenario& scenario) { arrangement_.move(scenario, piece, to); });
}

void ArrangeTool::turn(const Piece& piece, double degrees) {
    if (piece.facing) {
        document_.edit(tr("Turn Start"),
                       [&](Scenario& scenario) { arrangement_.turn(scenario, piece, degrees); });
    }
}

void ArrangeTool::remove(const Piece& piece) {
    document_.edit(tr("Remove Start"), [&](Scenario& scenario) { arrangement_.remove(scenario, piece); });
    chosen_.reset();
}

} // namespace chaselab::internal::ui
