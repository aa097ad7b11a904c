#pragma once

#include "analysis/series.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace chaselab::internal::ui {

class CurveChart;
class FileController;
class Playback;

/// One figure over time, for each group or for the selected chaser. A click on it seeks.
class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    PlotsPanel(Playback& playback, const FileController& files);

    bool followsChaser() const;
    QSize sizeHint() const override { return {600, 170}; }
    QSize minimumSizeHint() const override { return {400, 140}; }

signals:
    void subjectChanged();

protected:
    void showEvent(QShowEvent* /*event*/) override { follow(); }

private:
    std::span<const Series> shownSeries() const;
    void follow();

    Playback& playback_;
    QComboBox* figure_;
    QComboBox* subject_;
    CurveChart* chart_;
    QPushButton* save_;
};

} // namespace chaselab::internal::ui
