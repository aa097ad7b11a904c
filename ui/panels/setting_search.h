#pragma once

#include <QLineEdit>

class QStandardItemModel;

namespace chaselab::internal::ui {

class SidePanel;

/// Finds a setting on any page of the side panel, by its label, its key or its help, and goes to it.
class SettingSearch : public QLineEdit {
    Q_OBJECT

public:
    explicit SettingSearch(SidePanel& panel);

protected:
    bool event(QEvent* event) override;

private:
    void listMatches();
    void goTo(const QModelIndex& match);

    SidePanel& panel_;
    QStandardItemModel* matches_;
    QCompleter* list_;
};

} // namespace chaselab::internal::ui
