#include "ui/application.h"

#include "ui/common/convert.h"

#include <QMessageBox>
#include <QTimer>

#include <utility>

namespace chaselab::internal::ui {

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& error) {
        // One message at a time: what failed may be painting, and fail again at once.
        if (!std::exchange(reporting_, true)) {
            QTimer::singleShot(0, this, [this, reason = reasonOf(error)] { report(reason); });
        }
        return true;
    }
}

void Application::report(const QString& reason) {
    QMessageBox box(QMessageBox::Warning, QStringLiteral("ChaseLab"), {}, QMessageBox::Ok, activeWindow());
    box.setTextFormat(Qt::PlainText);
    box.setText(QObject::tr("That could not be done: %1.\n\nYour scenario is unharmed, and can be saved.")
                    .arg(reason));
    box.exec();
    reporting_ = false;
}

} // namespace chaselab::internal::ui
