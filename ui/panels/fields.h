#pragma once

#include "params/param_spec.h"

#include <QWidget>

#include <functional>

namespace chaselab::internal::ui {

/// The controls for one kind of value. The caller takes the widgets.
struct Field {
    QWidget* beside = nullptr; ///< Goes beside the label. Either may be null.
    QWidget* below = nullptr;
    std::function<void(const ParamValue&)> show; ///< Never given an absent value, and commits nothing.
};

struct FieldListener {
    std::function<void(const ParamValue&)> commit;
    std::function<void(bool dragging)> gesture;
};

/// For every kind but Flag, whose label is its control.
Field makeField(const ParamSpec& spec, const FieldListener& listener);

} // namespace chaselab::internal::ui
