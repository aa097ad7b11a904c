// The user's own rules: the formula box, the editor, and the commands on rules and their files.
#include "scenario/rules.h"

#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/panels/side_panel.h"
#include "ui/rules/formula_box.h"
#include "ui/rules/rule_editor.h"
#include "ui/rules/rule_files.h"
#include "ui/workbench.h"

#include <QInputDialog>
#include <QPushButton>
#include <QResource>
#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

void drawRuleIcon(QPainter& painter) {
    painter.drawPolyline(QPolygonF({{6.5, 6}, {2.5, 10}, {6.5, 14}}));
    painter.drawPolyline(QPolygonF({{13.5, 6}, {17.5, 10}, {13.5, 14}}));
    painter.drawLine(QLineF(11.3, 4.5, 8.7, 15.5));
}

void startRule(Workbench& bench, RuleEditor& editor, const std::string& stem, const std::string& text) {
    const RuleSlot slot = editor.slot();
    bench.document.edit(Workbench::tr("New Rule"), [&](Scenario& scenario) {
        const auto same = scenario.rules.find(stem);
        const bool isThere =
            same != scenario.rules.end() && same->second == text && !scenario.drafts.contains(stem);
        const std::string name = isThere ? stem : freeRuleName(scenario, stem);
        setRule(scenario, name, text);
        useRuleAt(scenario, slot, name);
    });
    editor.open();
}

void copyShownRule(Workbench& bench, RuleEditor& editor) {
    const RuleSlot slot = editor.slot();
    bench.document.edit(Workbench::tr("Copy Rule"), [&](Scenario& scenario) { copyRuleAt(scenario, slot); });
    editor.open();
}

void askForRuleName(Workbench& bench, const RuleEditor& editor, RuleFiles& files) {
    const std::string from = ruleIdAt(bench.document.scenario(), editor.slot());
    auto* dialog = new QInputDialog(&bench.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Workbench::tr("Rename Rule"));
    dialog->setLabelText(Workbench::tr("&Name:"));
    dialog->setTextValue(toQt(from));
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, &files, [&bench, &files, from](const QString& name) {
            const std::string to = name.simplified().replace(' ', '-').toStdString();
            if (to != from && bench.document.edit(Workbench::tr("Rename Rule"), [&](Scenario& scenario) {
                    renameRule(scenario, from, to);
                })) {
                files.noteRename(from, to);
            }
        });
    dialog->open();
}

QMenu* exampleRulesMenu(Workbench& bench, RuleEditor& editor) {
    auto* menu = new QMenu(Workbench::tr("&Examples from Games"), &bench.window);
    menu->setToolTipsVisible(true);
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.rule"}, QDir::Files, QDir::Name)) {
        const std::string stem = file.baseName().toStdString();
        const std::string text = QResource(file.filePath()).uncompressedData().toStdString();
        QAction* action = menu->addAction(
            toQt(stem), &editor, [&bench, &editor, stem, text] { startRule(bench, editor, stem, text); });
        action->setObjectName("example-" + file.baseName());
        QObject::connect(menu, &QMenu::aboutToShow, action, [action, stem, text] {
            const std::shared_ptr<const Behaviour> rule = compileRule(stem, text);
            action->setText(menuText(toQt(rule->label)));
            action->setToolTip(plainTooltip(toQt(rule->summary)));
        });
    }
    return menu;
}

QAction* addRuleImport(Workbench& bench, RuleFiles& files) {
    return bench.addImport({"importRule", Workbench::tr("R&ule…")},
                           {Workbench::tr("Rules"),
                            {"rule"},
                            [&files](const QString& path, Questions /*questions*/) { files.read(path); }});
}

QAction* addRuleExport(Workbench& bench, const RuleEditor& editor, RuleFiles& files) {
    return bench.addCommand(Menu::Export, {"exportRule", Workbench::tr("R&ule…")}, [&bench, &editor, &files] {
        const QString path =
            bench.files.chooseOutput(Workbench::tr("Export Rule"), Workbench::tr("Rules (*.rule)"), "rule",
                                     toQt(ruleIdAt(bench.document.scenario(), editor.slot())));
        try {
            if (!path.isEmpty()) {
                files.write(path);
            }
        } catch (const std::exception& error) {
            showError(&bench.window, Workbench::tr("The rule could not be saved."), reasonOf(error));
        }
    });
}

