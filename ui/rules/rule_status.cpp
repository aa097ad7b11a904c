#include "ui/rules/rule_status.h"

#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/rules/rule_highlighter.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace chaselab::internal::ui {

RuleStatus::RuleStatus(QWidget* parent) : QWidget(parent), label_(noteLabel()), button_(new QPushButton) {
    label_->setObjectName("ruleMessage");
    label_->setAlignment(Qt::AlignTop);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // The text above must not jump as messages come and go.
    label_->setFixedHeight(4 * label_->fontMetrics().lineSpacing());
    button_->setObjectName("ruleAdvice");
    button_->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 8, 2);
    row->addWidget(label_, 1);
    row->addWidget(button_, 0, Qt::AlignTop);
    // Pressing replaces the message, so a copy of the function runs.
    connect(button_, &QPushButton::clicked, this, [this] { std::function(message_.press)(); });
}

void RuleStatus::display(Message message) {
    if (message.isBad != message_.isBad) {
        update();
    }
    message_ = std::move(message);
    label_->setText(message_.text);
    label_->setToolTip(plainTooltip(message_.text));
    label_->setForegroundRole(message_.isBad ? QPalette::WindowText : QPalette::PlaceholderText);
    button_->setText(menuText(message_.button));
    button_->setAccessibleName(message_.button.isEmpty() ? tr("Advice") : message_.button);
    button_->setVisible(!message_.button.isEmpty());
}

void RuleStatus::paintEvent(QPaintEvent* /*event*/) {
    if (message_.isBad) {
        QPainter painter(this);
        QColor red = inkColour(Ink::Bad, palette());
        painter.fillRect(0, 0, 3, height(), red);
        red.setAlphaF(0.12F);
        painter.fillRect(rect(), red);
    }
}

} // namespace chaselab::internal::ui
