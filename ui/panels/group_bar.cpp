#include "ui/panels/group_bar.h"

#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/document/scenario_document.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace chaselab::internal::ui {

GroupBar::GroupBar(ScenarioDocument& document, QAction* add, const QList<QAction*>& others, QWidget* parent)
    : QWidget(parent), document_(document), groups_(new QComboBox(this)) {
    groups_->setObjectName("groups");
    groups_->setAccessibleName(tr("Group"));
    groups_->setToolTip(tr("The group of chasers that this page edits"));
    groups_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    tameInput(groups_);

    auto* addButton = new QToolButton(this);
    addButton->setDefaultAction(add);
    addButton->setAccessibleName(add->iconText());
    addButton->setAutoRaise(true);

    auto* moreButton = new QToolButton(this);
    moreButton->setIcon(standardIcon(Icon::More));
    moreButton->setAccessibleName(tr("Group commands"));
    moreButton->setToolTip(tr("Duplicate, rename, hide or remove this group"));
    moreButton->setAutoRaise(true);
    auto* menu = new QMenu(this);
    menu->addActions(others);
    connect(moreButton, &QToolButton::clicked, menu,
            [=] { menu->popup(moreButton->mapToGlobal(moreButton->rect().bottomLeft())); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 10, 10, 0);
    row->setSpacing(2);
    row->addWidget(groups_, 1);
    row->addWidget(addButton);
    row->addWidget(moreButton);

    connect(groups_, &QComboBox::activated, &document, &ScenarioDocument::setCurrentGroup);
    connect(&document, &ScenarioDocument::changed, this, &GroupBar::follow);
    connect(&document, &ScenarioDocument::currentGroupChanged, this, &GroupBar::follow);
    follow();
}

void GroupBar::follow() {
    groups_->clear();
    for (const Group& group : document_.scenario().groups) {
        const QString name = toQt(group.name);
        groups_->addItem(swatchIcon(QColor(group.colour), group.hidden),
                         group.hidden ? tr("%1 (hidden)").arg(name) : name);
    }
    groups_->setCurrentIndex(static_cast<int>(document_.currentGroup()));
}

} // namespace chaselab::internal::ui
