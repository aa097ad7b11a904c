#pragma once

#include "arrange/arrangement.h"
#include "ui/canvas/canvas_tool.h"

#include <QCoreApplication>

namespace chaselab::internal::ui {

class Playback;
class ScenarioDocument;

/// Places, drags, turns and removes chasers, spawners and the target's start.
class ArrangeTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(ArrangeTool)

public:
    /// What a click on bare ground puts there.
    enum class Placing { Chaser, Spawner, Target };

    ArrangeTool(ScenarioDocument& document, Playback& playback) : document_(document), playback_(playback) {}

    void setPlacing(Placing placing) { placing_ = placing; }
    void forgetChoice() { chosen_.reset(); }

    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void paint(const Scene& scene) const override;

private:
    struct Grab {
        bool turns = false;
        Point offset; ///< From the pointer to the middle of what it holds.
        Point pressedAt;
        double slack = 3;     ///< How far the pointer may stray on screen before it is a drag.
        bool resumes = false; ///< The chase waits while something is held.
    };

    std::vector<Piece> pieces(std::optional<std::size_t> arena = std::nullopt) const;
    /// As it is now. An undo may have taken it away.
    std::optional<Piece> chosen() const;
    /// A body in the running chase stands for its start; the result has the body's position.
    std::optional<Piece> pieceAt(const Pointer& pointer) const;
    void choose(const Piece& piece);
    void chooseNeighbour(bool forward);
    void place(Point at, std::size_t group);
    void move(const Piece& piece, Point to);
    void turn(const Piece& piece, double degrees);
    void remove(const Piece& piece);

    ScenarioDocument& document_;
    Playback& playback_;
    mutable Arrangement arrangement_;
    Placing placing_ = Placing::Chaser;
    std::optional<Piece> chosen_;
    std::optional<Grab> grab_;
};

} // namespace chaselab::internal::ui
