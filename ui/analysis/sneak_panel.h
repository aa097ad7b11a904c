#pragma once

#include "analysis/sneak.h"
#include "ui/canvas/layer.h"
#include "ui/common/background_job.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;

namespace chaselab::internal::ui {

class Workbench;

/// While it is shown, keeps a way past the guards to one place up to date.
class SneakPanel : public QWidget {
    Q_OBJECT

public:
    explicit SneakPanel(Workbench& bench);

    void setGoal(Point goal);
    const std::optional<Point>& goal() const { return goal_; }
    /// Absent while it searches.
    const std::optional<Sneak>& sneak() const { return sneak_; }
    void paint(const Scene& scene) const;

    QSize sizeHint() const override { return {270, QWidget::sizeHint().height()}; }

protected:
    void showEvent(QShowEvent* /*event*/) override { search(); }
    void hideEvent(QHideEvent* /*event*/) override;

private:
    void search();
    void showResult(std::optional<Sneak> sneak, const QString& text);

    Workbench& bench_;
    QLabel* summary_;
    QSpinBox* seconds_;
    QPushButton* play_;
    std::optional<Point> goal_;
    std::optional<Sneak> sneak_;
    BackgroundJob job_;
};

} // namespace chaselab::internal::ui
