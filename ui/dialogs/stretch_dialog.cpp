#include "ui/dialogs/stretch_dialog.h"

#include "ui/common/convert.h"
#include "ui/common/typed_box.h"
#include "ui/common/widgets.h"
#include "ui/workbench.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>

#include <future>

namespace chaselab::internal::ui {

StretchDialog::StretchDialog(Workbench& bench, const QString& title, const QString& filter,
                             const QString& suffix)
    : QDialog(&bench.window), bench_(bench), form_(new QFormLayout), inputs_(new QWidget),
      from_(new DecimalBox), to_(new DecimalBox), progress_(new QProgressBar) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);

    // The last few seconds, or the first few of a run that has hardly begun.
    constexpr double usualSeconds = 8;
    const Frame& frame = bench.playback.frame();
    const double first = static_cast<double>(frame.timeline.firstTick) / frame.scenario->tickRate;
    const double end = std::max(frame.time, first + usualSeconds);
    for (QDoubleSpinBox* box : {from_, to_}) {
        box->setRange(first, end + 600);
        box->setSuffix(tr(" s"));
        connect(box, &QDoubleSpinBox::valueChanged, this, [this] {
            save_->setEnabled(to_->value() >= from_->value());
            emit spanChanged();
        });
    }
    from_->setAccessibleName(tr("From"));
    to_->setAccessibleName(tr("Until"));
    to_->setToolTip(tr("Past the end of the timeline, the chase is simulated further."));
    form_->addRow(tr("&From"), from_);
    form_->addRow(tr("&Until"), to_);
    form_->setContentsMargins({});
    inputs_->setLayout(form_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    save_ = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    progress_->setAccessibleName(tr("Progress"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(inputs_);
    layout->addWidget(progress_);
    layout->addWidget(buttons);
    setMinimumWidth(360);
    to_->setValue(end);
    from_->setValue(end - usualSeconds);
    setSaving(false);

    connect(buttons, &QDialogButtonBox::rejected, this, &StretchDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this] {
        if (const QString path = bench_.files.chooseOutput(title, filter, suffix); !path.isEmpty()) {
            saveTo(path);
        }
    });
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& reason) {
        setSaving(false);
        showError(this, tr("The file could not be saved."), reason);
    });
}

void StretchDialog::saveTo(const QString& path) {
    path_ = path;
    setSaving(true);
    // The job's thread waits for the runner's, so that the window never does.
    const auto taken = std::make_shared<std::promise<Recording>>();
    job_.start([future = taken->get_future().share()](Job& /*job*/) { return future.get(); },
               [this](Recording recording) { start(std::move(recording), toPath(path_)); });
    bench_.playback.runner().takeRecording(
        [taken](Recording recording) { taken->set_value(std::move(recording)); });
}

void StretchDialog::reject() {
    job_.cancel();
    QDialog::reject();
}

void StretchDialog::showProgress(double share) {
    progress_->setValue(static_cast<int>(100 * share));
}

void StretchDialog::finish() {
    bench_.showMessage(tr("Saved %1").arg(QFileInfo(path_).fileName()));
    accept();
}

TimeSpan StretchDialog::span() const {
    return {from_->value(), to_->value()};
}

void StretchDialog::setSaving(bool saving) {
    inputs_->setEnabled(!saving);
    save_->setEnabled(!saving);
    progress_->setVisible(saving);
    progress_->setValue(0);
}

} // namespace chaselab::internal::ui
