#pragma once

#include "import/level/level_choice.h"

#include <QTreeWidget>

namespace chaselab::internal::ui {

/// Lists a level's sources and what each becomes. A click on a row, or Space, offers the other things it
/// could be.
class LevelParts : public QTreeWidget {
    Q_OBJECT

public:
    LevelParts();

    /// Keeps its rows, and with them its scroll position, while the sources are the same.
    void list(const std::vector<WallSource>& sources);
    /// Wall, floor, door and the standard kinds, and then those that the level has brought.
    const QStringList& roles() const { return roles_; }

signals:
    /// `source` is spelled as LevelChoices takes it.
    void chosen(const QString& source, const QString& role);

private:
    void keyPressEvent(QKeyEvent* event) override;
    void addRows(const std::vector<WallSource>& sources);
    void showRole(QTreeWidgetItem* row, const QStringList& roles);
    void offerRoles(QTreeWidgetItem* row);

    QStringList roles_;
    std::vector<std::pair<std::string, std::size_t>>
        listed_;                         ///< Each source's name, and how many values it has.
    std::vector<QTreeWidgetItem*> rows_; ///< For each source.
};

} // namespace chaselab::internal::ui
