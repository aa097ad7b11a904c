#include "ui/states/route_bar.h"

#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/document/scenario_document.h"
#include "ui/states/state_editor.h"
#include "ui/states/state_words.h"
#include "ui/tools/route_tool.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

/// The group's one route, and those of its states, would hide the list.
void toggleOwnRoute(Group& group, const std::string& route) {
    const bool isRemoved = std::erase(group.routes, route) > 0;
    if (!isRemoved) {
        group.routes.push_back(route);
    }
    group.route = group.routes.empty() ? route : "";
    for (EnemyState& state : group.states) {
        state.route = !isRemoved && state.behaviour == "patrol" ? "" : state.route;
    }
}

} // namespace

RouteBar::RouteBar(StateEditor& editor, RouteTool& tool)
    : editor_(editor), tool_(tool), routes_(new QComboBox), loop_(new QCheckBox(tr("Loop"))),
      patrol_(new QPushButton(tr("Patrol It"))), share_(new QPushButton(tr("One Route Each"))),
      more_(new QToolButton) {
    routes_->setObjectName("routes");
    routes_->setAccessibleName(tr("The route to edit"));
    routes_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    routes_->setMinimumContentsLength(10);
    tameInput(routes_);
    loop_->setObjectName("routeLoops");
    loop_->setToolTip(tr("Round and round, or else back and forth"));
    patrol_->setObjectName("patrolRoute");
    more_->setIcon(standardIcon(Icon::More));
    more_->setAccessibleName(tr("Route commands"));
    more_->setToolTip(tr("Rename or remove this route"));
    more_->setAutoRaise(true);
    auto* menu = new QMenu(this);
    menu->addAction(tr("Re&name Route…"), this, &RouteBar::askForName)->setObjectName("renameRoute");
    menu->addAction(tr("&Remove Route"), this, &RouteBar::askToRemove)->setObjectName("removeRoute");
    auto* finish = new QPushButton(tr("Done"));
    share_->setObjectName("shareRoutes");
    share_->setToolTip(
        plainTooltip(tr("Deal routes out to the chasers of this group, in the order that you tick them")));
    share_->setMenu(new QMenu(share_));
    connect(share_->menu(), &QMenu::aboutToShow, this, [this] { listShares(*share_->menu()); });

    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{loop_, patrol_, share_, finish}) {
        button->setAccessibleName(button->text());
    }

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 6, 3);
    for (QWidget* widget : QWidgetList{routes_, more_, loop_, patrol_, share_}) {
        row->addWidget(widget);
    }
    row->addStretch(1);
    row->addWidget(finish);

    connect(more_, &QToolButton::clicked, menu,
            [this, menu] { menu->popup(more_->mapToGlobal(more_->rect().bottomLeft())); });
    connect(routes_, &QComboBox::activated, this,
            [this] { choose(routes_->currentData().toString().toStdString()); });
    connect(loop_, &QCheckBox::clicked, this, [this](bool on) {
        editor_.document.edit(tr("Change Loop"),
                              [&](Scenario& scenario) { scenario.routes.at(tool_.name).loop = on; });
    });
    connect(patrol_, &QPushButton::clicked, this, [this] {
        editor_.document.edit(tr("Patrol Route"), [this](Scenario& scenario) {
            patrolRoute(scenario, tool_.name, editor_.walker());
        });
    });
    connect(finish, &QPushButton::clicked, this, &RouteBar::done);
    connect(&editor, &StateEditor::changed, this, &RouteBar::follow);
}

void RouteBar::chooseLikelyRoute() {
    const Scenario& scenario = editor_.document.scenario();
    if (const std::string own = routeOf(scenario, editor_.walker()); !own.empty()) {
        choose(own);
    } else if (scenario.routes.empty() || followsRoute(scenario, editor_.walker())) {
        choose(freeRouteName(scenario));
    } else {
        choose(scenario.routes.begin()->first);
    }
}

void RouteBar::choose(const std::string& name) {
    tool_.name = name;
    follow();
    emit routeChosen();
}

void RouteBar::askForName() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename Route"));
    dialog->setLabelText(tr("&Name:"));
    dialog->setTextValue(toQt(tool_.name));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, from = tool_.name](const QString& name) {
        editor_.document.edit(tr("Rename Route"), [&](Scenario& scenario) {
            renameRoute(scenario, from, name.trimmed().toStdString());
        });
    });
    dialog->open();
}

void RouteBar::askToRemove() {
    const auto remove = [this, name = tool_.name] {
        editor_.document.edit(tr("Remove Route"),
                              [&name](Scenario& scenario) { removeRoute(scenario, name); });
    };
    const std::vector<Reference> walkers = referencesToRoute(editor_.document.scenario(), tool_.name);
    if (walkers.empty()) {
        remove();
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Question, tr("Remove Route"), {},
                                     QMessageBox::Yes | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setText(tr("These walk “%1”:\n%2\n\nA patrol without a route stands at home. Remove it?")
                          .arg(toQt(tool_.name), referenceLines(walkers)));
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this, remove);
    question->open();
}

void RouteBar::listShares(QMenu& menu) {
    menu.clear();
    const std::size_t index = editor_.document.currentGroup();
    const Scenario& now = editor_.document.scenario();
    for (const auto& route : now.routes) {
        const std::vector<std::string>& dealt = now.groups.at(index).routes;
        const auto place = std::ranges::find(dealt, route.first);
        const QString name = menuText(toQt(route.first));
        QAction* action = menu.addAction(
            place == dealt.end() ? name
                                 : tr("%1 (chaser %2)").arg(name, QString::number(place - dealt.begin())));
        action->setCheckable(true);
        action->setChecked(place != dealt.end());
        connect(action, &QAction::triggered, this, [this, index, chosen = route.first] {
            editor_.document.edit(
                tr("Deal Routes"),
                [&](Scenario& scenario) { toggleOwnRoute(scenario.groups.at(index), chosen); },
                Run::Restarts);
        });
    }
}

void RouteBar::follow() {
    const Scenario& scenario = editor_.document.scenario();
    const std::vector<std::string> before = std::exchange(knownNames_, {});
    routes_->clear();
    for (const auto& [name, route] : scenario.routes) {
        knownNames_.push_back(name);
        routes_->addItem(toQt(name), toQt(name));
        if (!scenario.routes.contains(tool_.name) && !std::ranges::binary_search(before, name)) {
            tool_.name = name;
        }
    }
    const bool exists = scenario.routes.contains(tool_.name);
    tool_.name = exists ? tool_.name : freeRouteName(scenario);
    routes_->addItem(standardIcon(Icon::Add), tr("New route"), toQt(freeRouteName(scenario)));
    routes_->setCurrentIndex(routes_->findData(toQt(tool_.name)));
    more_->setEnabled(exists);
    loop_->setEnabled(exists);
    share_->setVisible(scenario.routes.size() > 1 && editor_.group() != nullptr &&
                       editor_.group()->count > 1);
    loop_->setChecked(!exists || scenario.routes.at(tool_.name).loop);

    const RouteWalker walker = editor_.walker();
    patrol_->setEnabled(exists && editor_.group() != nullptr &&
                        (routeOf(scenario, walker) != tool_.name || !followsRoute(scenario, walker)));
    if (editor_.group() != nullptr) {
        const std::string& who = editor_.state() != nullptr ? editor_.state()->name : editor_.group()->name;
        patrol_->setToolTip(plainTooltip(tr("Make “%1” walk this route").arg(toQt(who))));
    }
}

} // namespace chaselab::internal::ui
