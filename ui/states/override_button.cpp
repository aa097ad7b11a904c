#include "ui/states/override_button.h"

#include "states/state_editing.h"
#include "ui/common/convert.h"
#include "ui/document/scenario_document.h"
#include "ui/states/state_editor.h"

#include <QMenu>
#include <QPushButton>

namespace chaselab::internal::ui {

QWidget* makeOverrideButton(StateEditor& editor) {
    auto* button = new QPushButton(StateEditor::tr("Change in This State"));
    button->setObjectName("overrideSetting");
    button->setAccessibleName(button->text());
    button->setToolTip(
        StateEditor::tr("Give this state its own damage, reach, sight, target or other setting"));
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    QObject::connect(&editor, &StateEditor::changed, menu, &QMenu::close);
    QObject::connect(menu, &QMenu::aboutToShow, &editor, [&editor, menu] {
        menu->clear();
        ScenarioDocument& document = editor.document;
        if (editor.state() == nullptr) {
            return;
        }
        for (const OverrideOffer& offer :
             overrideOffers(document.scenario(), document.currentGroup(), editor.stateIndex())) {
            QAction* action = menu->addAction(
                menuText(translated(offer.parameter.spec->label)), &editor, [&document, offer] {
                    document.setValue(offer.parameter.path,
                                      offer.parameter.isUsed ? ParamValue() : offer.firstValue);
                });
            action->setObjectName("override-" + toQt(offer.parameter.spec->key));
            action->setToolTip(plainTooltip(translated(offer.parameter.spec->help)));
            action->setCheckable(true);
            action->setChecked(offer.parameter.isUsed);
        }
    });
    return button;
}

} // namespace chaselab::internal::ui
