#pragma once

#include "analysis/catch_map.h"
#include "ui/analysis/chase_preview.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace chaselab::internal::ui {

class Workbench;

/// While it is shown, keeps a catch map of the current group up to date, and holds its legend.
class CatchMapPanel : public QWidget {
    Q_OBJECT

public:
    explicit CatchMapPanel(Workbench& bench);

    /// Null until the first, coarse one is ready.
    const CatchMap* map() const { return image_.isNull() ? nullptr : &map_; }
    bool isBusy() const { return job_.isRunning(); }
    const ChasePreview& preview() const { return preview_; }

    /// Plays the chase from the cell that holds `place`, if there is one.
    void playFrom(Point place);
    /// Plays the chase from the middle, or `steps` away from the last one.
    void playNearby(Point steps);

    void paintMap(const Scene& scene) const;
    void paintPreview(const Scene& scene) const;

    QSize sizeHint() const override { return {270, QWidget::sizeHint().height()}; }

protected:
    /// Gives the canvas a tooltip with the time of the cell under the pointer.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { follow(); }
    void hideEvent(QHideEvent* /*event*/) override { forget(); }

private:
    struct Subject {
        std::shared_ptr<const Scenario> scenario;
        std::size_t group = 0;
        Point target;
        int seconds = 0; ///< 0: a lap of the longest patrol.
        MapKind kind = MapKind::Catch;

        bool operator==(const Subject&) const = default;
        Scenario toScenario() const;
    };

    void follow();
    void forget();
    void playPicked(bool fromStart);
    void compute(int cellsAcross, int passesLeft);
    void showMap(CatchMap map);
    std::optional<QPoint> cellAt(Point place) const;
    bool isIn(const Scene& scene) const;

    Workbench& bench_;
    QComboBox* kind_;
    QLabel* summary_;
    QWidget* key_;
    QSpinBox* seconds_;
    QPushButton* save_;
    Subject subject_;
    CatchMap map_;
    double mapSeconds_ = 0;
    QImage image_;
    bool mapIsCurrent_ = false; ///< The last subject's map stays until the first pass for the next is done.
    std::optional<Point> picked_;
    ChasePreview preview_;
    BackgroundJob job_;
};

} // namespace chaselab::internal::ui