void addRuleMenuButton(RuleEditor& editor, QMenu* menu, Icon icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(standardIcon(icon));
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, menu,
                     [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    editor.addButton(button);
}

void addFormula(Workbench& bench, Page page, RuleEditor& editor, QAction* copy, QMenu* starts) {
    auto* box = new FormulaBox;
    auto* edit = new QPushButton;
    edit->setObjectName("editRule");
    auto* fresh = new QToolButton;
    fresh->setText(Workbench::tr("New rule"));
    fresh->setAccessibleName(fresh->text());
    fresh->setMenu(starts);
    fresh->setPopupMode(QToolButton::MenuButtonPopup);
    fresh->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    auto* part = new QWidget;
    auto* grid = new QGridLayout(part);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    auto* fold = new QToolButton;
    fold->setObjectName("showRule");
    fold->setText(Workbench::tr("Rule"));
    fold->setAccessibleName(Workbench::tr("Show the rule"));
    fold->setToolTip(fold->accessibleName());
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setAutoRaise(true);
    const auto unfold = [box, fold](bool open) {
        box->setVisible(open);
        fold->setIcon(standardIcon(open ? Icon::Expanded : Icon::Collapsed));
    };
    QObject::connect(fold, &QToolButton::clicked, box, [box, unfold] { unfold(box->isHidden()); });
    grid->addWidget(fold, 0, 0);
    grid->addWidget(edit, 0, 1);
    grid->addWidget(fresh, 0, 2);
    grid->addWidget(box, 1, 0, 1, 3);
    grid->setColumnStretch(0, 1);
    unfold(false);
    bench.panel.addUnder(page, "behaviour", part);

    const auto shown = [&bench, &editor] {
        return findBehaviour(bench.document.scenario(), ruleIdAt(bench.document.scenario(), editor.slot()));
    };
    QObject::connect(fresh, &QToolButton::clicked, starts->actions().constFirst(), &QAction::trigger);
    QObject::connect(box, &FormulaBox::doubleClicked, &editor, [&editor] { editor.open(); });
    QObject::connect(edit, &QPushButton::clicked, &editor,
                     [&editor, copy, shown] { shown()->isBuiltIn ? copy->trigger() : editor.open(); });
    const auto follow = [&bench, box, edit, shown] {
        if (!bench.document.scenario().groups.empty()) {
            const std::shared_ptr<const Behaviour> rule = shown();
            box->setFormula(toQt(rule->formula));
            edit->setText(rule->isBuiltIn ? Workbench::tr("Edit a copy")
                          : bench.document.scenario().drafts.contains(rule->id)
                              ? Workbench::tr("Mend the draft")
                              : Workbench::tr("Edit"));
            edit->setAccessibleName(edit->text());
        }
    };
    QObject::connect(&editor, &RuleEditor::followed, box, follow);
    follow();
}

void dockRuleEditor(Workbench& bench, RuleEditor& editor) {
    QDockWidget* dock = bench.addDock(Menu::Groups,
                                      {"ruleEditor", Workbench::tr("&Rule Editor"),
                                       Workbench::tr("Type your own chase rule, and watch it run"),
                                       Qt::CTRL | Qt::Key_U, drawnIcon(drawRuleIcon)},
                                      Qt::LeftDockWidgetArea, &editor);
    QObject::connect(&editor, &RuleEditor::opened, dock, [dock] {
        dock->show();
        dock->raise();
    });
    QObject::connect(dock->toggleViewAction(), &QAction::triggered, &editor, [&bench, &editor](bool on) {
        (on ? static_cast<QWidget&>(editor) : bench.canvas).setFocus();
    });
    // A scenario that was saved in the middle of an edit carries on there.
    QObject::connect(&bench.document, &ScenarioDocument::replaced, dock, [&bench, dock] {
        if (!bench.document.scenario().drafts.empty()) {
            dock->show();
        }
    });
}

} // namespace

void installRules(Workbench& bench, StateEditor& states) {
    ScenarioDocument& document = bench.document;
    RuleEditor& editor = *new RuleEditor(states, bench.playback);
    RuleFiles& files = *new RuleFiles(bench, editor);
    dockRuleEditor(bench, editor);

    auto* starts = new QMenu(&bench.window);
    auto* others = new QMenu(&bench.window);
    const auto add = [&editor](QMenu* menu, const QString& name, const QString& text,
                               const std::function<void()>& run) {
        QAction* action = menu->addAction(text, &editor, run);
        action->setObjectName(name);
        return action;
    };
    add(starts, "newRule", Workbench::tr("&New Rule"),
        [&bench, &editor] { startRule(bench, editor, "my-rule", std::string(starterRule())); });
    QAction* copy = add(starts, "copyRule", Workbench::tr("Edit a &Copy"),
                        [&bench, &editor] { copyShownRule(bench, editor); });
    starts->addMenu(exampleRulesMenu(bench, editor));
    QAction* rename = add(others, "renameRule", Workbench::tr("&Rename…"),
                          [&bench, &editor, &files] { askForRuleName(bench, editor, files); });
    QAction* remove = add(others, "removeRule", Workbench::tr("&Delete"), [&document, &editor] {
        document.edit(Workbench::tr("Delete Rule"), [&](Scenario& scenario) {
            removeRule(scenario, ruleIdAt(document.scenario(), editor.slot()));
        });
    });
    QAction* save = addRuleExport(bench, editor, files);
    QObject::connect(starts->addAction(Workbench::tr("&Import…")), &QAction::triggered,
                     addRuleImport(bench, files), &QAction::trigger);
    QObject::connect(others->addAction(Workbench::tr("E&xport…")), &QAction::triggered, save,
                     &QAction::trigger);

    QMenu* menu = bench.menu(Menu::Groups).addMenu(Workbench::tr("Ru&le"));
    menu->addActions(starts->actions());
    menu->addSeparator();
    menu->addActions(others->actions());
    bench.menu(Menu::Groups).addSeparator();
    addRuleMenuButton(editor, starts, Icon::Add, Workbench::tr("Start another rule"));
    addRuleMenuButton(editor, others, Icon::More, Workbench::tr("Rename, delete or export this rule"));
    for (const Page page : {Page::Chasers, Page::State}) {
        addFormula(bench, page, editor, copy, starts);
    }

    const auto follow = [=, &document, &editor] {
        const Scenario& scenario = document.scenario();
        save->setEnabled(!scenario.groups.empty());
        for (QAction* action : menu->actions()) {
            action->setEnabled(!scenario.groups.empty());
        }
        for (QAction* action : {rename, remove}) {
            action->setEnabled(!scenario.groups.empty() &&
                               scenario.rules.contains(ruleIdAt(scenario, editor.slot())));
        }
    };
    QObject::connect(&editor, &RuleEditor::followed, menu, follow);
    follow();
}

} // namespace chaselab::internal::ui
