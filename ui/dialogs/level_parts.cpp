#include "ui/dialogs/level_parts.h"

#include "ui/common/convert.h"
#include "ui/terrain/kind_tiles.h"
#include "world/kinds.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

namespace chaselab::internal::ui {
namespace {

constexpr int spellingRole = Qt::UserRole;

QString describeValue(const WallSource& source, const WallValue& value) {
    const QString name = toQt(value.name).simplified();
    const QString label = source.kind == WallSource::Kind::Tiles ? LevelParts::tr("Tile %1").arg(name)
                          : name.isEmpty()                       ? LevelParts::tr("Value %1").arg(value.value)
                                                                 : name;
    return LevelParts::tr("%1 (%2)").arg(label, fixedNumber(static_cast<double>(value.cells), 0));
}

QString describeSource(const WallSource& source) {
    if (source.kind == WallSource::Kind::Tiles || source.kind == WallSource::Kind::Void) {
        return source.kind == WallSource::Kind::Tiles ? LevelParts::tr("Single tiles")
                                                      : LevelParts::tr("Where no tile is");
    }
    return LevelParts::tr("%1 (%2)").arg(toQt(source.name).simplified(),
                                         fixedNumber(static_cast<double>(source.items), 0));
}

QStringList rolesOfSource(const WallSource& source) {
    QStringList roles;
    if (source.values.empty() && source.role.isTaken()) {
        roles << toQt(source.role.name());
    }
    for (const WallValue& value : source.values) {
        if (value.role.isTaken() && !roles.contains(toQt(value.role.name()))) {
            roles << toQt(value.role.name());
        }
    }
    return roles;
}

} // namespace

LevelParts::LevelParts() : roles_{"wall", "floor", "door"} {
    for (const StandardKind& standard : standardKinds()) {
        roles_ << toQt(standard.kind.name);
    }
    setHeaderLabels({tr("In the level"), tr("Becomes")});
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::Fixed);
    header()->resizeSection(1, fontMetrics().horizontalAdvance("platform ▾") + 16);
    setIndentation(14);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    QSizePolicy policy = sizePolicy();
    policy.setVerticalStretch(1); // Or a form leaves it short.
    setSizePolicy(policy);
    connect(this, &QTreeWidget::itemClicked, this, &LevelParts::offerRoles);
}

void LevelParts::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentItem() != nullptr) {
        offerRoles(currentItem());
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

/// What is taken comes first.
void LevelParts::addRows(const std::vector<WallSource>& sources) {
    clear();
    rows_.assign(sources.size(), nullptr);
    for (const bool taken : {true, false}) {
        for (std::size_t index = 0; index < sources.size(); ++index) {
            const WallSource& source = sources[index];
            if (rolesOfSource(source).isEmpty() == taken) {
                continue;
            }
            QTreeWidgetItem* row = rows_[index] = new QTreeWidgetItem(this, {describeSource(source)});
            row->setToolTip(0, plainTooltip(tr("%1: %2").arg(toQt(source.name), toQt(describe(source)))));
            if (source.kind != WallSource::Kind::Tiles) {
                row->setData(0, spellingRole, toQt(source.name));
            }
            for (const WallValue& value : source.values) {
                (new QTreeWidgetItem(row, {describeValue(source, value)}))
                    ->setData(0, spellingRole, toQt(spellingOf(source, value)));
            }
            row->setExpanded(taken || sources.size() == 1);
        }
    }
}

void LevelParts::list(const std::vector<WallSource>& sources) {
    std::vector<std::pair<std::string, std::size_t>> listed;
    listed.reserve(sources.size());
    for (const WallSource& source : sources) {
        listed.emplace_back(source.name, source.values.size());
    }
    if (std::exchange(listed_, listed) != listed) {
        addRows(sources);
    }
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const WallSource& source = sources[index];
        showRole(rows_[index], rolesOfSource(source));
        for (int place = 0; place < std::ssize(source.values); ++place) {
            const Role& role = source.values[place].role;
            showRole(rows_[index]->child(place),
                     role.isTaken() ? QStringList(toQt(role.name())) : QStringList());
        }
    }
}

void LevelParts::showRole(QTreeWidgetItem* row, const QStringList& roles) {
    const QString text = roles.size() > 1 ? tr("several") : roles.value(0, "–");
    row->setText(1, row->data(0, spellingRole).isValid() ? text + " ▾" : roles.isEmpty() ? QString() : text);
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    for (const QString& role : roles) {
        if (!roles_.contains(role)) {
            roles_ << role;
        }
    }
}

void LevelParts::offerRoles(QTreeWidgetItem* row) {
    const QString source = row->data(0, spellingRole).toString();
    if (source.isEmpty()) {
        row->setExpanded(!row->isExpanded());
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& role : std::as_const(roles_)) {
        QAction* action = menu->addAction(kindIcon(roleNamed(role.toStdString()).kind), menuText(role), this,
                                          [this, source, role] { emit chosen(source, role); });
        if (row->text(1) == role + " ▾") {
            menu->setActiveAction(action);
        }
    }
    menu->popup(viewport()->mapToGlobal(QPoint(columnViewportPosition(1), visualItemRect(row).bottom())));
}

} // namespace chaselab::internal::ui
