#include "ui/common/widgets.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLayout>
#include <QMessageBox>
#include <QScrollArea>

namespace chaselab::internal::ui {

namespace {

/// Text boxes would keep Ctrl+E, Ctrl+D and others for Emacs's ways of editing.
bool isWindowCommand(const QKeyEvent& key) {
    const bool edits = key.matches(QKeySequence::SelectAll) || key.matches(QKeySequence::Copy) ||
                       key.matches(QKeySequence::Cut) || key.matches(QKeySequence::Paste);
    return !edits && key.modifiers().testFlag(Qt::ControlModifier) && key.key() >= Qt::Key_A &&
           key.key() <= Qt::Key_Z;
}

bool isTyping(const QKeyEvent& key) {
    return !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) && !key.text().isEmpty() &&
           key.text().front().isPrint();
}

void chainTabStops(const QLayout& layout, QWidget*& previous) {
    for (int i = 0; i < layout.count(); ++i) {
        QWidget* widget = layout.itemAt(i)->widget();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            if (previous != nullptr) {
                QWidget::setTabOrder(previous, widget);
            }
            previous = widget;
        } else if (const QLayout* inner = widget != nullptr ? widget->layout() : layout.itemAt(i)->layout()) {
            chainTabStops(*inner, previous);
        }
    }
}

class InputTamer : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        bool passOn = false;
        if (event->type() == QEvent::Wheel) {
            passOn = !static_cast<QWidget*>(watched)->hasFocus();
        } else if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (qobject_cast<QComboBox*>(watched) != nullptr && isTyping(*key)) {
                event->accept(); // It picks an entry by its name, and is no one-key command.
                return true;
            }
            passOn = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
            if (!passOn && isWindowCommand(*key)) {
                passOn = true;
                if (auto* box = qobject_cast<QAbstractSpinBox*>(watched)) {
                    box->interpretText(); // The command is to see what has been typed.
                }
            }
        }
        if (passOn) {
            event->ignore();
        }
        return passOn;
    }
};

} // namespace

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* noteLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 0.93);
    label->setFont(font);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QScrollArea* scrolling(QWidget* contents) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(contents);
    return scroller;
}

void tameInput(QWidget* input) {
    input->setFocusPolicy(qobject_cast<QComboBox*>(input) != nullptr ? Qt::TabFocus : Qt::StrongFocus);
    input->installEventFilter(new InputTamer(input));
}

void tabInOrder(const QLayout& layout, QWidget* after) {
    chainTabStops(layout, after);
}

void showError(QWidget* parent, const QString& summary, const QString& cause) {
    auto* box =
        new QMessageBox(QMessageBox::Warning, QStringLiteral("ChaseLab"), {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(summary + "\n\n" + cause);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace chaselab::internal::ui
