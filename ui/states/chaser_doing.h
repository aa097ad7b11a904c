#pragma once

#include "run/frame.h"

#include <QString>

namespace chaselab::internal::ui {

/// What the selected chaser is doing, in a few words and then in sentences.
struct ChaserDoing {
    QString what; ///< Its state, or else its behaviour.
    QString why;
};

ChaserDoing doingOf(const Frame& frame, const Inspection& chaser);

} // namespace chaselab::internal::ui
