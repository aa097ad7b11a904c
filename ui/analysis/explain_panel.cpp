#include "ui/analysis/explain_panel.h"

#include "ui/analysis/findings_feed.h"
#include "ui/analysis/timeline_slider.h"
#include "ui/canvas/marks.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/common/job_bar.h"
#include "ui/common/widgets.h"
#include "ui/document/scenario_document.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace chaselab::internal::ui {

namespace {

bool packsRoundTarget(const Group& group) {
    constexpr int moreThanARing = 12;
    return group.crowd != Crowd::None && group.onCatch != OnCatch::Respawn && group.count > moreThanARing;
}

/// A click anywhere on it presses a button.
class FindingCard : public QFrame {
public:
    explicit FindingCard(QPushButton& button) : button_(button) {}

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { button_.click(); }

private:
    QPushButton& button_;
};

QPushButton* explainButton(const QString& name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAccessibleName(text);
    return button;
}

} // namespace

QString findingSentence(const Finding& finding, const Scenario& scenario) {
    const QString sentence = ExplainPanel::tr("“%1” %2").arg(
        toQt(scenario.groups.at(finding.chaser.group).name).simplified().left(60), toQt(finding.message));
    return sentence.endsWith('.') ? sentence : sentence + '.';
}

ExplainPanel::ExplainPanel(FindingsFeed& feed, const ScenarioDocument& document)
    : feed_(feed), document_(document), status_(plainLabel()),
      again_(explainButton("lookAgain", tr("Look Again"))),
      showMap_(explainButton("showCatchMap", tr("Show the Catch Map"))), scroller_(new QScrollArea) {
    status_->setObjectName("explainStatus");
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setWidgetResizable(true);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* progress = new JobBar(feed.job());
    QSizePolicy policy = progress->sizePolicy();
    policy.setRetainSizeWhenHidden(false); // The cards need the room.
    progress->setSizePolicy(policy);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 4);
    column->addWidget(status_);
    column->addWidget(again_);
    column->addWidget(showMap_);
    column->addWidget(scroller_, 1);
    column->addWidget(progress);

    connect(progress, &JobBar::cancelled, this, [this] { feed_.stop(tr("Stopped.")); });
    connect(again_, &QPushButton::clicked, &feed, &FindingsFeed::lookAgain);
    connect(&feed, &FindingsFeed::changed, this, &ExplainPanel::follow);
    follow();
}

void ExplainPanel::offerCatchMap(QAction* toggle) {
    catchMap_ = toggle;
    showMap_->setIcon(toggle->icon());
    showMap_->setToolTip(toggle->toolTip());
    connect(showMap_, &QPushButton::clicked, toggle, &QAction::trigger);
    connect(toggle, &QAction::toggled, this, &ExplainPanel::follow);
}

void ExplainPanel::follow() {
    const FindingsFeed::State state = feed_.state();
    const bool healthy = state == FindingsFeed::State::Ready && feed_.findings().empty();
    const QString seconds = fixedNumber(feed_.seconds(), 0);
    status_->setText(state == FindingsFeed::State::Stopped   ? feed_.reasonForStop()
                     : state == FindingsFeed::State::Looking ? tr("Looking for what goes wrong…")
                     : healthy && !feed_.notes().empty()
                         ? tr("No fault shows in the first %1 s, but not every group catches:").arg(seconds)
                     : healthy ? tr("Nothing goes wrong in the first %1 s.").arg(seconds)
                               : tr("What goes wrong in the first %1 s:").arg(seconds));
    // Otherwise the focus would pass to some button, which would then take Space from Play.
    if (isAncestorOf(QApplication::focusWidget())) {
        setFocus();
    }
    again_->setVisible(state == FindingsFeed::State::Stopped);
    showMap_->setVisible(healthy && catchMap_ != nullptr && !catchMap_->isChecked());

    if (QWidget* old = scroller_->takeWidget()) {
        old->deleteLater(); // One of its buttons may be in mid-click.
    }
    auto* cards = new QWidget;
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins({});
    // Any chasers that arrive stack up, so that says least about this chase.
    for (const bool stacked : {false, true}) {
        for (std::size_t index = 0; index < feed_.findings().size(); ++index) {
            if ((feed_.findings()[index].kind == FindingKind::Stacked) == stacked) {
                column->addWidget(makeCard(index));
            }
        }
    }
    for (std::size_t index = 0; index < feed_.notes().size(); ++index) {
        column->addWidget(makeCard(feed_.findings().size() + index));
    }
    if (state == FindingsFeed::State::Ready &&
        std::ranges::any_of(document_.scenario().groups, packsRoundTarget)) {
        QLabel* note =
            noteLabel(tr("In a crowd only the front row can touch the target, and the rest wait behind it. "
                         "To keep a horde flowing, set On catch to Respawn, under Ending."));
        note->setObjectName("crowdNote");
        column->addWidget(note);
    }
    column->addStretch();
    scroller_->setWidget(cards);
}

