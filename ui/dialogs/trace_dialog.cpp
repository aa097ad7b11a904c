#include "ui/common/widgets.h"
#include "ui/dialogs/stretch_dialog.h"
#include "ui/workbench.h"

#include <QFormLayout>

namespace chaselab::internal::ui {
namespace {

class TraceDialog : public StretchDialog {
public:
    explicit TraceDialog(Workbench& bench)
        : StretchDialog(bench, tr("Save a Trace"), tr("CSV tables (*.csv)"), "csv"), estimate_(noteLabel()) {
        form_->addRow(estimate_);
        connect(this, &StretchDialog::spanChanged, this, [this] { showEstimate(); });
        connect(&job_, &BackgroundJob::progressed, this, [this](double share) { showProgress(share); });
        showEstimate();
    }

private:
    /// A large crowd can fill a disk, so the user sees the size first.
    void showEstimate() {
        constexpr double bytesPerRow = 70;
        const Scenario& scenario = bench_.document.scenario();
        double bodies = 1;
        for (const Group& group : scenario.groups) {
            bodies += group.count;
        }
        const double rows = bodies * (std::max(span().to - span().from, 0.0) * scenario.tickRate + 1);
        estimate_->setText(tr("Every body's position and velocity at every tick: about %1.")
                               .arg(locale().formattedDataSize(static_cast<qint64>(rows * bytesPerRow), 0)));
    }

    void start(Recording recording, const std::filesystem::path& path) override {
        job_.start(
            [recording = std::move(recording), span = span(), path](Job& job) {
                saveTrace(recording, span, path, job);
                return true;
            },
            [this](bool /*saved*/) { finish(); });
    }

    QLabel* estimate_;
};

} // namespace

StretchDialog* makeTraceDialog(Workbench& bench) {
    return new TraceDialog(bench);
}

} // namespace chaselab::internal::ui
