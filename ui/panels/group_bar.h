#pragma once

#include <QWidget>

class QComboBox;

namespace chaselab::internal::ui {

class ScenarioDocument;

/// Chooses the current group, beside a button for `add` and a menu of the `others`.
class GroupBar : public QWidget {
    Q_OBJECT

public:
    GroupBar(ScenarioDocument& document, QAction* add, const QList<QAction*>& others,
             QWidget* parent = nullptr);

private:
    void follow();

    ScenarioDocument& document_;
    QComboBox* groups_;
};

} // namespace chaselab::internal::ui
