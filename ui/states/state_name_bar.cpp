#include "ui/states/state_name_bar.h"

#include "scenario/state_colours.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace chaselab::internal::ui {

StateNameBar::StateNameBar(StateEditor& editor)
    : editor_(editor), swatch_(new QLabel(this)), name_(new QLineEdit(this)) {
    name_->setObjectName("stateName");
    name_->setAccessibleName(tr("The state's name"));
    name_->setToolTip(tr("Whatever refers to the state follows a new name"));
    tameInput(name_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 10, 12, 0);
    row->addWidget(swatch_);
    row->addWidget(name_, 1);

    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified()) {
            name_->setModified(false);
            editor_.rename(name_->text());
            follow(); // It may have been refused.
        }
    });
    connect(name_, &QLineEdit::returnPressed, this, &StateNameBar::renamed, Qt::QueuedConnection);
    connect(&editor, &StateEditor::changed, this, &StateNameBar::follow);
}

void StateNameBar::beginRenaming() {
    name_->setFocus();
    name_->selectAll();
}

void StateNameBar::follow() {
    const EnemyState* state = editor_.state();
    name_->setText(state != nullptr ? toQt(state->name) : QString());
    if (state != nullptr) {
        const QColor colour(stateColours(*editor_.group())[editor_.stateIndex()]);
        swatch_->setPixmap(swatchIcon(colour).pixmap(QSize(18, 18), devicePixelRatioF()));
    }
}

} // namespace chaselab::internal::ui
