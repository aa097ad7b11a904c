#pragma once

#include <QFrame>

class QLabel;

namespace chaselab::internal::ui {

class Playback;

/// The selected chaser's live numbers.
class ChaserCard : public QFrame {
    Q_OBJECT

public:
    explicit ChaserCard(Playback& playback);

private:
    void follow();

    Playback& playback_;
    QLabel* title_;
    QLabel* doing_;
    QLabel* names_;
    QLabel* values_;
};

} // namespace chaselab::internal::ui
