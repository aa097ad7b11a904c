#pragma once

#include <QWidget>

namespace chaselab::internal::ui {

class BackgroundJob;

/// A job's progress, with a button that cancels it. It keeps its room, but is seen only while the job runs.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(BackgroundJob& job, QWidget* parent = nullptr);

signals:
    /// The user stopped the job.
    void cancelled();
};

} // namespace chaselab::internal::ui
