#include "ui/dialogs/level_dialog.h"

#include "import/level/level_choice.h"
#include "import/level/level_scenario.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>

namespace chaselab::internal::ui {

namespace {

QStringList describeShrinking(const Scenario& before, const Scenario& after) {
    for (std::size_t i = 0; i < before.groups.size(); ++i) {
        if (after.groups[i].radius != before.groups[i].radius) {
            return {LevelDialog::tr(
                        "Chasers too wide for a gap of one tile shrink: a radius of %1 px becomes %2 px.")
                        .arg(QLocale().toString(before.groups[i].radius),
                             QLocale().toString(after.groups[i].radius))};
        }
    }
    return {};
}

} // namespace

QString describeWalls(const WallGrid& grid) {
    return LevelDialog::tr("%1 × %2 cells of %3 px, %4 of them walls.")
        .arg(QString::number(grid.width()), QString::number(grid.height()), QLocale().toString(grid.cell()),
             fixedNumber(static_cast<double>(std::ranges::count(grid.cells(), 1)), 0));
}

LevelDialog::LevelDialog(std::unique_ptr<LevelFile> file, const QString& fileName, Scenario present,
                         QWidget* parent)
    : PreviewDialog(tr("Import %1").arg(fileName), tr("&Import"), parent), file_(std::move(file)),
      present_(std::move(present)), level_(addRow("level", tr("&Level"), new QComboBox)),
      sourceList_(addRow("source", tr("Take the &walls from"), new QListWidget)),
      valueList_(addRow("values", tr("&Values that are walls"), new QListWidget)),
      horde_(addRow("horde", {}, new QCheckBox(tr("A &horde: bodies block one another")))),
      keep_(addRow("keep", {}, new QCheckBox(tr("&Keep the present chasers")))) {
    putLabelsAbove();
    for (const std::string& name : file_->levels()) {
        level_->addItem(toQt(name));
    }
    showRow(level_, level_->count() > 1);
    for (QListWidget* list : {sourceList_, valueList_}) {
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setSpacing(2);
        QSizePolicy policy = list->sizePolicy();
        policy.setVerticalStretch(1); // Or the form leaves it short.
        list->setSizePolicy(policy);
    }
    keep_->setToolTip(
        plainTooltip(tr("Move the open chase into this level, shrinking bodies that would not fit. "
                        "Otherwise a new chase starts, with 200 chasers.")));
    horde_->setChecked(true);
    horde_->setToolTip(plainTooltip(tr(
        "The new chasers queue at doors. Otherwise they pass through one another, and soon look like one.")));
    connect(horde_, &QCheckBox::toggled, this, &LevelDialog::refresh);
    connect(keep_, &QCheckBox::toggled, horde_, &QWidget::setDisabled);
    connect(level_, &QComboBox::currentIndexChanged, this, &LevelDialog::listSources);
    connect(sourceList_, &QListWidget::currentRowChanged, this, &LevelDialog::listValues);
    connect(valueList_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        sources_[sourceList_->currentRow()].values[valueList_->row(item)].wall =
            item->checkState() == Qt::Checked;
        refresh();
    });
    connect(keep_, &QCheckBox::toggled, this, &LevelDialog::refresh);
    listSources();
    // A list that gains the focus would choose its first row, as if that were a guess.
    (sourceList_->currentRow() >= 0 ? static_cast<QWidget*>(sourceList_) : keep_)->setFocus();
}

bool LevelDialog::keepsChase() const {
    return keep_->isChecked();
}

void LevelDialog::listSources() {
    const QSignalBlocker blocker(sourceList_);
    sourceList_->clear();
    sources_.clear();
    try {
        sources_ = file_->sources(level_->currentIndex());
    } catch (const std::exception& error) {
        listValues();
        showProblem(reasonOf(error));
        return;
    }
    const std::optional<std::size_t> guess = guessWallSource(sources_);
    for (std::size_t index = 0; index < sources_.size(); ++index) {
        const QString name = toQt(sources_[index].name).simplified();
        auto* item = new QListWidgetItem(
            (index == guess && sources_.size() > 1 ? tr("%1 (best guess)").arg(name) : name) +
                QChar::LineSeparator + toQt(describe(sources_[index])),
            sourceList_);
        item->setToolTip(plainTooltip(name));
    }
    if (guess) {
        sourceList_->setCurrentRow(static_cast<int>(*guess));
    }
    listValues();
}

void LevelDialog::listValues() {
    const QSignalBlocker blocker(valueList_);
    valueList_->clear();
    if (sourceList_->currentRow() >= 0) {
        for (const WallValue& value : sources_[sourceList_->currentRow()].values) {
            const QString name = toQt(value.name).simplified();
            const QString facts =
                tr("value %1, cells: %2")
                    .arg(QString::number(value.value), fixedNumber(static_cast<double>(value.cells), 0));
            auto* item =
                new QListWidgetItem(name.isEmpty() ? facts : tr("%1 (%2)").arg(name, facts), valueList_);
            item->setCheckState(value.wall ? Qt::Checked : Qt::Unchecked);
        }
    }
    showRow(valueList_, valueList_->count() > 0);
    refresh();
}

void LevelDialog::refresh() {
    if (sourceList_->currentRow() < 0) {
        showProblem(
            tr("It is not clear where this level's walls are. Choose from the list to see each candidate."));
        return;
    }
    preview([this] {
        const int level = level_->currentIndex();
        const LevelWalls walls = file_->walls(level, sources_[sourceList_->currentRow()]);
        Outcome outcome{keepsChase() ? movedIntoLevel(present_, walls)
                                     : levelScenario(walls, file_->levels()[level]),
                        {describeWalls(walls.grid)}};
        if (keepsChase()) {
            outcome.remarks << describeShrinking(present_, outcome.scenario);
        } else if (horde_->isChecked()) {
            outcome.scenario = asHorde(std::move(outcome.scenario));
        }
        for (const std::string& note : walls.notes) {
            outcome.remarks << toQt(note);
        }
        if (!file_->warnings().empty()) {
            outcome.remarks
                << tr("Not read, and not needed for these walls: %1").arg(toQt(file_->warnings().front()));
        }
        return outcome;
    });
}

} // namespace chaselab::internal::ui
