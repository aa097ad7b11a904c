#include "ui/common/widgets.h"

#include <QAbstractSpinBox>
#include <QKeyEvent>
#include <QMessageBox>

namespace chaselab::internal::ui {

namespace {

/// Text boxes would keep Ctrl+E, Ctrl+D and others for Emacs's ways of editing.
bool isWindowCommand(const QKeyEvent& key) {
    const bool edits = key.matches(QKeySequence::SelectAll) || key.matches(QKeySequence::Copy) ||
                       key.matches(QKeySequence::Cut) || key.matches(QKeySequence::Paste);
    return !edits && key.modifiers().testFlag(Qt::ControlModifier) && key.key() >= Qt::Key_A &&
           key.key() <= Qt::Key_Z;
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

void tameInput(QWidget* input) {
    input->setFocusPolicy(Qt::StrongFocus);
    input->installEventFilter(new InputTamer(input));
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
