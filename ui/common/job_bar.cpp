#include "ui/common/job_bar.h"

#include "ui/common/background_job.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace chaselab::internal::ui {

JobBar::JobBar(BackgroundJob& job, QWidget* parent) : QWidget(parent) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    auto* stop = new QToolButton;
    stop->setObjectName("stopJob");
    stop->setText(tr("Stop"));
    stop->setAccessibleName(stop->text());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(bar, 1);
    row->addWidget(stop);

    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    setHidden(true);
    // Not until the first report, so that a quick job does not flash.
    connect(&job, &BackgroundJob::progressed, this, [this, bar](double share) {
        bar->setValue(static_cast<int>(share * bar->maximum()));
        show();
    });
    connect(&job, &BackgroundJob::runningChanged, this, &QWidget::hide);
    connect(stop, &QToolButton::clicked, &job, &BackgroundJob::cancel);
    connect(stop, &QToolButton::clicked, this, &JobBar::cancelled);
}

} // namespace chaselab::internal::ui
