#include "output/gif_writer.h"
#include "ui/common/typed_box.h"
#include "ui/common/widgets.h"
#include "ui/dialogs/stretch_dialog.h"
#include "ui/workbench.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace chaselab::internal::ui {
namespace {

/// Simulating and encoding happen on the job's thread. The canvas's layers belong to the window's
/// thread, so each frame comes here to be painted and goes back with the next round.
class ClipDialog : public StretchDialog {
public:
    explicit ClipDialog(Workbench& bench)
        : StretchDialog(bench, tr("Save a Clip"), tr("Animated GIFs (*.gif)"), "gif"), width_(new WholeBox),
          rate_(new QComboBox) {
        width_->setRange(64, 2048);
        width_->setValue(bench.canvas.width());
        width_->setSuffix(tr(" px"));
        width_->setAccessibleName(tr("Width"));
        // A GIF counts time in hundredths of a second.
        for (const int rate : {10, 20, 25, 50}) {
            rate_->addItem(tr("%1 frames a second").arg(rate), rate);
        }
        rate_->setCurrentIndex(rate_->findData(25));
        rate_->setAccessibleName(tr("Frame rate"));
        form_->addRow(tr("&Width"), width_);
        form_->addRow(tr("Frame &rate"), rate_);
        form_->addRow(noteLabel(tr("The clip shows what the canvas shows, at its present zoom.")));
    }

private:
    struct Work {
        Work(const Recording& recording, TimeSpan span, int rate, const View& view,
             const std::filesystem::path& path, QSize size)
            : clip(recording, span, rate, view), gif(path, size.width(), size.height(), rate) {}

        Clip clip;
        GifWriter gif;
    };

    void start(Recording recording, const std::filesystem::path& path) override {
        const Canvas& canvas = bench_.canvas;
        const double scale = static_cast<double>(width_->value()) / canvas.width();
        const int rate = rate_->currentData().toInt();
        size_ = QSize(width_->value(), std::max(qRound(canvas.height() * scale), 1));
        View view = canvas.view();
        view.viewport = canvas.camera().viewport(scale);
        job_.start(
            [=, recording = std::move(recording), span = span(), size = size_](Job& /*job*/) {
                return std::make_shared<Work>(recording, span, rate, view, path, size);
            },
            [this](const std::shared_ptr<Work>& work) { goOn(work, {}); });
    }

    /// Only the job holds the work, so a cancelled or failed one takes its unfinished file with it.
    void goOn(const std::shared_ptr<Work>& work, Picture painted) {
        showProgress(static_cast<double>(work->clip.framesMade()) / work->clip.frameCount());
        job_.start(
            [work, painted = std::move(painted)](Job& job) {
                if (!painted.pixels.empty()) {
                    work->gif.add(painted);
                }
                std::optional<Frame> frame = work->clip.nextFrame(job);
                if (!frame) {
                    work->gif.commit();
                }
                return frame;
            },
            [this, work](const std::optional<Frame>& frame) {
                frame ? goOn(work, paint(*frame)) : finish();
            });
    }

    Picture paint(const Frame& frame) const {
        const QImage image = bench_.canvas.pictureOf(frame, size_);
        const auto* pixels = reinterpret_cast<const std::uint32_t*>(image.constBits());
        return {image.width(), image.height(), {pixels, pixels + image.width() * image.height()}};
    }

    QSpinBox* width_;
    QComboBox* rate_;
    QSize size_;
};

} // namespace

StretchDialog* makeClipDialog(Workbench& bench) {
    return new ClipDialog(bench);
}

} // namespace chaselab::internal::ui
