#include "ui/analysis/runs_view.h"

#include "ui/analysis/chart.h"
#include "ui/common/convert.h"

#include <QKeyEvent>
#include <QToolTip>

namespace chaselab::internal::ui {

namespace {

constexpr std::array<QRgb, allSkills.size()> skillColours{0xe69f00, 0x56b4e9, 0xcc79a7};
constexpr int linesForASkill = 5;

QString nameOfSkill(Skill skill) {
    return std::array{RunsView::tr("Novice"), RunsView::tr("Average"), RunsView::tr("Expert")}.at(
        static_cast<std::size_t>(skill));
}

QString withInterval(const Spread& spread, double factor, int decimals, const QString& unit) {
    return RunsView::tr("%1%4 (%2 to %3)")
        .arg(fixedNumber(spread.value * factor, decimals), fixedNumber(spread.low * factor, decimals),
             fixedNumber(spread.high * factor, decimals), unit);
}

QString describeRun(const RunsView::Mark& mark) {
    const QString outcome = !mark.run.outcome                  ? RunsView::tr("undecided")
                            : mark.run.outcome == Outcome::Win ? RunsView::tr("won")
                                                               : RunsView::tr("lost");
    return RunsView::tr("%1, seed %2: %3 after %4 s, with %5 damage taken")
        .arg(nameOfSkill(mark.skill), QString::number(mark.run.seed), outcome, fixedNumber(mark.run.time, 1),
             fixedNumber(mark.run.damage, 0));
}

void paintRunMark(QPainter& painter, const RunsView::Mark& mark) {
    const QColor colour(skillColours.at(static_cast<std::size_t>(mark.skill)));
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(mark.run.outcome ? QBrush(colour) : QBrush());
    if (mark.run.outcome == Outcome::Lose) {
        painter.drawLine(mark.place - QPointF(3, 3), mark.place + QPointF(3, 3));
        painter.drawLine(mark.place - QPointF(3, -3), mark.place + QPointF(3, -3));
    } else {
        painter.drawEllipse(mark.place, 2.2, 2.2);
    }
}

} // namespace

RunsView::RunsView() {
    setAccessibleName(tr("The runs. The arrow keys pick one, and Enter opens it."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void RunsView::setRuns(const Difficulty& difficulty, const World& world, double seconds) {
    difficulty_ = difficulty;
    world_ = world;
    seconds_ = seconds;
    point({});
}

void RunsView::clear() {
    difficulty_.reset();
    point({});
}

QRect RunsView::mapArea() const {
    const int line = fontMetrics().lineSpacing();
    return {width() * 3 / 5, 2 * line, width() * 2 / 5 - 10, height() - 2 * line - 10};
}

QRectF RunsView::lineOf(std::size_t skill, int line, int lines) const {
    const double step = (height() - 16.0) / (linesForASkill * allSkills.size() + 1);
    return {12, 8 + step * (static_cast<double>(skill) * linesForASkill + line), mapArea().left() - 36.0,
            step * lines};
}

std::vector<RunsView::Mark> RunsView::marks() const {
    std::vector<Mark> marks;
    const Camera camera = Camera::fitting(world_.size, mapArea().size());
    for (std::size_t skill = 0; difficulty_ && skill < allSkills.size(); ++skill) {
        const QRectF strip = lineOf(skill, 2, 2).adjusted(0, 6, 0, 0);
        const std::vector<PlayedRun>& runs = (*difficulty_)[skill].runs;
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const double down = (static_cast<double>(i) + 0.5) / static_cast<double>(runs.size());
            marks.push_back(
                {allSkills[skill], runs[i],
                 strip.topLeft() + QPointF(strip.width() * runs[i].time / seconds_, strip.height() * down)});
            const QPointF onMap = camera.toPane(runs[i].place) + mapArea().topLeft();
            if (runs[i].outcome == Outcome::Lose && mapArea().contains(onMap.toPoint())) {
                marks.push_back({allSkills[skill], runs[i], onMap, true});
            }
        }
    }
    return marks;
}

void RunsView::paintSkill(QPainter& painter, std::size_t skill, const SkillRecord& record) const {
    const QRectF top = lineOf(skill, 0);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(
        top, Qt::AlignVCenter,
        tr("%1 wins %2").arg(nameOfSkill(allSkills[skill]), withInterval(record.winRate, 100, 0, "%")));
    painter.setFont(font());
    const QString damage = withInterval(record.damage, 1, 0, {});
    painter.drawText(
        lineOf(skill, 1), Qt::AlignVCenter,
        record.timeToWin
            ? tr("in %1, and takes %2 damage").arg(withInterval(*record.timeToWin, 1, 1, tr(" s")), damage)
            : tr("and takes %1 damage").arg(damage));

    const QRectF bar(top.left() + 0.62 * top.width(), top.center().y() - 5, 0.38 * top.width(), 10);
    const auto at = [&bar](double share) {
        return QPointF(bar.left() + share * bar.width(), bar.center().y());
    };
    const QColor faint(128, 128, 128, 36);
    painter.fillRect(bar, faint);
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(record.winRate.value * bar.width(), bar.height())),
                     QColor(skillColours[skill]));
    painter.drawLine(at(record.winRate.low), at(record.winRate.high));
    for (const double end : {record.winRate.low, record.winRate.high}) {
        painter.drawLine(at(end) - QPointF(0, 3), at(end) + QPointF(0, 3));
    }
    painter.fillRect(lineOf(skill, 2, 2).adjusted(-4, 2, 4, 4), faint);
}

void RunsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (!difficulty_) {
        painter.drawText(rect(), Qt::AlignCenter, tr("The result appears here."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF axis = lineOf(allSkills.size() - 1, 4).translated(0, 4);
    for (const double time : roundTicks(0, seconds_, 7)) {
        painter.drawText(
            QRectF(axis.left() + axis.width() * time / seconds_ - 30, axis.top(), 60, axis.height()),
            Qt::AlignCenter, tr("%1 s").arg(time));
    }
    painter.drawText(lineOf(allSkills.size(), 0), Qt::AlignVCenter,
                     tr("● won    × lost    ○ undecided    Click a run to open it."));
    for (std::size_t skill = 0; skill < allSkills.size(); ++skill) {
        paintSkill(painter, skill, (*difficulty_)[skill]);
    }
    const QRect map = mapArea();
    painter.drawText(QRect(map.left(), 0, map.width(), map.top()), Qt::AlignVCenter,
                     tr("Where the player dies"));
    painter.save();
    painter.setClipRect(map);
    painter.translate(map.topLeft());
    const Camera camera = Camera::fitting(world_.size, map.size());
    painter.fillRect(QRectF(camera.toPane(Point{}), camera.toPane(world_.size)), Qt::black);
    walls_.paint(painter, camera, world_);
    painter.restore();
    const std::vector<Mark> all = marks();
    for (const Mark& mark : all) {
        paintRunMark(painter, mark);
    }
    painter.setBrush(Qt::NoBrush);
    for (const Mark& mark : all) {
        if (pointed_ && *pointed_ < all.size() && mark.skill == all[*pointed_].skill &&
            mark.run.seed == all[*pointed_].run.seed) {
            painter.setPen(QPen(mark.isOnMap ? QColor(Qt::white) : palette().color(QPalette::Text), 1.5));
            painter.drawEllipse(mark.place, 7, 7);
        }
    }
}

void RunsView::point(std::optional<std::size_t> mark) {
    pointed_ = mark;
    setCursor(mark ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (mark) {
        const Mark own = marks().at(*mark);
        QToolTip::showText(mapToGlobal(own.place.toPoint()), describeRun(own), this);
    } else {
        QToolTip::hideText();
    }
    update();
}

void RunsView::mouseMoveEvent(QMouseEvent* event) {
    constexpr double furthest = 10;
    const std::vector<Mark> all = marks();
    const auto gapTo = [event](const Mark& mark) { return QLineF(mark.place, event->position()).length(); };
    const auto nearest = std::ranges::min_element(all, {}, gapTo);
    point(nearest != all.end() && gapTo(*nearest) <= furthest
              ? std::optional<std::size_t>(nearest - all.begin())
              : std::nullopt);
}

void RunsView::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (pointed_ && event->button() == Qt::LeftButton) {
        const Mark mark = marks().at(*pointed_);
        emit picked(mark.skill, mark.run);
    }
}

void RunsView::keyPressEvent(QKeyEvent* event) {
    const std::vector<Mark> all = marks();
    const int key = event->key();
    if (!all.empty() && key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const std::size_t step = key == Qt::Key_Right || key == Qt::Key_Down ? 1 : all.size() - 1;
        point(pointed_ ? (*pointed_ + step) % all.size() : 0);
    } else if (pointed_ && *pointed_ < all.size() && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit picked(all[*pointed_].skill, all[*pointed_].run);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace chaselab::internal::ui
