#include "ui/panels/chaser_card.h"

#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/document/playback.h"
#include "ui/states/chaser_doing.h"

#include <QGridLayout>
#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

QString variableText(const Variables::mapped_type& value) {
    const auto number = [](double x) { return fixedNumber(x, x == std::round(x) ? 0 : 2); };
    if (const auto* point = std::get_if<Point>(&value)) {
        return QStringLiteral("(%1, %2)").arg(fixedNumber(point->x, 0), fixedNumber(point->y, 0));
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    return number(std::get<double>(value));
}

} // namespace

ChaserCard::ChaserCard(Playback& playback)
    : playback_(playback), title_(headingLabel()), doing_(plainLabel()), names_(noteLabel()),
      values_(noteLabel()) {
    setAccessibleName(tr("Selected chaser"));
    for (QLabel* label : {title_, names_, values_}) {
        label->setWordWrap(false);
    }
    doing_->setObjectName("chaserDoing");
    doing_->setAlignment(Qt::AlignTop);
    doing_->setMinimumHeight(3 * fontMetrics().lineSpacing()); // So that the numbers stay put as it changes.
    values_->setForegroundRole(QPalette::WindowText);
    values_->setAlignment(Qt::AlignRight);
    values_->setMinimumWidth(fontMetrics().horizontalAdvance("-0,000.0 px/s"));

    auto* close = new QToolButton;
    close->setIcon(standardIcon(Icon::Close));
    close->setAccessibleName(tr("Deselect the chaser"));
    close->setToolTip(close->accessibleName());
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, [this] { playback_.runner().select(std::nullopt); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 4, 6, 8);
    grid->setVerticalSpacing(2);
    grid->addWidget(title_, 0, 0, 1, 2);
    grid->addWidget(close, 0, 2);
    grid->addWidget(doing_, 1, 0, 1, 3);
    grid->addWidget(names_, 2, 0);
    grid->addWidget(values_, 2, 1, 1, 2);
    grid->setRowStretch(grid->rowCount(), 1);

    connect(&playback, &Playback::figuresChanged, this, &ChaserCard::follow);
}

void ChaserCard::follow() {
    const Frame& frame = playback_.frame();
    if (!frame.selected) {
        return;
    }
    const Inspection& chaser = *frame.selected;
    const auto elided = [this](const QString& text) {
        return fontMetrics().elidedText(text, Qt::ElideRight, 140);
    };
    const QString group = elided(toQt(frame.scenario->groups[chaser.id.group].name));
    title_->setText(tr("%1 #%2").arg(group, QString::number(chaser.serial)));

    const ChaserDoing doing = doingOf(frame, chaser);
    doing_->setText(doing.what + ". " + doing.why);

    QStringList names;
    QStringList values;
    const auto add = [&](const QString& name, const QString& pattern, std::optional<double> value,
                         int decimals) {
        if (value) {
            names << name;
            values << pattern.arg(fixedNumber(*value, decimals));
        }
    };
    const FighterCard& fighter = frame.fight.selected;
    add(tr("Health"), tr("%1 of ") + fixedNumber(fighter.maxHealth, 0), fighter.health, 0);
    for (const auto& [name, value] : fighter.vars) {
        names << elided("me." + toQt(name));
        values << variableText(value);
    }
    for (const PastHit& hit : fighter.lastHits) {
        names << elided(hit.dealer.empty() ? tr("Hit") : tr("Hit by %1").arg(toQt(hit.dealer)));
        values << tr("%1 at %2 s").arg(fixedNumber(hit.damage, 0), fixedNumber(hit.time, 1));
    }
    add(tr("Speed"), tr("%1 px/s"), length(chaser.velocity), 1);
    add(tr("Heading"), tr("%1°"), chaser.heading, 0);
    add(tr("Distance"), tr("%1 px"), chaser.distance, 1);
    add(tr("Closing at"), tr("%1 px/s"), chaser.closing, 1);
    add(tr("Target bearing"), tr("%1°"), chaser.bearing, 0);
    add(tr("Turning radius"), tr("%1 px"), chaser.turningRadius, 1);
    add(tr("First catch"), tr("%1 s"), chaser.firstCatch, 2);
    names_->setText(names.join('\n'));
    values_->setText(values.join('\n'));
}

} // namespace chaselab::internal::ui
