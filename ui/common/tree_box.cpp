#include "ui/common/tree_box.h"

#include <QBoxLayout>
#include <QScreen>
#include <QTreeWidget>

namespace chaselab::internal::ui {

namespace {

constexpr int treeBranchRole = Qt::UserRole + 1;

/// Adds it if there is none.
QTreeWidgetItem* branchNamed(QTreeWidgetItem* parent, const QString& name) {
    for (int i = parent->childCount() - 1; i >= 0; --i) {
        if (parent->child(i)->childCount() > 0 && parent->child(i)->text(0) == name) {
            return parent->child(i);
        }
    }
    return new QTreeWidgetItem(parent, {name});
}

} // namespace

void TreeBox::addLeaf(const QString& text, const QStringList& branch, const QVariant& value) {
    addItem(text, value);
    setItemData(count() - 1, branch, treeBranchRole);
}

void TreeBox::showPopup() {
    auto* popup = new QWidget(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setAttribute(Qt::WA_NoMouseReplay);
    auto* tree = new QTreeWidget;
    (new QVBoxLayout(popup))->addWidget(tree);
    popup->layout()->setContentsMargins({});
    tree->setAccessibleName(accessibleName());
    tree->setHeaderHidden(true);
    tree->setExpandsOnDoubleClick(false);
    QTreeWidgetItem* current = nullptr;
    for (int index = 0; index < count(); ++index) {
        QStringList branch = itemData(index, treeBranchRole).toStringList();
        const QString name = branch.takeLast();
        QTreeWidgetItem* parent = tree->invisibleRootItem();
        for (const QString& step : branch) {
            parent = branchNamed(parent, step);
        }
        auto* leaf = new QTreeWidgetItem(parent, {name});
        leaf->setData(0, Qt::UserRole, index);
        current = index == currentIndex() ? leaf : current;
    }
    const auto take = [this, popup](QTreeWidgetItem* item) {
        if (item->childCount() > 0) {
            item->setExpanded(!item->isExpanded());
        } else if (popup->isVisible()) {
            setCurrentIndex(item->data(0, Qt::UserRole).toInt());
            popup->close();
        }
    };
    connect(tree, &QTreeWidget::itemClicked, this, take);
    connect(tree, &QTreeWidget::itemActivated, this, [take](QTreeWidgetItem* item) {
        if (item->childCount() == 0) {
            take(item);
        }
    });
    QRect place(mapToGlobal(rect().bottomLeft()),
                QSize(std::max(width(), fontMetrics().averageCharWidth() * 50), fontMetrics().height() * 22));
    place.moveBottom(std::min(place.bottom(), screen()->availableGeometry().bottom()));
    popup->setGeometry(place);
    popup->show();
    tree->setCurrentItem(current);
    tree->setFocus();
}

} // namespace chaselab::internal::ui
