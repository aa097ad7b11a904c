#include "ui/panels/side_panel.h"

#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/document/scenario_document.h"
#include "ui/panels/parameter_editor.h"
#include "ui/panels/parameter_form.h"

#include <QAction>
#include <QContextMenuEvent>
#include <QCoreApplication>
#include <QMenu>
#include <QScrollArea>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace chaselab::internal::ui {

SidePanel::SidePanel(ScenarioDocument& document, QWidget* parent) : QTabWidget(parent) {
    setDocumentMode(true);
    setAccessibleName(tr("Parameters"));
    tabBar()->setAccessibleName(tr("Parameter pages"));
    tabBar()->setExpanding(true);
    addPage(tr("Chasers"), new ParameterForm(document, [&document] {
                return document.scenario().groups.empty()
                           ? std::vector<Parameter>()
                           : groupParameters(document.scenario(), document.currentGroup());
            }));
    addPage(tr("Target"),
            new ParameterForm(document, [&document] { return targetParameters(document.scenario()); }));
    addPage(tr("World"),
            new ParameterForm(document, [&document] { return worldParameters(document.scenario()); }));
    connect(&document, &ScenarioDocument::replaced, this, [this] {
        for (QScrollArea* scroller : findChildren<QScrollArea*>()) {
            scroller->ensureVisible(0, 0);
        }
    });
}

void SidePanel::addHeader(Page page, QWidget* header) {
    auto* column = static_cast<QVBoxLayout*>(widget(static_cast<int>(page))->layout());
    column->insertWidget(column->count() - 1, header);
    tabInOrder(*header->layout(), tabBar());
}

void SidePanel::addButton(Page page, QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setIconSize({20, 20});
    forms_.at(static_cast<std::size_t>(page))->addExtra(button);
    button->setVisible(action->isEnabled());
    connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
}

void SidePanel::addUnder(Page page, const std::string& key, QWidget* widget) {
    forms_.at(static_cast<std::size_t>(page))->addUnder(key, widget);
}

void SidePanel::showSetting(Page page, const std::string& path) {
    showPage(page);
    ParameterEditor* editor = forms_.at(static_cast<std::size_t>(page))->reveal(path);
    if (editor == nullptr) {
        return;
    }
    editor->focusValue();
    // The section has only just opened, and each level of the page grows in turn.
    for (int level = 0; level < 3; ++level) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    currentWidget()->findChild<QScrollArea*>()->ensureWidgetVisible(editor, 0, height() / 3);
}

void SidePanel::addNumberCommand(const QString& text, std::function<void(const std::string&)> run) {
    numberCommands_.emplace_back(text, std::move(run));
}

void SidePanel::contextMenuEvent(QContextMenuEvent* event) {
    QWidget* under = event->reason() == QContextMenuEvent::Keyboard ? focusWidget() : childAt(event->pos());
    while (under != nullptr && qobject_cast<ParameterEditor*>(under) == nullptr) {
        under = under->parentWidget();
    }
    const auto* editor = static_cast<ParameterEditor*>(under);
    if (editor == nullptr || !canBeVaried(editor->parameter())) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& command : numberCommands_) {
        menu->addAction(command.first.arg(menuText(translated(editor->parameter().spec->label))), this,
                        [run = command.second, path = editor->parameter().path] { run(path); });
    }
    menu->popup(event->globalPos());
}

void SidePanel::addPage(const QString& title, ParameterForm* form) {
    QScrollArea* scroller = scrolling(form);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(scroller, 1);
    addTab(page, title);
    forms_.push_back(form);
}

} // namespace chaselab::internal::ui
