#pragma once

#include "analysis/difficulty.h"
#include "ui/canvas/wall_picture.h"

#include <QWidget>

namespace chaselab::internal::ui {

/// Every run as a mark that can be clicked: along time in a row for each skill, and each loss on a map.
class RunsView : public QWidget {
    Q_OBJECT

public:
    struct Mark {
        Skill skill = Skill::Average;
        PlayedRun run;
        QPointF place;
        bool isOnMap = false;
    };

    RunsView();

    void setRuns(const Difficulty& difficulty, const World& world, double seconds);
    void clear();
    std::vector<Mark> marks() const;

    QSize minimumSizeHint() const override { return {620, 19 * fontMetrics().lineSpacing()}; }

signals:
    void picked(chaselab::Skill skill, const chaselab::internal::PlayedRun& run);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect mapArea() const;
    /// One of the lines of a skill's block: its name, its figures and then its runs.
    QRectF lineOf(std::size_t skill, int line, int lines = 1) const;
    void paintSkill(QPainter& painter, std::size_t skill, const SkillRecord& record) const;
    void point(std::optional<std::size_t> mark);

    std::optional<Difficulty> difficulty_;
    World world_;
    double seconds_ = 1;
    std::optional<std::size_t> pointed_; ///< Of marks().
    WallPicture walls_;
};

} // namespace chaselab::internal::ui
