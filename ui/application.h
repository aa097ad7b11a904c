#pragma once

#include <QApplication>

namespace chaselab::internal::ui {

/// Turns an exception from any event, such as a lack of memory, into a message, so that the document stays
/// open.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

private:
    void report(const QString& reason);

    bool reporting_ = false;
};

} // namespace chaselab::internal::ui
