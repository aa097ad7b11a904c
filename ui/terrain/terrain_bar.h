#pragma once

#include "ui/tools/wall_tool.h"

#include <QPointer>
#include <QWidget>

class QComboBox;

namespace chaselab::internal::ui {

/// The strip over the canvas while the level is being drawn: the shape, the palette of kinds, and the doors.
class TerrainBar : public QWidget {
    Q_OBJECT

public:
    /// `tools` are the brush, the line, the rectangle and the door. It shows while one of them is in use.
    TerrainBar(ScenarioDocument& document, const QList<QAction*>& tools, std::shared_ptr<WallBrush> brush);

signals:
    void done();

private:
    /// Lists the world's kinds, those of the standard palette that it lacks, and its doors.
    void follow();
    void chooseKind(int row);
    void showSettings();

    ScenarioDocument& document_;
    std::shared_ptr<WallBrush> brush_;
    QComboBox* kinds_;
    QComboBox* doors_;
    QWidget* settings_;
    std::vector<TerrainKind> palette_;
    std::optional<char> symbol_; ///< Of the brush's kind, once the world has it. It outlasts a new name.
    QPointer<QWidget> dialog_;
};

} // namespace chaselab::internal::ui
