#pragma once

#include <chaselab/scenario.h>

#include <QDialog>

class QCheckBox;
class QListWidget;

namespace chaselab::internal::ui {

/// Asks which behaviours to race from the starts and limits of the group `model`.
class RaceDialog : public QDialog {
    Q_OBJECT

public:
    RaceDialog(const Scenario& scenario, std::size_t model, QWidget* parent);

    std::vector<std::string> chosen() const;
    RaceLayout raceLayout() const;

private:
    QListWidget* list_;
    QCheckBox* split_;
};

} // namespace chaselab::internal::ui
