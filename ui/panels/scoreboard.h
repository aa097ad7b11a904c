#pragma once

#include "analysis/metrics.h"

#include <QTableWidget>

namespace chaselab::internal::ui {

class Playback;
class ScenarioDocument;

/// Each group's live score, sorted by any column. Choosing a row makes its group the current one.
class Scoreboard : public QTableWidget {
    Q_OBJECT

public:
    static constexpr int nameColumn = 0;
    static int columnOf(Metric metric);

    Scoreboard(ScenarioDocument& document, Playback& playback, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();

    ScenarioDocument& document_;
    Playback& playback_;
    std::vector<std::size_t> groupOfRow_;
};

} // namespace chaselab::internal::ui
