#include "ui/dialogs/race_dialog.h"

#include "behaviours/behaviour.h"
#include "params/limits.h"
#include "scenario/groups.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

#include <set>

namespace chaselab::internal::ui {

namespace {

std::set<std::string> firstEntrants(const Scenario& scenario, const std::vector<Group>& others) {
    std::set<std::string> ids;
    for (const Group& group : scenario.groups) {
        if (std::ranges::count(others, group.name, &Group::name) == 0) {
            ids.insert(group.behaviour);
        }
    }
    if (ids.size() < 2) {
        ids.insert({"line-of-sight", "pursue", "intercept"});
    }
    return ids;
}

std::string entrantId(const QListWidgetItem* item) {
    return item->data(Qt::UserRole).toString().toStdString();
}

} // namespace

RaceDialog::RaceDialog(const Scenario& scenario, std::size_t model, QWidget* parent)
    : QDialog(parent), list_(new QListWidget),
      split_(new QCheckBox(tr("Give each its own &pane and target"))) {
    setWindowTitle(tr("Race"));
    list_->setAccessibleName(tr("Algorithms to race"));
    list_->setSpacing(2);
    const std::vector<Group> others = groupsNeededBy(scenario, model);
    const std::set<std::string> entrants = firstEntrants(scenario, others);
    std::vector<std::shared_ptr<const Behaviour>> listed;
    for (const ParamChoice& choice : behaviourChoices(scenario)) {
        const std::shared_ptr<const Behaviour> found = findBehaviour(scenario, choice.id);
        const Behaviour& behaviour = *found;
        if (!behaviour.needsWalls || !scenario.world.walls.empty()) {
            auto* item = new QListWidgetItem(translated(behaviour.label), list_);
            listed.push_back(found);
            item->setData(Qt::UserRole, toQt(behaviour.id));
            item->setCheckState(entrants.contains(behaviour.id) ? Qt::Checked : Qt::Unchecked);
        }
    }
    split_->setChecked(scenario.race == RaceLayout::Split || scenario.groups.size() == 1);
    split_->setEnabled(others.empty()); // In split panes no group meets another.
    split_->setAccessibleName(tr("Split panes"));

    QLabel* name = headingLabel();
    QLabel* about = plainLabel();
    about->setAlignment(Qt::AlignTop);
    connect(list_, &QListWidget::currentItemChanged, this, [=](const QListWidgetItem* item) {
        if (item != nullptr) {
            const Behaviour& behaviour = *listed.at(item->listWidget()->row(item));
            name->setText(item->text());
            about->setText(translated(behaviour.summary) + "\n\n" + translated(behaviour.pickWhen));
        }
    });
    list_->setCurrentRow(0);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Race"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QLabel* total = noteLabel();
    const auto check = [this, buttons, total, count = scenario.groups.at(model).count,
                        spawns = scenario.groups[model].spawn.has_value()] {
        const double chasers = static_cast<double>(chosen().size()) * count;
        const bool tooMany = chasers > limits::chasers;
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!chosen().empty() && (count > 0 || spawns) && !tooMany);
        total->setText(tooMany ? tr("%1 chasers is past the limit of %2.")
                                     .arg(fixedNumber(chasers, 0), fixedNumber(limits::chasers, 0))
                               : (spawns ? tr("Chasers at the start: %1") : tr("Chasers in all: %1"))
                                     .arg(fixedNumber(chasers, 0)));
    };
    connect(list_, &QListWidget::itemChanged, this, check);
    check();

    auto* grid = new QGridLayout(this);
    grid->setSpacing(10);
    grid->addWidget(
        plainLabel(tr("Each algorithm gets a group with the starts, speed and limits of “%1”. %2")
                       .arg(toQt(scenario.groups[model].name),
                            others.empty() ? tr("They replace the present groups.")
                                           : tr("Only the groups that it needs stay beside them."))),
        0, 0, 1, 2);
    grid->addWidget(list_, 1, 0, 2, 1);
    grid->addWidget(name, 1, 1);
    grid->addWidget(about, 2, 1);
    grid->addWidget(split_, 3, 0, 1, 2);
    grid->addWidget(total, 4, 0);
    grid->addWidget(buttons, 4, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    resize(600, 420);
}

std::vector<std::string> RaceDialog::chosen() const {
    std::vector<std::string> ids;
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() == Qt::Checked) {
            ids.push_back(entrantId(list_->item(row)));
        }
    }
    return ids;
}

RaceLayout RaceDialog::raceLayout() const {
    return split_->isChecked() ? RaceLayout::Split : RaceLayout::Overlaid;
}

} // namespace chaselab::internal::ui
