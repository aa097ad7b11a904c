#pragma once

#include <QFrame>

class QLabel;

namespace chaselab::internal::ui {

class Playback;

/// The selected chaser's live numbers, in the top right corner of the canvas.
class ChaserCard : public QFrame {
    Q_OBJECT

public:
    ChaserCard(Playback& playback, QWidget* canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void place();

    Playback& playback_;
    QLabel* title_;
    QLabel* names_;
    QLabel* values_;
};

} // namespace chaselab::internal::ui
