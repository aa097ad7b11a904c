#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace chaselab::internal::ui {

/// The strip under the rule's text: one message, and perhaps a button that acts on it.
class RuleStatus : public QWidget {
    Q_OBJECT

public:
    struct Message {
        QString text;
        bool isBad = false;
        QString button; ///< Empty: there is none.
        std::function<void()> press;
    };

    explicit RuleStatus(QWidget* parent = nullptr);

    void display(Message message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* label_;
    QPushButton* button_;
    Message message_;
};

} // namespace chaselab::internal::ui
