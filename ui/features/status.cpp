#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/panels/status_readout.h"
#include "ui/workbench.h"

#include <QPainter>
#include <QStatusBar>

namespace chaselab::internal::ui {

namespace {

/// One line, which ends in dots where it does not fit. It gives way to a message.
class HintLabel : public QLabel {
public:
    HintLabel() {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (static_cast<QStatusBar*>(parentWidget())->currentMessage().isEmpty()) {
            const QRect inside = rect().adjusted(6, 0, -6, 0);
            QPainter painter(this);
            painter.setPen(palette().color(QPalette::PlaceholderText));
            painter.drawText(inside, Qt::AlignVCenter,
                             fontMetrics().elidedText(text(), Qt::ElideRight, inside.width()));
        }
    }
};

} // namespace

void installStatus(Workbench& bench) {
    auto* hint = new HintLabel;
    QStatusBar* bar = bench.window.statusBar();
    bar->setSizeGripEnabled(false);
    bar->addWidget(hint, 1);
    bar->addPermanentWidget(new StatusReadout(bench.playback, bench.canvas));

    const auto follow = [&bench, hint] {
        hint->setText(bench.canvas.tool() != nullptr ? bench.canvas.tool()->hint() : QString());
        hint->setToolTip(plainTooltip(hint->text()));
    };
    QObject::connect(&bench.canvas, &Canvas::toolChanged, hint, follow);
    follow();
    // A message is cut off where the figures begin.
    QObject::connect(bar, &QStatusBar::messageChanged, bar, [bar](const QString& message) {
        bar->setToolTip(message.isEmpty() ? message : plainTooltip(message));
    });
    QObject::connect(&bench.document, &ScenarioDocument::refused, &bench, [&bench](const QString& reason) {
        bench.showMessage(Workbench::tr("Not changed: %1").arg(reason));
    });
    QObject::connect(&bench.playback, &Playback::failed, &bench, [&bench](const QString& reason) {
        showError(
            &bench.window, Workbench::tr("The chase had to stop: %1.").arg(reason),
            Workbench::tr("Your scenario is unharmed, and can be saved. Undo the last change, or try fewer "
                          "chasers or a smaller level."));
    });
    QObject::connect(&bench.files, &FileController::noticed, &bench, &Workbench::showMessage);
}

} // namespace chaselab::internal::ui
