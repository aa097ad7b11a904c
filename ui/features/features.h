#pragma once

class QAction;

namespace chaselab::internal::ui {

class TimelineSlider;
class Workbench;

/// What the timeline hands to the features that build on it.
struct TimelineParts {
    QAction& shown;
    TimelineSlider& slider;
};

/// Adds every feature to the window.
void installFeatures(Workbench& bench);

} // namespace chaselab::internal::ui
