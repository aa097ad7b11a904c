// A scenario's title and notes, above the canvas.
#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/dialogs/notes_dialog.h"
#include "ui/workbench.h"

#include <QScrollArea>
#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

/// As tall as its text, up to a limit past which it scrolls.
class NotesScroller : public QScrollArea {
public:
    void fitText() {
        constexpr int mostLines = 7;
        setFixedHeight(
            std::clamp(widget()->heightForWidth(width()), 0, fontMetrics().lineSpacing() * mostLines));
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QScrollArea::resizeEvent(event);
        fitText();
    }
};

} // namespace

void installNotes(Workbench& bench) {
    auto* banner = new QWidget;
    banner->setObjectName("notesBanner");
    banner->setBackgroundRole(QPalette::Base);
    banner->setAutoFillBackground(true);
    QLabel* title = headingLabel();
    title->setWordWrap(false);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* notes = plainLabel();
    notes->setAlignment(Qt::AlignTop);
    auto* scroller = new NotesScroller;
    scroller->setAccessibleName(Workbench::tr("Notes"));
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(notes);
    auto* close = new QToolButton;
    close->setIcon(standardIcon(Icon::Close));
    close->setAutoRaise(true);
    close->setAccessibleName(Workbench::tr("Hide the notes"));
    close->setToolTip(close->accessibleName());

    auto* grid = new QGridLayout(banner);
    grid->setContentsMargins(12, 4, 6, 8);
    grid->setVerticalSpacing(0);
    grid->addWidget(title, 0, 0);
    grid->addWidget(close, 0, 1);
    grid->addWidget(scroller, 1, 0, 1, 2);
    bench.addAboveCanvas(banner);

    bench.menu(Menu::Edit).addSeparator();
    bench.addCommand(Menu::Edit, {"editNotes", Workbench::tr("Title and &Notes…")},
                     [&bench] { openNotesDialog(bench.document, &bench.window); });
    QAction* shown = bench.addToggle(Menu::View, {"notes", Workbench::tr("Not&es")}, [](bool /*on*/) {});
    shown->setChecked(true);
    const auto follow = [=, &bench] {
        const Scenario& scenario = bench.document.scenario();
        title->setText(toQt(scenario.title).simplified());
        notes->setText(toQt(scenario.notes));
        scroller->fitText();
        shown->setEnabled(!scenario.title.empty() || !scenario.notes.empty());
        banner->setVisible(shown->isEnabled() && shown->isChecked());
    };
    QObject::connect(close, &QToolButton::clicked, shown, &QAction::toggle);
    QObject::connect(shown, &QAction::toggled, banner, follow);
    QObject::connect(&bench.document, &ScenarioDocument::changed, banner, follow);
    QObject::connect(&bench.document, &ScenarioDocument::replaced, shown,
                     [shown] { shown->setChecked(true); });
    follow();
}

} // namespace chaselab::internal::ui
