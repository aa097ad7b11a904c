#include "ui/states/transition_form.h"

#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/states/clause_form.h"

#include <QBoxLayout>
#include <QComboBox>

namespace chaselab::internal::ui {

TransitionForm::TransitionForm(StateEditor& editor)
    : editor_(editor), origin_(headingLabel()), destination_(new QComboBox) {
    origin_->setWordWrap(false);
    destination_->setObjectName("destination");
    destination_->setAccessibleName(tr("The state that it goes to"));
    destination_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    tameInput(destination_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    auto* top = new QHBoxLayout;
    column->addLayout(top);
    top->addWidget(origin_);
    top->addWidget(destination_, 1);
    top->addWidget(headingLabel(tr("when")));
    column->addWidget(new ClauseForm(editor, Code::Condition));
    setFocusProxy(destination_);

    connect(destination_, &QComboBox::activated, &editor, &StateEditor::setDestination);
    connect(&editor, &StateEditor::changed, this, &TransitionForm::follow);
    follow();
}

void TransitionForm::follow() {
    const Transition* transition = editor_.transition();
    if (transition == nullptr) {
        hide();
        return;
    }
    const QString origin = editor_.isOnAnyState() ? tr("Any state") : toQt(editor_.state()->name);
    origin_->setText(tr("%1 goes to").arg(fontMetrics().elidedText(origin, Qt::ElideRight, 80)));
    destination_->clear();
    for (const EnemyState& state : editor_.states()) {
        destination_->addItem(toQt(state.name));
    }
    destination_->setCurrentText(toQt(transition->to));
    show();
}

} // namespace chaselab::internal::ui
