#pragma once

#include <QObject>

namespace chaselab::internal::ui {

/// While one exists, every window and dialog opens no larger than its screen. A dialog that cannot shrink so
/// far scrolls.
class ScreenFitter : public QObject {
public:
    ScreenFitter();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace chaselab::internal::ui