void ExplainPanel::paintEvidence(const Scene& scene) const {
    for (std::size_t index = 0; feed_.at(index) != nullptr && isVisible() && !scene.thumbnail; ++index) {
        const Finding& finding = *feed_.at(index);
        const bool isShown =
            feed_.chosen() ? feed_.chosen() == index : natureOf(finding.kind) == Nature::Exploit;
        if (!isShown || !finding.evidence || !scene.shows(finding.chaser.group)) {
            continue;
        }
        const Evidence& evidence = *finding.evidence;
        const QPointF enemy = scene.camera.toPane(evidence.enemy);
        const QPointF player = scene.camera.toPane(evidence.player);
        const double reach = std::max(evidence.reach * scene.camera.zoom, 6.0);
        const double room = std::max(evidence.room * scene.camera.zoom, 6.0);
        const QColor colour(0xf0, 0xe4, 0x42);
        QPainter& painter = scene.painter;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(lineColour(scene.colourOf(finding.chaser.group)), 1.5, Qt::DashLine));
        painter.drawEllipse(enemy, reach, reach);
        painter.drawLine(enemy, player);
        painter.setPen(QPen(colour, 2));
        painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 40));
        painter.drawEllipse(player, room, room);
        paintTag(
            painter, player + QPointF(-room, room + 4),
            tr("%1: “%2”")
                .arg(finding.isExcused ? tr("Nearest miss") : toQt(aboutKind(finding.kind).title),
                     toQt(document_.scenario().groups.at(finding.chaser.group).name).simplified().left(30)),
            colour);
    }
}

QWidget* ExplainPanel::makeCard(std::size_t index) {
    const Finding& finding = *feed_.at(index);
    QPushButton* go = explainButton(
        "goToFinding", finding.demo ? tr("Play It") : tr("Go to %1 s").arg(fixedNumber(finding.time, 1)));
    auto* card = new FindingCard(*go);
    card->setObjectName(finding.isExcused ? "note" : "finding");
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    card->setCursor(Qt::PointingHandCursor);
    connect(go, &QPushButton::clicked, this, [this, index] { feed_.goTo(index); });
    QLabel* sentence = plainLabel(findingSentence(finding, document_.scenario()));
    sentence->setObjectName(finding.isExcused ? "noteSentence" : "findingSentence");

    auto* column = new QVBoxLayout(card);
    auto* heading = new QHBoxLayout;
    column->addLayout(heading);
    column->addWidget(sentence);
    if (finding.isExcused) {
        heading->addWidget(headingLabel(tr("Nearest miss")), 1);
        heading->addWidget(go);
        return card;
    }
    auto* sign = new QLabel;
    sign->setPixmap(drawnIcon([](QPainter& painter) {
                        paintFindingSign(painter, {10, 10});
                    }).pixmap(QSize(20, 20), devicePixelRatioF()));
    heading->addWidget(sign);
    heading->addWidget(headingLabel(toQt(aboutKind(finding.kind).title)), 1);
    column->addWidget(finding.fix ? headingLabel(tr("Fix: %1").arg(toQt(finding.fix->description)))
                                  : noteLabel(tr("No small change of settings cured it.")));
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addWidget(go);
    if (!finding.fix) {
        return card;
    }
    QPushButton* apply = explainButton("applyFix", tr("Apply Fix"));
    apply->setToolTip(plainTooltip(tr("Reruns have shown that it works. Undo takes it back.")));
    connect(apply, &QPushButton::clicked, this, [this, index] { feed_.applyFix(index); });
    buttons->addWidget(apply);
    return card;
}

} // namespace chaselab::internal::ui
